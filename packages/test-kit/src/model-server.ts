import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { type Reply, sendReply } from "./reply.ts";

/** A message in the OpenAI chat-completions format. */
export interface WireMessage {
  role: string;
  content?: string | { type: string; text?: string }[] | null;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

export interface ModelRequest {
  /** The body, byte for byte. */
  raw: string;
  messages: WireMessage[];
  tools: unknown[] | undefined;
  /** The request forbids tool calls, or offers no tools. */
  toolsOff: boolean;
  streaming: boolean;
  /** The client hung up before the reply was complete. */
  closedEarly: boolean;
}

interface ToolRun {
  tool: string;
  input: Record<string, unknown>;
}

export interface Script {
  /** `index` counts the server's requests from 0. */
  model(request: ModelRequest, index: number): Reply | Promise<Reply>;
  /** What a tool of `TOOLS` returns, or throws. `index` counts tool runs from 0. Default: the same text each time. */
  tool?(run: ToolRun, index: number): string | Promise<string>;
}

export interface ModelServer extends AsyncDisposable {
  /** The base URL for an OpenAI-compatible provider client. */
  url: string;
  requests: ModelRequest[];
  toolRuns: ToolRun[];
  close(): Promise<void>;
}

/** A scripted model on loopback. It also runs the tools, so that a script works for a host in another process. */
export async function startModelServer(script: Script): Promise<ModelServer> {
  const requests: ModelRequest[] = [];
  const toolRuns: ToolRun[] = [];
  let closing = false;

  async function answerModel(raw: string, response: ServerResponse): Promise<void> {
    const { messages, tools, tool_choice: toolChoice, stream } = JSON.parse(raw);
    const toolsOff = toolChoice === "none" || !tools?.length;
    const request: ModelRequest = { raw, messages, tools, toolsOff, streaming: stream === true, closedEarly: false };
    const index = requests.push(request) - 1;
    response.on("close", () => {
      request.closedEarly = !response.writableEnded && !closing;
    });
    await sendReply(response, await script.model(request, index), index, request.streaming);
  }

  async function answerTool(raw: string, response: ServerResponse): Promise<void> {
    const run: ToolRun = JSON.parse(raw);
    const index = toolRuns.push(run) - 1;
    response.end(script.tool ? await script.tool(run, index) : "the warehouse has 12 crates");
  }

  const server = createServer(async (request, response) => {
    const answer = request.url?.endsWith("/tool") ? answerTool : answerModel;
    try {
      await answer(await readText(request), response);
    } catch (error) {
      if (!response.headersSent) response.writeHead(400);
      response.end((error as Error).message);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  async function close(): Promise<void> {
    closing = true;
    server.closeAllConnections();
    await server[Symbol.asyncDispose]();
  }
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return { url, requests, toolRuns, close, [Symbol.asyncDispose]: close };
}
