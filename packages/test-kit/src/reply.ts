import type { ServerResponse } from "node:http";
import { setImmediate, setTimeout } from "node:timers/promises";

interface ScriptedCall {
  tool: string;
  /** A string goes on the wire as it is, so it can be broken JSON. */
  input: unknown;
}

export interface Reply {
  text?: string;
  reasoning?: string;
  calls?: ScriptedCall[];
  /** Fails the request with this HTTP status. */
  status?: number;
  /** When streaming: waits this long after the text, so that a client has time to cut or abort. */
  lingerMs?: number;
  /** When streaming: drops the connection after the text. */
  drop?: boolean;
}

const DELTA = /[\s\S]{1,20}/gu;
const USAGE = { prompt_tokens: 1000, completion_tokens: 50, total_tokens: 1050 };

/** Writes a reply in the OpenAI chat-completions format. */
export async function sendReply(
  response: ServerResponse,
  reply: Reply,
  index: number,
  streaming: boolean,
): Promise<void> {
  if (reply.status) return sendJson(response, reply.status, { error: { message: "scripted failure" } });

  const head = { id: `chatcmpl-${index}`, created: 0, model: "scripted" };
  const calls = reply.calls?.map(({ tool, input }, position) => ({
    index: position,
    id: `call_${index}_${position}`,
    type: "function",
    function: { name: tool, arguments: typeof input === "string" ? input : JSON.stringify(input) },
  }));
  const finish = { index: 0, finish_reason: calls?.length ? "tool_calls" : "stop" };
  if (!streaming) {
    const content = reply.text ?? null;
    const message = { role: "assistant", content, reasoning_content: reply.reasoning, tool_calls: calls };
    const choices = [{ ...finish, message }];
    return sendJson(response, 200, { ...head, object: "chat.completion", choices, usage: USAGE });
  }

  const send = async (delta: object, end?: object): Promise<void> => {
    if (response.destroyed) return;
    const choices = [{ index: 0, delta, finish_reason: null, ...end }];
    const chunk = { ...head, object: "chat.completion.chunk", choices, usage: end && USAGE };
    response.write(`data: ${JSON.stringify(chunk)}\n\n`);
    await setImmediate();
  };
  response.writeHead(200, { "content-type": "text/event-stream" });
  await send({ role: "assistant" });
  for (const piece of reply.reasoning?.match(DELTA) ?? []) await send({ reasoning_content: piece });
  for (const piece of reply.text?.match(DELTA) ?? []) await send({ content: piece });
  if (reply.lingerMs) await setTimeout(reply.lingerMs, undefined, { ref: false });
  if (reply.drop) response.destroy();
  for (const call of calls ?? []) await send({ tool_calls: [call] });
  await send({}, finish);
  if (!response.destroyed) response.end("data: [DONE]\n\n");
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
