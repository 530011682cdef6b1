import type { Line } from "../translation/lines.ts";

// The part of Claude Code's interface for mods that the plugin uses. Its own declarations are not on npm, so these are
// held to it by the tests, which run the real program. It writes them to `.claude-plugin/types` in a terminal session.

type Completion = { isAnswered: boolean; text: string; reason?: string; usage: TokenUsage };

/** `$`. Claude Code reads a mod's source to learn what it uses, so each call is spelled `$.noun.method(…)`. */
export interface Engine {
  command: { register(command: { name: string; description: string; argumentHint: string }): Promise<unknown> };
  env: { get(name: string): Promise<string | undefined>; set(name: string, value: string): Promise<unknown> };
  fs: {
    exists(path: string): Promise<boolean>;
    stat(path: string): Promise<{ size: number }>;
    read(path: string, options: { as: "bytes" }): Promise<{ base64: string }>;
    read(path: string, options: { offset: number; length: number }): Promise<string>;
    write(path: string, data: string | { base64: string }): Promise<void>;
  };
  model: { complete(request: object, options: { signal: AbortSignal }): Promise<Completion> };
  process: { run(argv: string[], settings: object): Promise<{ exitCode: number; stderr: string }> };
  prompt: { submit(prompt: { text: string; asUser: true }): Promise<unknown> };
  session: {
    append(row: { message: Omit<Row["message"], "isMeta">; agentId?: string | undefined }): Promise<unknown>;
    info(): Promise<{ platform: string }>;
    model(): Promise<string>;
    root(): Promise<string>;
    surfaces(): Promise<string[]>;
    usage(): Promise<{ cost?: { usd: number } }>;
    version(): Promise<{ version: string }>;
    waitUntil(work: Promise<unknown>): void;
  };
  tool: { list(): Promise<{ name: string }[]> };
  ui: { log(text: string): void; notify(text: string): Promise<{ reason?: string }> };
}

/** Absent in the main conversation. */
type OfAgent = { agentId?: string | undefined };

/** Something that is being added to a conversation. `door` says how it came. */
export interface Row extends OfAgent {
  door: string;
  origin: { kind: string; model?: string };
  message: { type: string; name?: string; isMeta?: true; content: Line[]; data?: unknown };
}

export type ModelRequest = OfAgent & { turnId: string; index: number; model: string };

export type TokenUsage = Record<`${"input" | "output" | "cache_read_input" | "cache_creation_input"}_tokens`, number>;

/** A piece of a response. `index` is its block's. An `engine` chunk is opaque: the edge of a block, or a retry. */
export type Chunk =
  | { kind: "text" | "thinking"; index: number; text: string }
  | { kind: "stop"; stopReason: string | null; usage: TokenUsage | null }
  | { kind: "tool" | "input" | "engine" };

/** A response that the model did not finish must end with a summary of itself. */
export type Response = AsyncGenerator<Chunk, object | undefined>;

type Hook<Input, Result = unknown> = ($: Engine, input: Input, next: (input: Input) => Promise<Result>) => unknown;

/** At a turn's end, either field sends the model back to work. */
export type HookAnswer = { block?: string; additionalContext?: string[] };

type CallResult = { text?: string; isError?: true; deny?: string };

type Hooks = Record<`classic.${"PostToolBatch" | "Stop" | "SubagentStop"}`, Hook<{ agent_id?: string }, HookAnswer>> & {
  "agent.report": Hook<{ agentId: string; text: string }>;
  "classic.SessionEnd": Hook<object, HookAnswer>;
  "classic.SessionStart": Hook<{ source: string; transcript_path: string; agent_id?: string }>;
  "command.run": Hook<{ command: string; args: string }>;
  "session.append": Hook<Row>;
  "session.start": Hook<object>;
  "tool.call": Hook<OfAgent & { tool: string; tool_use_id: string }, CallResult>;
  "turn.complete": Hook<OfAgent & { isAborted: boolean }>;
  "turn.step": ($: Engine, request: ModelRequest, next: (request: ModelRequest) => Response) => Response;
};

export type On = <Event extends keyof Hooks>(event: Event, ...hook: [object, Hooks[Event]] | [Hooks[Event]]) => unknown;
