import type { MastraDBMessage } from "@mastra/core/agent";
import type { Entry } from "@unloop/core/adapter";
import { markIn } from "./marks.ts";

type Part = MastraDBMessage["content"]["parts"][number];
type Invocation = Extract<Part, { type: "tool-invocation" }>["toolInvocation"];

export function readMessage(message: MastraDBMessage): Entry[] {
  const sender = senderOf(message);
  if (sender) return [{ type: "user", text: textOf(message.content.parts), automated: sender === "program" }];
  return responsesIn(message).flatMap(readResponse);
}

/** Who sent a prompt. Other messages, such as the signals that processors add as context, start no turn. */
function senderOf({ role, content }: MastraDBMessage): "person" | "program" | undefined {
  const signalType = role === "signal" ? Object(content.metadata?.signal).type : undefined;
  if (signalType === "notification") return "program";
  if (role !== "user" && signalType !== "user" && signalType !== "user-message") return undefined;
  const holders = [content.metadata, content.providerMetadata, ...content.parts.map(metadataOf)];
  return holders.some((holder) => Object(holder).unloop?.automated === true) ? "program" : "person";
}

/** Mastra merges a run's responses into one assistant message, with a `step-start` part between them. */
export function responsesIn({ role, content }: MastraDBMessage): Part[][] {
  if (role !== "assistant") return [];
  const responses: Part[][] = [[]];
  for (const part of content.parts) {
    if (part.type === "step-start") responses.push([]);
    else if (["text", "reasoning", "tool-invocation"].includes(part.type)) responses.at(-1)?.push(part);
  }
  return responses.filter((response) => response.length > 0);
}

/** A call and its result are one part, so each call's place serves as its id. */
function readResponse(parts: Part[]): Entry[] {
  const invocations = parts.flatMap((part) => (part.type === "tool-invocation" ? [part.toolInvocation] : []));
  const calls = invocations.map(({ toolName, args }, id) => ({ id, tool: toolName, input: args }));
  const reasoning = parts.map((part) => (part.type === "reasoning" ? reasoningOf(part) : "")).join("");
  const mark = markIn(parts.map(metadataOf));
  return [{ type: "response", text: textOf(parts), reasoning, calls, mark }, ...invocations.flatMap(readResult)];
}

function readResult(invocation: Invocation, id: number): Entry[] {
  const { state, result, errorText, approval, isError } = Object(invocation);
  const failure = (output: unknown): Entry[] => [{ type: "result", id, output, isError: true }];
  if (state === "output-error") return failure(errorText);
  if (state === "output-denied") return failure(approval?.reason ?? "Not approved.");
  if (state !== "result") return [];
  // Mastra records bad arguments as a success.
  if (result?.error === true && "validationErrors" in result) return failure(result.message);
  return [{ type: "result", id, output: result, isError: isError === true }];
}

export function textOf(parts: Part[]): string {
  return parts.map((part) => (part.type === "text" ? part.text : "")).join("");
}

function reasoningOf({ reasoning, details }: Extract<Part, { type: "reasoning" }>): string {
  return reasoning || (details ?? []).map((detail) => (detail.type === "text" ? detail.text : "")).join("");
}

function metadataOf(part: Part): unknown {
  return "providerMetadata" in part ? part.providerMetadata : undefined;
}
