import type { Mark } from "./mark.ts";
import { appendNote } from "./note-text.ts";
import type { Writer } from "./place-notes.ts";

// The prompt format of the AI SDK's providers, which Mastra and other hosts send too. It is described here by its shape
// alone, so that the core depends on no version of it.

interface Part {
  type: string;
  [field: string]: unknown;
}

interface PromptMessage {
  role: string;
  content: unknown;
}

/** The AI SDK's own words for a denial that gives no reason. */
const DENIED = "Tool call execution denied.";

/**
 * `markIn` finds the mark in the `providerOptions` of a response's parts. `isProviders` says whether a tool is one of
 * the provider's own, whose JSON results its client sends in a fixed shape, with no room for text.
 */
export function promptWriter<Message extends PromptMessage>(
  markIn: (parts: { providerOptions?: unknown }[]) => Mark | undefined,
  isProviders: (tool: string) => boolean,
): Writer<Message> {
  return {
    roleOf: ({ role }) => (role === "tool" ? "result" : role === "assistant" ? "response" : "other"),
    markOf: (response) => markIn(partsOf(response) as object[]),
    userMessage: (text) => ({ role: "user", content: [{ type: "text", text }] }) as Message,

    appendToResult(message, text) {
      const parts = partsOf(message);
      const index = parts.findLastIndex((part) => part.type === "tool-result");
      const result = parts[index];
      const output = result?.output as Part;
      if (!result || (output.type === "json" && isProviders(String(result.toolName)))) return undefined;
      return { ...message, content: parts.with(index, { ...result, output: outputWithNote(output, text) }) };
    },

    forOtherModel(message, portableId) {
      if (!Array.isArray(message.content)) return message;
      const kept = message.role === "tool" ? partsOf(message) : partsOf(message).flatMap(withoutReasoning);
      const content = kept.map((part) =>
        typeof part.toolCallId === "string" ? { ...part, toolCallId: portableId(part.toolCallId) } : part,
      );
      return content.length > 0 ? { ...message, content } : undefined;
    },
  };
}

/** A provider's summary of the messages that it dropped: a custom part for OpenAI, and a text part for Anthropic. */
export function isProviderCompaction(part: { type: string }): boolean {
  const { type, kind, providerOptions } = part as Part;
  if (type === "custom") return String(kind).endsWith(".compaction");
  return type === "text" && Object(providerOptions).anthropic?.type === "compaction";
}

function partsOf({ content }: PromptMessage): Part[] {
  return Array.isArray(content) ? content : [];
}

function outputWithNote(output: Part, text: string): Part {
  const { type, value, reason } = output;
  if (type === "execution-denied") return { ...output, reason: appendNote(String(reason ?? DENIED), text) };
  if (type === "json" || type === "error-json") {
    // Providers send JSON as text anyway.
    const asText = type === "json" ? "text" : "error-text";
    return { ...output, type: asText, value: appendNote(JSON.stringify(value), text) };
  }
  if (type !== "content") return { ...output, value: appendNote(String(value), text) };

  // Google's client would send a second text part as a second result, so the text joins the last one.
  const parts = value as Part[];
  const index = parts.findLastIndex((part) => part.type === "text");
  const last = parts[index];
  if (!last) return { ...output, value: [...parts, { type: "text", text }] };
  return { ...output, value: parts.with(index, { ...last, text: appendNote(String(last.text), text) }) };
}

/** Signatures, item ids and hosted calls all belong to the reasoning that they came with, so they go with it. */
function withoutReasoning(part: Part): Part[] {
  if (isProviderCompaction(part)) return [part];
  const isOwnCall = part.type === "tool-call" && !part.providerExecuted;
  const isKept = isOwnCall || part.type === "file" || (part.type === "text" && part.text !== "");
  return isKept ? [{ ...part, providerOptions: undefined }] : [];
}
