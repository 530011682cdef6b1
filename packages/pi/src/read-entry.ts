import type { Entry } from "@unloop/core/adapter";
import { callsOf, isComplete, nestedCallsOf, outputOf, subagentUsageOf, textOf, usageOf } from "./content.ts";
import { CUSTOM_TYPE, DIRECTION_TYPE, type Marker, markerOf, markersIn, RESTART_TYPE, stampOf } from "./markers.ts";

/** A message as it was saved. A file may lack any field, or hold anything in it. */
export type SavedMessage = Readonly<Record<string, unknown>>;

/** What one of a branch's entries means, for a live session and a saved one alike. */
export function readEntry(entry: unknown, index: number, branch: readonly unknown[]): Entry[] {
  const { type, customType, content, message, timestamp } = Object(entry);
  const marker = markerOf(entry);
  if (marker) return readMarker(marker);
  if (type === "compaction") return [{ type: "compaction" }];
  if (type === "custom_message") return readCustom(customType, content, lookBack(index, branch).previous);
  if (type !== "message") return [];
  if (message?.role === "toolResult") return [readResult(message)];
  const { markers } = lookBack(index, branch);
  if (message?.role === "assistant") return readResponse(message, timestamp, markers);
  const automated = markers.some((before) => before.type === "automated");
  return message?.role === "user" ? [{ type: "user", text: textOf(message.content), automated }] : [];
}

/** The conversation's last message before `index`, and the markers that were saved since. */
function lookBack(index: number, branch: readonly unknown[]): { previous: unknown; markers: Marker[] } {
  const isMessage = ({ type, message }: { type?: string; message?: SavedMessage }): boolean =>
    type === "custom_message" || ["user", "assistant", "toolResult"].includes(message?.role as string);
  let start = index;
  while (start > 0 && !isMessage(Object(branch[start - 1]))) start--;
  return { previous: branch[start - 1], markers: markersIn(branch.slice(start, index)) };
}

function readMarker(marker: Marker): Entry[] {
  if (marker.type === "decision") return [marker];
  if (marker.type === "interrupt") return [{ type: "interrupt" }];
  if (marker.type === "reminder") return [{ type: "note" }];
  if (marker.type === "off") return [{ type: "pause" }];
  return marker.type === "on" ? [{ type: "resume" }] : [];
}

function readCustom(customType: unknown, content: unknown, previous: unknown): Entry[] {
  if (customType === CUSTOM_TYPE) return [{ type: "note" }];
  if (customType === DIRECTION_TYPE || customType === RESTART_TYPE) return [];
  // What an extension adds beside a prompt, or in mid-run, is context and starts no turn.
  const { message } = Object(previous);
  const startsTurn = !previous || (message?.role === "assistant" && !hasCallsToRun(message));
  return startsTurn ? [{ type: "user", text: textOf(content), automated: true }] : [];
}

export function hasCallsToRun(response: { content?: unknown; stopReason?: unknown }): boolean {
  return isComplete(response) && callsOf(response.content).length > 0;
}

function readResponse(message: SavedMessage, savedAt: unknown, markers: Marker[]): Entry[] {
  const { content, stopReason, usage } = message;
  const { mark, ended } = stampOf(message);
  const [text, reasoning, calls] = [textOf(content), textOf(content, "thinking"), callsOf(content)];
  const [foundIn] = markers.flatMap((marker) => (marker.type === "finding" && marker.channel) || []);

  // A decision has a marker of its own, which is there even when no response follows.
  const { decision: _, ...markWithoutDecision } = mark ?? {};
  const entries: Entry[] = mark ? [{ type: "mark", mark: markWithoutDecision }] : [];
  if (foundIn && reasoning) entries.push({ type: "delta", channel: "reasoning", text: reasoning });
  if (foundIn === "text") entries.push({ type: "delta", channel: "text", text });

  // Pi also saves an assistant message for a failed request, and an empty one for an abort between requests.
  const isEmpty = !text && !reasoning && calls.length === 0;
  const neverCame = !foundIn && (stopReason === "error" || (stopReason === "aborted" && isEmpty));
  if (ended ? ended === "before" : neverCame) return [...entries, { type: "retry" }];
  const time = typeof savedAt === "string" ? Date.parse(savedAt) : undefined;
  return [...entries, { type: "response", text, reasoning, calls, usage: usageOf([usage]), time }];
}

function readResult(result: SavedMessage): Entry {
  const { toolCallId, content, isError, nestedCalls, durationMs, timestamp } = result;
  return {
    type: "result",
    id: toolCallId,
    output: outputOf(content),
    isError: isError === true,
    nested: nestedCallsOf(nestedCalls),
    usage: subagentUsageOf(result),
    // Pi 0.73 saves no duration.
    durationMs: typeof durationMs === "number" ? durationMs : undefined,
    time: typeof timestamp === "number" ? timestamp : undefined,
  };
}
