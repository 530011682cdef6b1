// One opencode server for a file's tests, which run one after another.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createHome, MODEL, OPENCODE, PASSWORD, variablesFor, writeJson } from "./program.ts";

/** opencode keeps one address for its provider, so this passes each request on to the current test's model. */
async function startRelay() {
  const relay = createServer((incoming, response) => {
    const { method, headers, url } = incoming;
    const passed = request(new URL(url, relay.target), { method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    passed.on("error", () => response.destroy());
    response.on("close", () => passed.destroy());
    incoming.pipe(passed);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return relay;
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
    if (address) return address;
  }
  throw new Error("opencode ended before it listened");
}

export async function startService() {
  const relay = await startRelay();
  const url = `http://127.0.0.1:${relay.address().port}/v1`;
  const home = createHome(url);
  const tools = { package: join(import.meta.dirname, "tools"), options: { url } };
  // Two names of one length, since the folder is in the system prompt.
  const folders = { guarded: join(home, "project-1"), bare: join(home, "project-0") };
  // These would be most of each request's bytes.
  const unused = ["edit", "glob", "grep", "patch", "question", "read", "skill", "webfetch", "websearch", "write"];
  const plugins = [...unused.map((name) => `-opencode.tool.${name}`), tools];
  const agents = { brief: { mode: "primary", steps: 6 } };
  writeJson(join(folders.guarded, "opencode.json"), {
    agents,
    plugins: [...plugins, join(import.meta.dirname, "source")],
  });
  writeJson(join(folders.bare, "opencode.json"), { agents, plugins });
  mkdirSync(join(folders.guarded, ".opencode"));

  const server = spawn(OPENCODE, ["serve", "--hostname", "127.0.0.1", "--port", "0"], {
    cwd: folders.bare,
    env: variablesFor(home),
    stdio: ["ignore", "pipe", "ignore"],
  });
  const address = await addressOf(server);
  const authorization = `Basic ${btoa(`opencode:${PASSWORD}`)}`;

  async function api(method, path, body) {
    const folder = encodeURIComponent(folders.guarded);
    const headers = { authorization, "content-type": "application/json", "x-opencode-directory": folder };
    const response = await fetch(`${address}/api/${path}`, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    const answer = text ? JSON.parse(text) : {};
    return answer.data ?? answer.output;
  }

  /** What the plugin has sent to terminals. */
  const notices = [];
  const events = request(`${address}/api/event`, { headers: { authorization } }).end();
  const [stream] = await once(events, "response");
  const lines = createInterface(stream).on("error", () => {});
  lines.on("line", (line) => line.includes('"rpc.unloop.notice"') && notices.push(JSON.parse(line.slice(5)).data));

  function sessionWith(id) {
    const session = {
      id,
      post: (path, body = {}) => api("POST", `session/${id}/${path}`, body),
      messages: () => api("GET", `session/${id}/context`),
      outcome: () => api("POST", "rpc/unloop/outcome", { input: { sessionID: id } }),
      notices: (kind) => notices.filter((each) => each.sessionID === id && each.kind === kind).map(({ text }) => text),
      idle: () => api("POST", `experimental/session/${id}/wait`),
      fork: async () => sessionWith((await session.post("fork")).id),
      /** Runs a turn, and gives the error that ended it, if any. */
      async send(text, { automated = false } = {}) {
        await session.post(automated ? "synthetic" : "prompt", { text });
        await session.idle();
        return (await session.messages()).at(-1).error?.message;
      },
    };
    return session;
  }

  return {
    api,
    home,
    address,
    folders,
    settingsFile: join(folders.guarded, ".opencode/unloop.json"),
    /** Starts a session on the model server at `modelUrl`, with these settings in the project's file. */
    async open(modelUrl, settings = {}, guarded = true) {
      relay.target = modelUrl;
      writeJson(this.settingsFile, settings);
      const location = { directory: guarded ? folders.guarded : folders.bare };
      return sessionWith((await api("POST", "session", { title: "Test", model: MODEL, location })).id);
    },
    /** Throws away every plugin's instance, as a restart does. */
    reload: () => api("POST", "location/reload"),
    async stop() {
      events.destroy();
      if (server.kill("SIGKILL")) await once(server, "exit");
      relay.close().closeAllConnections();
      rmSync(home, { recursive: true, force: true });
    },
  };
}
