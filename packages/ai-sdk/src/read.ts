import type { ToolCall } from "@unloop/core";
import { type Entry, isProviderCompaction, type ResultEntry } from "@unloop/core/adapter";
import type { ModelMessage, ToolResultPart } from "ai";
import { type Marker, markerOf, mergedMarker, type Part, UNMARKED } from "./marker.ts";

/** What a model message of `ai` 6 or 7 means. Whatever is malformed means nothing. */
export function readMessage(message: ModelMessage): Entry[] {
  if (typeof message?.role !== "string") return [];
  const parts = partsOf(message);
  if (message.role === "tool") return resultsIn(parts);
  if (isSummary(message)) return [{ type: "compaction" }];
  if (message.role === "assistant") return [...responsesIn(parts), ...resultsIn(parts)];
  if (message.role !== "user") return [];
  const { automated, compaction, note } = mergedMarker([message, ...parts]);
  if (compaction || note) return [{ type: compaction ? "compaction" : "note" }];
  return [{ type: "user", text: textOf(parts, "text"), automated: automated === true }];
}

/** This sees every message of a long chat, so it builds nothing. */
export function stepsIn(message: ModelMessage): number {
  if (message?.role !== "assistant" || isSummary(message)) return 0;
  return Array.isArray(message.content) && message.content.some((part) => part && markerOf(part).last) ? 0 : 1;
}

function partsOf({ content }: ModelMessage): Part[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? (content as Part[]).filter((part) => typeof part?.type === "string") : [];
}

function textOf(parts: Part[], type: "text" | "reasoning"): string {
  const isSaid = (part: Part): boolean =>
    part.type === type && typeof part.text === "string" && !isProviderCompaction(part);
  return parts.map((part) => (isSaid(part) ? Object(part).text : "")).join("");
}

function isSummary(message: ModelMessage): boolean {
  return Boolean(("summary" in message && message.summary) || markerOf(message).compaction);
}

/** The SDK saves the responses that were cut in one message with the response that followed them. */
function responsesIn(parts: Part[]): Entry[] {
  const entries: Entry[] = [];
  let response: Part[] = [];
  let previous = UNMARKED;
  for (const part of parts) {
    response.push(part);
    if (!markerOf(part).cut) continue;
    const marker = mergedMarker(response);
    entries.push(
      { type: "mark", mark: addedSince(previous, marker) },
      { type: "delta", channel: "reasoning", text: textOf(response, "reasoning") },
      { type: "delta", channel: "text", text: textOf(response, "text") },
      { type: "retry" },
    );
    previous = marker;
    response = [];
  }
  if (parts.some(isProviderCompaction)) entries.push({ type: "compaction" });
  const marker = mergedMarker(response);
  entries.push({
    type: "response",
    text: textOf(response, "text"),
    reasoning: textOf(response, "reasoning"),
    calls: parts.flatMap((part) =>
      part.type === "tool-call" ? [{ id: part.toolCallId, tool: String(part.toolName), input: part.input }] : [],
    ),
    mark: marker === UNMARKED ? undefined : addedSince(previous, marker),
    usage: typeof marker.tokens === "number" ? { tokens: marker.tokens } : undefined,
  });
  return entries.filter((entry) => entry.type !== "delta" || entry.text !== "");
}

/** The marker of a response that follows a cut also holds all that the cut response's marker held. */
function addedSince(previous: Marker, marker: Marker): Marker {
  if (previous === UNMARKED || marker.version === 1) return marker;
  const notes = Array.isArray(marker.notes) ? marker.notes.slice(previous.notes?.length) : [];
  const hasNew = (kind: string): boolean => notes.some((note) => note?.kind === kind);
  return {
    ...marker,
    reminded: hasNew("reminder") || undefined,
    decision: marker.decision !== previous.decision || hasNew("guidance") ? marker.decision : undefined,
    reprieve: marker.reprieve?.kind !== previous.reprieve?.kind ? marker.reprieve : undefined,
    compaction: previous.compaction ? undefined : marker.compaction,
  };
}

function resultsIn(parts: Part[]): Entry[] {
  const results = parts.filter((part) => part.type === "tool-result");
  const entries = results.map((part): Entry => {
    const { output = part.output, nested } = markerOf(part);
    const made = Array.isArray(nested) ? nested.map((call): ToolCall => ({ ...call, output: null })) : undefined;
    return { type: "result", id: part.toolCallId, nested: made, ...outcomeOf(output) };
  });
  // The SDK copies a call's marker to its result, so only a result that was changed holds a reminder of its own.
  return results.map(markerOf).some(({ output, reminded }) => output && reminded)
    ? [...entries, { type: "note" }]
    : entries;
}

function outcomeOf(output: ToolResultPart["output"]): Pick<ResultEntry, "output" | "isError"> {
  // The SDK's own words for a denial, which it writes when it converts UI messages.
  if (output?.type === "execution-denied")
    return { output: output.reason ?? "Tool call execution denied.", isError: true };
  if (output?.type === "error-text" || output?.type === "error-json") return { output: output.value, isError: true };
  return { output: ["text", "json", "content"].includes(output?.type) ? output.value : output };
}
