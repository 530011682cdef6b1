import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTcpServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { PACKAGE } from "./pi.ts";

export const CHECKOUT = join(PACKAGE, "../..");

const run = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd })).stdout;

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** Serves the checkout's tracked files as a git repository on loopback. */
export async function serveGit(folder: string) {
  const repository = join(folder, "owner/unloop");
  for (const file of (await run(CHECKOUT, "git", "ls-files", "-z")).split("\0")) {
    if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(repository, file));
  }
  await run(repository, "git", "init", "--initial-branch=main");
  await run(repository, "git", "add", ".");
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  await run(repository, "git", ...identity, "commit", "--no-verify", "-m", "Serve the checkout");

  // Listening here and handing each connection to the daemon avoids a race for a free port.
  const server = createTcpServer({ pauseOnConnect: true }, (socket) => {
    const args = ["daemon", "--inetd", "--export-all", `--base-path=${folder}`];
    spawn("git", args, { stdio: [socket, socket, "ignore"] }).on("close", () => socket.destroy());
  });
  return { source: `git:git://127.0.0.1:${await listen(server)}/owner/unloop`, server };
}

/** Serves the packed core and extension as an npm registry on loopback. */
export async function serveTarballs(folder: string) {
  for (const name of ["core", "pi"]) await run(join(PACKAGE, "..", name), "pnpm", "pack", "--pack-destination", folder);
  const files = new Map<string, string | Buffer>();
  const server = createServer((request, response) => {
    const body = files.get(decodeURIComponent(request.url));
    response.writeHead(body ? 200 : 404, { "cache-control": "no-store" }).end(body);
  });
  const url = `http://127.0.0.1:${await listen(server)}`;
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".tgz"))) {
    const manifest = JSON.parse(await run(folder, "tar", "-xOf", file, "package/package.json"));
    const { name, version } = manifest;
    const versions = { [version]: { ...manifest, dist: { tarball: `${url}/${file}` } } };
    files.set(`/${name}`, JSON.stringify({ name, "dist-tags": { latest: version }, versions }));
    files.set(`/${file}`, readFileSync(join(folder, file)));
  }
  return { url, server };
}
