import type { Provider, WireMessage } from "./providers/protocol.ts";
import type { Reply } from "./reply.ts";

export interface ModelRequest {
  provider: Provider;
  /** The name of the model that was asked. */
  model: string;
  /** The body, byte for byte. */
  raw: string;
  /** The conversation in the OpenAI chat format, whatever the provider, with the system prompt first. */
  messages: WireMessage[];
  /** In the provider's own format. */
  tools: unknown[] | undefined;
  /** The request forbids tool calls, or offers no tools. */
  toolsOff: boolean;
  streaming: boolean;
  /** How many of the thinking blocks sent Claude would drop without an error, such as another model's. */
  droppedThinking: number;
  /** The client hung up before the reply was complete. */
  closedEarly: boolean;
}

export interface ToolRun {
  tool: string;
  input: Record<string, unknown>;
}

export interface Script {
  /** `index` counts the server's `requests` from 0. */
  model(request: ModelRequest, index: number): Reply | Promise<Reply>;
  /** Answers a request that is no step of the run, such as for a title. `undefined` passes it on. */
  aside?(request: ModelRequest): Reply | Promise<Reply> | undefined;
  /** Answers the judge's question. `index` counts the server's `questions` from 0. Default: `NO`. */
  judge?(request: ModelRequest, index: number): Reply | Promise<Reply>;
  /** What a tool of `TOOLS` returns, or throws. `index` counts tool runs from 0. Default: the same text each time. */
  tool?(run: ToolRun, index: number): string | Promise<string>;
}
