import type { DynamicToolUIPart, ModelMessage, ToolResultPart, ToolUIPart, UIMessage } from "ai";
import type { Part } from "./marker.ts";

type UIPart = UIMessage["parts"][number];

/**
 * As much of the SDK's `convertToModelMessages` as the translation reads. That one is async, throws on malformed
 * messages, and would make the CLI load the SDK. Results stay in the assistant message, beside their calls.
 */
export function* asModelMessages(message: UIMessage): Generator<ModelMessage> {
  if (!Array.isArray(message?.parts)) return;
  const { role } = message;
  let content: Part[] = [];
  for (const part of message.parts) {
    if (part?.type !== "step-start" && part?.type !== "steering-message") {
      content.push(...asModelParts(part));
      continue;
    }
    if (content.length > 0) yield { role, content } as ModelMessage;
    content = [];
    if (part.type === "steering-message") yield* asModelMessages({ ...message, role: "user", parts: part.parts });
  }
  if (content.length > 0 || role === "user") yield { role, content } as ModelMessage;
}

function asModelParts(part: UIPart): Part[] {
  if (typeof part?.type !== "string") return [];
  if (part.type === "dynamic-tool") return asCallAndResult(part, part.toolName);
  if (part.type.startsWith("tool-")) return asCallAndResult(part as ToolUIPart, part.type.slice("tool-".length));
  if (part.type === "text" || part.type === "reasoning" || part.type === "custom" || part.type === "file") {
    return [{ ...part, providerOptions: part.providerMetadata } as Part];
  }
  return [];
}

function asCallAndResult(part: ToolUIPart | DynamicToolUIPart, toolName: string): Part[] {
  if (part.state === "input-streaming") return [];
  const { toolCallId } = part;
  // The SDK files the metadata of an invalid call under its result.
  const providerOptions =
    part.callProviderMetadata ?? (part.state === "output-error" ? part.resultProviderMetadata : undefined);
  const input = part.input ?? ("rawInput" in part ? part.rawInput : undefined);
  const call: Part = { type: "tool-call", toolCallId, toolName, input, providerOptions };
  const output = outputOf(part);
  return output ? [call, { type: "tool-result", toolCallId, toolName, output }] : [call];
}

function outputOf(part: ToolUIPart | DynamicToolUIPart): ToolResultPart["output"] | undefined {
  if (part.state === "output-available" && !part.preliminary) return { type: "json", value: part.output as never };
  if (part.state === "output-error") return { type: "error-text", value: part.errorText };
  if (part.approval?.approved === false) return { type: "execution-denied", reason: part.approval.reason };
  return undefined;
}
