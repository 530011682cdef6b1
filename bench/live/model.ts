import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type OpenAI from "openai";

export type Request = Pick<OpenAI.ChatCompletionCreateParamsNonStreaming, "messages" | "tools">;

export interface Reply {
  text: string;
  /** Without the server's ids, which are random, and would make each later request one that was never sent. */
  calls: { name: string; arguments: string }[];
  /** The reply reached `max_tokens`. */
  isCutOff?: boolean;
}

export type Model = (request: Request) => Promise<Reply>;

export interface ModelSetup {
  client: OpenAI;
  /** The model's name, and any other fields to send with each request. */
  fields: { model: string };
  /** Where replies are saved. */
  folder: string;
}

/**
 * Saves each reply under a hash of its request, and never sends a request twice. So an interrupted benchmark goes on
 * where it ended, and after a change of wording only what the change touches is asked again.
 */
export function savingModel({ client, fields, folder }: ModelSetup): Model {
  mkdirSync(folder, { recursive: true });
  return async (request) => {
    const body = { ...fields, ...request };
    const path = join(folder, `${createHash("sha256").update(JSON.stringify(body)).digest("hex")}.json`);
    if (existsSync(path)) return readReply(path);

    const choice = (await client.chat.completions.create(body)).choices?.[0];
    if (!choice?.message) throw new Error("the endpoint's reply holds no message; check OPENAI_BASE_URL");
    const calls = (choice.message.tool_calls ?? []).flatMap((call) =>
      "function" in call ? [{ name: call.function.name, arguments: call.function.arguments }] : [],
    );
    const reply: Reply = { text: choice.message.content ?? "", calls, isCutOff: choice.finish_reason === "length" };
    // Renaming is atomic, so an interruption never leaves half a reply.
    writeFileSync(`${path}.part`, JSON.stringify(reply));
    renameSync(`${path}.part`, path);
    return reply;
  };
}

function readReply(path: string): Reply {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (cause) {
    throw new Error(`${path} is damaged; delete it, and that request will be sent again`, { cause });
  }
}
