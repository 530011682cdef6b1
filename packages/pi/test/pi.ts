import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { MODELS, type Provider } from "@unloop/test-kit";
import { onTestFinished } from "vitest";

export const PACKAGE = join(import.meta.dirname, "..");
export const EXTENSION = join(PACKAGE, "src/unloop.ts");

function version(name: string, isLegacy: boolean) {
  const folder = realpathSync(join(PACKAGE, "node_modules", name));
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return { name: `Pi ${manifest.version}`, cli: join(folder, manifest.bin.pi), isLegacy };
}

export const LEGACY_PI = version("@mariozechner/pi-coding-agent", true);
export const CURRENT_PI = version("@earendil-works/pi-coding-agent", false);
/** Numbered like the old Pi, and able to do what the new one can. */
export const MIDDLE_PI = version("pi-0.87", false);
export const VERSIONS = [LEGACY_PI, CURRENT_PI];
/** ALL_SCENARIOS=1 also runs on Pi 0.73, which is slow to start, what takes the same path through every Pi. */
export const IS_THOROUGH = Boolean(process.env.ALL_SCENARIOS);
export const ANY_VERSION = IS_THOROUGH ? VERSIONS : [CURRENT_PI];
export type Version = typeof CURRENT_PI;

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "unloop-pi-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function write(path: string, content: string | object) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
}

/** Node's and Pi's compile caches, shared so that each Pi starts sooner. */
const CACHE = join(PACKAGE, "node_modules/.cache");

/** Pi's name for each provider's client. */
export const APIS: Record<Provider, string> = {
  "openai-chat": "openai-completions",
  "openai-responses": "openai-responses",
  anthropic: "anthropic-messages",
  gemini: "google-generative-ai",
  mistral: "mistral-conversations",
  bedrock: "bedrock-converse-stream",
};

/** In dollars for a million tokens, so that a step of the server's default size costs $0.01, or $0.10. */
const PRICES = { own: { input: 10, output: 0 }, stronger: { input: 100, output: 0 } };

export interface Launch {
  args?: string[];
  env?: Record<string, string | undefined>;
  /** Loaded in this order, after the test tools. Default: the guard. */
  extensions?: string[];
  /** The caller ends this Pi. */
  outlivesTest?: boolean;
}

/** A user of a real Pi, with a home and a project of their own, whose only provider is the model server. */
export class User {
  readonly version: Version;
  readonly home: string;
  readonly agentDir: string;
  readonly project: string;
  readonly historyFile: string;
  url = "";
  provider: Provider = "openai-chat";
  usesAws = false;
  #piSettings = {};

  constructor(version: Version, url: string, home = scratchFolder()) {
    this.version = version;
    this.home = home;
    this.agentDir = join(home, ".pi/agent");
    this.project = join(home, "project");
    this.historyFile = join(this.agentDir, "unloop-history.jsonl");
    mkdirSync(this.project, { recursive: true });
    this.useModel(url);
  }

  useModel(url: string, provider = this.provider, otherProviders = {}) {
    this.url = url;
    this.provider = provider;
    const models = Object.entries(MODELS[provider]).map(([role, id]) => ({
      id,
      reasoning: provider !== "openai-chat",
      cost: { ...PRICES[role], cacheRead: 0, cacheWrite: 0 },
    }));
    const scripted = { baseUrl: url, api: APIS[provider], apiKey: "none", models };
    write(join(this.agentDir, "models.json"), { providers: { scripted, ...otherProviders } });
    this.configurePi(this.#piSettings);
  }

  configurePi(settings: object) {
    this.#piSettings = settings;
    const model = { defaultProvider: "scripted", defaultModel: MODELS[this.provider].own };
    const defaults = { ...model, defaultProjectTrust: "always", enableInstallTelemetry: false };
    write(join(this.agentDir, "settings.json"), { ...defaults, retry: { baseDelayMs: 1 }, ...settings });
  }

  configure(settings: object) {
    write(join(this.agentDir, "unloop.json"), settings);
  }

  piSettings() {
    return JSON.parse(readFileSync(join(this.agentDir, "settings.json"), "utf8"));
  }

  environment(env: Launch["env"] = {}) {
    const { PATH } = process.env;
    // With all of these given, the AWS client looks nothing up.
    const aws = this.usesAws && {
      AWS_ACCESS_KEY_ID: "dummy",
      AWS_SECRET_ACCESS_KEY: "dummy",
      AWS_REGION: "us-east-1",
      AWS_ENDPOINT_URL: this.url,
    };
    const offline = { PI_OFFLINE: "1", PI_TELEMETRY: "0", AWS_EC2_METADATA_DISABLED: "true" };
    return { PATH, HOME: this.home, NODE_COMPILE_CACHE: CACHE, ...offline, ...aws, ...env };
  }

  spawn(args: string[], { env, outlivesTest }: Launch = {}) {
    const options = { cwd: this.project, env: this.environment(env) };
    const child = spawn(process.execPath, [this.version.cli, ...args], options);
    const closed = once(child, "close");
    if (outlivesTest) return { child, closed };
    onTestFinished(async () => {
      child.kill("SIGKILL");
      await closed;
    });
    return { child, closed };
  }

  arguments({ args = [], extensions = [EXTENSION] }: Launch) {
    return [...[join(PACKAGE, "test/extensions/tools.ts"), ...extensions].flatMap((path) => ["-e", path]), ...args];
  }

  /** Runs `pi` with exactly these arguments, to its end. */
  async run(args: string[], env?: Launch["env"]) {
    const { child, closed } = this.spawn(args, { env });
    child.stdin.end();
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), closed]);
    return { stdout, stderr, code };
  }

  print(prompt: string, launch: Launch = {}) {
    return this.run([...this.arguments(launch), "-p", prompt], launch.env);
  }

  /** The entries of the newest session file. */
  entries() {
    const folder = join(this.agentDir, "sessions");
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".jsonl"));
    return jsonLines(readFileSync(join(folder, files.sort().at(-1)), "utf8"));
  }

  /** The findings that the guard gave live, from its markers. */
  findings() {
    return this.entries().flatMap((entry) => (entry.data?.type === "finding" ? [entry.data.finding] : []));
  }
}

export const jsonLines = (lines: string) => lines.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
