import type { AgentEvent, StepEvent, ToolCall } from "@unloop/core";
import { isReminder } from "@unloop/core/adapter";
import type { ModelMessage, ToolResultPart, UIMessage } from "ai";
import { type Marker, markerOf, type Part } from "./marker.ts";
import { asModelMessages } from "./ui-messages.ts";

export interface ReplayHooks<Saved> {
  /** Called for each recorded reminder, after the step that it answers was yielded. */
  onReminder?(): void;
  /** Called with the saved assistant message just before each of its steps is yielded. */
  onStep?(saved: Saved): void;
}

/**
 * Translates model messages of `ai` 6 or 7: one step for each assistant turn, except the last step after a stop.
 * Malformed entries are skipped.
 */
export function toEvents(saved: Iterable<ModelMessage>, hooks: ReplayHooks<ModelMessage> = {}): Generator<AgentEvent> {
  return translate(saved, (message) => [message], hooks);
}

/** Translates UI messages of `ai` 6 or 7. One assistant message holds several steps. */
export function uiMessagesToEvents(
  saved: Iterable<UIMessage>,
  hooks: ReplayHooks<UIMessage> = {},
): Generator<AgentEvent> {
  return translate(saved, asModelMessages, hooks);
}

function* translate<Saved>(
  saved: Iterable<Saved>,
  messagesIn: (entry: Saved) => Iterable<ModelMessage>,
  hooks: ReplayHooks<Saved>,
): Generator<AgentEvent> {
  let turn: { entry: Saved; parts: Part[]; results: Part[] } | undefined;

  function* endTurn(): Generator<AgentEvent> {
    if (!turn) return;
    const { entry, parts, results } = turn;
    turn = undefined;
    const response = yield* leadUp(parts, hooks.onReminder);
    if (mergedMarker(response).last) return;
    hooks.onStep?.(entry);
    yield toStep(response, parts.concat(results));
  }

  for (const entry of saved) {
    for (const message of messagesIn(entry)) {
      if (typeof message?.role !== "string") continue;
      const parts = partsOf(message);
      if (message.role === "tool") {
        for (const part of parts) turn?.results.push(part);
        continue;
      }
      yield* endTurn();
      if (message.summary || markerOf(message).compaction) yield { type: "compaction" };
      else if (message.role === "assistant") turn = { entry, parts, results: [] };
      else if (message.role === "user") {
        const text = textOf(parts, "text");
        const { automated, compaction } = mergedMarker([message, ...parts]);
        if (compaction) yield { type: "compaction" };
        else if (isReminder(text)) hooks.onReminder?.();
        else yield { type: "user", text, automated: automated === true };
      }
    }
  }
  yield* endTurn();
}

/** Yields what happened before a turn's last response, cut responses included, and returns that response's parts. */
function* leadUp(parts: Part[], onReminder: (() => void) | undefined): Generator<AgentEvent, Part[]> {
  const responses: Part[][] = [[]];
  for (const part of parts) {
    responses.at(-1)?.push(part);
    if (markerOf(part).cut) responses.push([]);
  }
  for (const response of responses) {
    const { reminded, decision, compaction } = mergedMarker(response);
    if (reminded) onReminder?.();
    if (decision === "guide" || decision === "allow") yield { type: "decision", choice: decision };
    if (compaction || response.some(isProviderCompaction)) yield { type: "compaction" };
    if (response === responses.at(-1)) break;
    for (const channel of ["reasoning", "text"] as const) {
      const text = textOf(response, channel);
      if (text) yield { type: "delta", channel, text };
    }
    yield { type: "retry" };
  }
  return responses.at(-1) ?? [];
}

function toStep(response: Part[], partsAndResults: Part[]): StepEvent {
  const calls: ToolCall[] = [];
  // Some providers give every call of a step the same id, so an id holds a queue.
  const unanswered = new Map<string, ToolCall[]>();
  for (const part of partsAndResults) {
    if (part.type === "tool-call") {
      const call = { tool: String(part.toolName), input: part.input, output: undefined };
      calls.push(call);
      const queue = unanswered.get(part.toolCallId);
      if (queue) queue.push(call);
      else unanswered.set(part.toolCallId, [call]);
    } else if (part.type === "tool-result") {
      const call = unanswered.get(part.toolCallId)?.shift();
      if (call) Object.assign(call, toOutcome(part.output));
    }
  }
  return { type: "step", text: textOf(response, "text"), reasoning: textOf(response, "reasoning"), calls };
}

function toOutcome(output: ToolResultPart["output"]): Pick<ToolCall, "output" | "isError"> {
  switch (output?.type) {
    case "text":
    case "json":
    case "content":
      return { output: output.value ?? null };
    case "error-text":
    case "error-json":
      return { output: output.value ?? null, isError: true };
    case "execution-denied":
      // The SDK's own words for a denial, which it writes when it converts UI messages.
      return { output: output.reason ?? "Tool call execution denied.", isError: true };
    default:
      return { output };
  }
}

function partsOf({ content }: ModelMessage): Part[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? (content as Part[]).filter((part) => typeof part?.type === "string") : [];
}

function textOf(parts: Part[], type: "text" | "reasoning"): string {
  return parts
    .map((part) =>
      part.type === type && typeof part.text === "string" && !isProviderCompaction(part) ? part.text : "",
    )
    .join("");
}

function mergedMarker(holders: (ModelMessage | Part)[]): Marker {
  const merged: Marker = {};
  for (const holder of holders) Object.assign(merged, markerOf(holder));
  return merged;
}

/** OpenAI's compaction is a custom part; Anthropic's is a text part that holds the summary. */
function isProviderCompaction(part: Part): boolean {
  if (part.type === "custom") return String(part.kind).endsWith(".compaction");
  return part.type === "text" && part.providerOptions?.anthropic?.type === "compaction";
}
