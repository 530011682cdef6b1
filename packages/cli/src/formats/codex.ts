import type { ToolCall } from "@unloop/core";
import { asEntry, asText, type Entry, isEntry, parseOrKeep, sumOf, textOf } from "./entry.ts";
import type { Format, SavedEvent, SavedStep } from "./format.ts";

export const codex: Format = {
  name: "codex",
  recognises: (lines) =>
    lines.some(({ type, payload }) => (type === "session_meta" || type === "response_item") && isEntry(payload)),
  read(lines) {
    const header = asEntry(lines.find(({ type }) => type === "session_meta")?.payload);
    return [{ id: asText(header.id), events: toEvents(lines) }];
  },
};

/**
 * Codex does not mark where a response ends, and may save a result between two calls of one response. It does count
 * tokens once a response: before its items in some releases, after them in others. So a step is over when it has a
 * result and a count has come since it began.
 */
function toEvents(lines: Entry[]): SavedEvent[] {
  const events: SavedEvent[] = [];
  const calls = new Map<unknown, { call: ToolCall; step: SavedStep }>();
  const hasCounts = lines.some(({ payload }) => asEntry(payload).type === "token_count");
  let open: { step: SavedStep; answered: boolean; counted: boolean } | undefined;
  let total: unknown;
  let earlyTokens: number | undefined;

  function currentStep(): SavedStep {
    if (!open || (open.answered && open.counted)) {
      const step: SavedStep = { type: "step", text: "", reasoning: "", calls: [], tokens: earlyTokens };
      open = { step, answered: false, counted: !hasCounts };
      earlyTokens = undefined;
      events.push(step);
    }
    return open.step;
  }

  function addCount(info: Entry): void {
    if (open) open.counted = true;
    // The last count is saved again whenever the rate limits change.
    const newTotal = asEntry(info.total_token_usage).total_tokens;
    if (newTotal === undefined || newTotal === total) return;
    total = newTotal;
    const tokens = sumOf(asEntry(info.last_token_usage).total_tokens);
    if (open && open.step.tokens === undefined) open.step.tokens = tokens;
    else earlyTokens = tokens;
  }

  function addCall(item: Entry, type: string): void {
    const step = currentStep();
    const input = parseOrKeep(item.arguments) ?? item.input ?? item.action;
    const call = { tool: asText(item.name) ?? type, input, output: undefined };
    step.calls.push(call);
    calls.set(item.call_id, { call, step });
  }

  function addResult(item: Entry): void {
    const { call, step } = calls.get(item.call_id) ?? {};
    if (open) open.answered = true;
    if (!call || !step) return;
    const { output, exitCode = 0, seconds } = unwrap(item.output);
    Object.assign(call, { output, isError: exitCode !== 0 });
    if (seconds) step.durationMs = Math.max(step.durationMs ?? 0, seconds * 1000);
  }

  function addBetweenSteps(event: SavedEvent): void {
    open = undefined;
    events.push(event);
  }

  for (const line of lines) {
    const item = asEntry(line.payload);
    const type = asText(item.type) ?? "";
    if (line.type === "compacted") addBetweenSteps({ type: "compaction" });
    else if (type === "token_count") addCount(asEntry(item.info));
    else if (line.type !== "response_item") continue;
    else if (item.role === "user") addBetweenSteps({ type: "user", text: textOf(item.content) });
    else if (item.role === "assistant") currentStep().text += textOf(item.content) ?? "";
    else if (type === "reasoning") currentStep().reasoning += textOf(item.content) ?? textOf(item.summary) ?? "";
    else if (type.endsWith("_call")) addCall(item, type);
    else if (type.endsWith("_output")) addResult(item);
  }
  return events;
}

const HEADER =
  /^(?:(?:Chunk ID|Exit code|Wall time|Process|Original token count|Total output lines)\b.*\n){1,6}Output:\n?/;

/** Codex wraps a command's output, as JSON or under a header, with a time and an id that would hide equal results. */
function unwrap(saved: unknown): { output: unknown; exitCode?: number | undefined; seconds?: number | undefined } {
  if (typeof saved !== "string") return { output: saved ?? null };
  const { output, metadata } = asEntry(saved.startsWith('{"output"') ? parseOrKeep(saved) : undefined);
  if (isEntry(metadata)) {
    return { output, exitCode: sumOf(metadata.exit_code), seconds: sumOf(metadata.duration_seconds) };
  }
  const header = HEADER.exec(saved)?.[0] ?? "";
  const stillRunning = /Process running.*\n/.exec(header)?.[0] ?? "";
  return {
    output: stillRunning + saved.slice(header.length),
    exitCode: Number(/code:? (-?\d+)/.exec(header)?.[1] ?? 0),
    seconds: Number(/Wall time: ([\d.]+)/.exec(header)?.[1] ?? 0),
  };
}
