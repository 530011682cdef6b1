// What opencode's messages mean to the guard. The plugin and `unloop scan` share it.
import type { PendingCall, ToolCall, Usage } from "@unloop/core";
import type { Entry } from "@unloop/core/adapter";
import type { ScriptCall, StoredMessage, ToolPart } from "./stored-message.ts";

export type { StoredMessage, ToolPart };

/** The `description` of these tools is a caption for the screen, which the model rewords freely. */
const CAPTIONED_TOOLS = ["shell", "subagent"];

/** Names that are new each time, and would hide that a result is the same: a subagent's, and a file of long output's. */
const FRESH_NAMES =
  /^<subagent [^>\n]*>\n|(?<=^Subagent \w+) \(sessionID: \w+\)|; full output saved to [^\]\n]*(?=\])/g;

export function read(message: StoredMessage): Entry[] {
  switch (message.type) {
    case "user":
    case "synthetic":
      return [{ type: "user", text: message.text, automated: message.type === "synthetic" }];
    case "assistant":
      return readResponse(message);
    case "compaction": {
      const usage = usageOf(message);
      const charge: Entry[] = usage ? [{ type: "usage", usage }] : [];
      return message.status === "completed" ? [{ type: "compaction" }, ...charge] : charge;
    }
    default:
      return [];
  }
}

export function readCall(tool: string, input: unknown): PendingCall {
  if (!CAPTIONED_TOOLS.includes(tool) || typeof input !== "object" || input === null) return { tool, input };
  const { description: _, ...rest } = input as Record<string, unknown>;
  return { tool, input: rest };
}

export function usageOf({ tokens, cost }: Pick<StoredMessage, "tokens" | "cost">): Usage | undefined {
  if (!tokens) return undefined;
  return { tokens: tokens.input + tokens.output + tokens.reasoning + tokens.cache.read + tokens.cache.write, cost };
}

function readResponse(message: StoredMessage): Entry[] {
  const { content = [], mark } = message;
  const usage = usageOf(message);
  // A request that failed before its first word leaves an empty message, which is no step.
  if (content.length === 0) return usage ? [{ type: "usage", usage }] : [];
  const textOf = (type: "text" | "reasoning"): string =>
    content.flatMap((part) => (part.type === type ? part.text : [])).join("\n");
  const parts = content.filter((part) => part.type === "tool");
  const calls = parts.map(({ id, name, state }) => ({ ...readCall(name, state.input), id }));
  const [text, reasoning] = [textOf("text"), textOf("reasoning")];
  return [{ type: "response", text, reasoning, calls, usage, mark }, ...parts.flatMap(readResult)];
}

function readResult({ id, time, state: { status, content = [], error, metadata = {} } }: ToolPart): Entry[] {
  // A call that was interrupted or declined says nothing about the model's progress.
  if ((status !== "completed" && status !== "error") || error?.type === "aborted") return [];
  const texts = [error?.message, ...content.map(({ text }) => text)].filter((text) => text !== undefined);
  const text = texts.join("\n").replace(FRESH_NAMES, "");
  const files = content.filter(({ type }) => type !== "text");
  const output = files.length > 0 ? [{ type: "text", text }, ...files] : text;
  // A command or a script that fails counts as completed.
  const isError = status === "error" || Boolean(metadata.exit) || metadata.error === true;
  const durationMs = Number(time.completed) - Number(time.ran);
  return [{ type: "result", id, output, isError, durationMs, nested: metadata.toolCalls?.map(readScriptCall) }];
}

/** A script calls `tools.shop.refund`, which is `shop_refund` everywhere else. Its result is not stored. */
function readScriptCall({ tool, status, input = {} }: ScriptCall): ToolCall {
  return { ...readCall(tool.replaceAll(".", "_"), input), output: null, isError: status === "error" };
}
