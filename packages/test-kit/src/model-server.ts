import type { ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { setImmediate, setTimeout } from "node:timers/promises";
import { listen } from "./listen.ts";
import type { BrokenRule, Exchange } from "./providers/protocol.ts";
import { createRouter } from "./providers/route.ts";
import { type Answer, type Reply, toAnswer } from "./reply.ts";
import type { ModelRequest, Script, ToolRun } from "./script.ts";
import { NO } from "./scripts.ts";
import { isJudgeQuestion } from "./wire.ts";

interface Refusal extends BrokenRule {
  request: ModelRequest;
}

export interface ModelServer extends AsyncDisposable {
  /** The base URL for every provider's client. */
  url: string;
  /** The requests that `model` answered. */
  requests: ModelRequest[];
  /** The requests that `aside` or `judge` answered. */
  asides: ModelRequest[];
  /** The judge's questions. */
  questions: ModelRequest[];
  /** The requests that broke a rule of their provider, and got a 400. */
  refusals: Refusal[];
  toolRuns: ToolRun[];
  close(): Promise<void>;
}

/**
 * A scripted model on loopback, which refuses what the real providers refuse. It also runs the tools, so that a
 * script works for a host in another process.
 */
export async function startModelServer(script: Script): Promise<ModelServer> {
  const requests: ModelRequest[] = [];
  const asides: ModelRequest[] = [];
  const questions: ModelRequest[] = [];
  const refusals: Refusal[] = [];
  const toolRuns: ToolRun[] = [];
  const route = createRouter();
  let closing = false;

  function answerAside(request: ModelRequest): Reply | Promise<Reply> | undefined {
    if (!isJudgeQuestion(request)) return script.aside?.(request);
    const index = questions.push(request) - 1;
    return script.judge?.(request, index) ?? script.aside?.(request) ?? NO;
  }

  async function answerModel(exchange: Exchange, raw: string, response: ServerResponse): Promise<void> {
    const request = toRequest(exchange, raw);
    if (exchange.broken) {
      refusals.push({ ...exchange.broken, request });
      return sendJson(response, 400, exchange.error(exchange.broken.message));
    }
    let finished = false;
    response.on("close", () => {
      request.closedEarly = !finished && !closing;
    });
    const serial = requests.length + asides.length;
    const aside = answerAside(request);
    if (aside) asides.push(request);
    const answer = toAnswer(await (aside ?? script.model(request, requests.push(request) - 1)), serial);

    if (answer.status) sendJson(response, answer.status, exchange.error("scripted failure"));
    else if (request.streaming) await sendStream(response, exchange, answer);
    else sendJson(response, 200, exchange.whole(answer));
    finished = !answer.drop;
  }

  async function answerTool(raw: string, response: ServerResponse): Promise<void> {
    const run: ToolRun = JSON.parse(raw);
    const index = toolRuns.push(run) - 1;
    response.end(script.tool ? await script.tool(run, index) : "the warehouse has 12 crates");
  }

  const server = await listen(async (request, response) => {
    try {
      const [path = ""] = (request.url ?? "").split("?");
      const raw = await readText(request);
      if (path.endsWith("/tool")) return await answerTool(raw, response);
      if (path.endsWith("/count_tokens")) return sendJson(response, 200, { input_tokens: 1000 });
      const exchange = request.method === "POST" ? route(path, raw) : undefined;
      if (exchange) await answerModel(exchange, raw, response);
      else sendJson(response, 404, { error: { message: `No provider answers at ${path}` } });
    } catch (error) {
      if (!response.headersSent) response.writeHead(400);
      response.end((error as Error).message);
    }
  });

  async function close(): Promise<void> {
    closing = true;
    await server.close();
  }
  return {
    url: `${server.origin}/v1`,
    requests,
    asides,
    questions,
    refusals,
    toolRuns,
    close,
    [Symbol.asyncDispose]: close,
  };
}

function toRequest(exchange: Exchange, raw: string): ModelRequest {
  const { provider, model, messages, tools, streaming, droppedThinking = 0 } = exchange;
  const toolsOff = exchange.forbidsCalls || !tools?.length;
  return { provider, model, raw, messages, tools, toolsOff, streaming, droppedThinking, closedEarly: false };
}

async function sendStream(response: ServerResponse, exchange: Exchange, answer: Answer): Promise<void> {
  let open = true;
  response.on("close", () => {
    open = false;
  });
  async function send(frames: (string | Uint8Array)[]): Promise<void> {
    for (const frame of frames) {
      if (!open) return;
      response.write(frame);
      await setImmediate();
    }
  }

  const { throughText, afterText } = exchange.frames(answer);
  response.writeHead(200, { "content-type": exchange.streamType ?? "text/event-stream" });
  await send(throughText);
  if (answer.lingerMs) await setTimeout(answer.lingerMs, undefined, { ref: false });
  if (answer.drop) return void response.destroy();
  await send(afterText);
  if (open) response.end();
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
