import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { remindedAfter, textOf } from "@unloop/test-kit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { CURRENT_PI, IS_THOROUGH, LEGACY_PI, PACKAGE, User, VERSIONS } from "./pi.ts";
import { Rpc } from "./rpc.ts";
import { CHECKOUT, serveGit, serveTarballs } from "./sources.ts";
import { looping, meet, PROMPT } from "./stories.ts";

const sources = { "the checkout's path": CHECKOUT, "the package's path": PACKAGE, git: "", npm: "npm:@unloop/pi" };
let registryUrl = "";
let close = () => {};

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), "unloop-sources-"));
  const [git, registry] = await Promise.all([serveGit(folder), serveTarballs(folder)]);
  sources.git = git.source;
  registryUrl = registry.url;
  close = () => {
    git.server.close();
    registry.server.close();
    rmSync(folder, { recursive: true, force: true });
  };
});
afterAll(() => close());

/** Our packages come from loopback. Their dependencies come from wherever this machine's npm gets packages. */
function npmEnvironment(user) {
  const inherited = Object.entries(process.env).filter(([name]) =>
    /_proxy$|^npm_config_registry$|^NODE_EXTRA_CA/i.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    npm_config_userconfig: join(homedir(), ".npmrc"),
    npm_config_cache: join(homedir(), ".npm"),
    npm_config_prefix: join(user.home, "global"),
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
    "npm_config_@unloop:registry": registryUrl,
  };
}

/** Opens `pi config`, turns off the first resource, and returns the screen. */
async function toggleFirstResource(user, env) {
  const { child, closed } = user.spawn(["config"], { env });
  let screen = "";
  child.stdout.on("data", (chunk) => {
    screen += chunk;
  });
  await expect.poll(() => screen).toContain("[x]");
  child.stdin.write(" ");
  await expect.poll(() => screen).toContain("[ ]");
  child.stdin.write("\x03");
  await closed;
  return screen;
}

const EVERY_INSTALL = VERSIONS.flatMap((version) => [
  [version, "the checkout's path", "globally"],
  [version, "the package's path", "with -l"],
  ...["git", "npm"].flatMap((name) => ["globally", "with -l"].map((where) => [version, name, where])),
]);

/** Each source, each scope and each Pi's own way of running npm, once. */
const SOME_INSTALLS = [
  [CURRENT_PI, "the checkout's path", "with -l"],
  [CURRENT_PI, "git", "globally"],
  [CURRENT_PI, "npm", "with -l"],
  [LEGACY_PI, "git", "with -l"],
];

const INSTALLS = (IS_THOROUGH ? EVERY_INSTALL : SOME_INSTALLS).map((install) => [
  install[0].name,
  ...install.slice(1),
  install[0],
]);

describe.each(INSTALLS)("%s, from %s, %s", (_, name, where, version) => {
  it("installs, guards a run, and can be listed, updated and removed", async () => {
    const { server, requests } = await meet(version, looping());
    const user = new User(version, server.url);
    const source = sources[name];
    const scope = where === "globally" ? [] : ["-l"];
    const env = npmEnvironment(user);
    const settingsFile =
      where === "globally" ? join(user.agentDir, "settings.json") : join(user.project, ".pi/settings.json");
    const installed = () => JSON.parse(readFileSync(settingsFile, "utf8")).packages;
    async function pi(...args: string[]) {
      const { stdout, stderr, code } = await user.run(args, env);
      expect(code, stdout + stderr).toBe(0);
      return stdout;
    }

    await pi("install", source, ...scope);
    expect(await pi("list")).toContain(installed()[0]);
    // Pi 1.x updates a project's packages only when it is told to trust the project, whatever its default.
    await pi("update", source, ...(version.isLegacy ? [] : ["--approve"]));

    const client = new Rpc(user, { extensions: [], env });
    const { commands } = await client.request("get_commands");
    expect(commands.map((command) => command.name)).toEqual(expect.arrayContaining(["unloop", "skill:unloop"]));
    await client.prompt(PROMPT, [{ choice: "stop" }]);
    await client.close();
    expect({ reminded: remindedAfter(requests), steps: requests.length }).toEqual({ reminded: [3, 5, 8], steps: 10 });
    expect(client.lastResponse().loopGuard.stopped).toBe(true);
    expect(readFileSync(user.historyFile, "utf8")).toContain("pattern");
    // The one way in which a healthy run's requests differ from an unguarded one's.
    expect(textOf(requests[0].messages[0])).toContain("<name>unloop</name>");

    if (where === "globally") {
      expect(await toggleFirstResource(user, env)).toMatch(/unloop\.ts/);
      expect(installed()[0].extensions).toEqual([expect.stringMatching(/^-.*unloop\.ts$/)]);
    }
    await pi("remove", source, ...scope);
    expect(installed()).toEqual([]);
  });
});
