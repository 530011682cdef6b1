import type { ResponseEntry } from "@unloop/core/adapter";
import { readOpenAiResponses } from "@unloop/messages/read";
import { plainCall } from "./codex-calls.ts";
import { unwrapOutput } from "./codex-output.ts";
import { asEntries, asEntry, asText, type Entry, isEntry, sumOf, textOf, timeOf } from "./entry.ts";
import { EventLog, type Response } from "./event-log.ts";
import type { Format, SavedEvent, SavedRequest } from "./format.ts";
import { splitInput } from "./token-counts.ts";

/** Codex sends these in the user's role, to describe the surroundings. They ask for nothing. */
const CONTEXT =
  /^\s*(?:<(?:environment_context|user_instructions|recommended_plugins|skill|turn_aborted)>|# AGENTS\.md instructions)/;
/** Releases that save no provenance mark automated prompts only by a tag. */
const AUTOMATED = /^\s*<(?:hook_prompt|subagent_notification)\b/;

export const codex: Format = {
  name: "codex",
  recognises: (lines) =>
    lines.some(({ type, payload }) => (type === "session_meta" || type === "response_item") && isEntry(payload)),
  read(lines) {
    // A fork's own header is followed by a copy of its parent's, and so on back to the first session.
    const headers = lines.filter(({ type }) => type === "session_meta").map(({ payload }) => asEntry(payload));
    const [own, first] = [asEntry(headers[0]), asEntry(headers.at(-1))];
    const events = toEvents(lines, asText(first.forked_from_id ?? first.id));
    // Codex does not mark where the copy ends, but it starts with the first step.
    const firstStep = events.find((event) => event.type === "step");
    if (firstStep && headers.length > 1) firstStep.isInherited = true;
    return [{ id: asText(own.id), project: asText(own.cwd), events }];
  },
};

/**
 * Codex does not mark where a response ends, and may save a result between two calls of one response. It does count
 * tokens once a response: before its items in some releases, after them in others. So a step is over when it has a
 * result and a count has come since it began.
 */
function toEvents(lines: Entry[], firstSession: string | undefined): SavedEvent[] {
  const log = new EventLog();
  const hasCounts = lines.some(({ payload }) => asEntry(payload).type === "token_count");
  let open: { step: Response; answered: boolean; counted: boolean } | undefined;
  let model: string | undefined;
  let total: unknown;
  /** A count that came before the items of its response. */
  let earlyCount: SavedRequest | undefined;

  function addToStep(item: Entry, response: ResponseEntry, time: unknown): void {
    if (!open || (open.answered && open.counted)) {
      open = { step: log.addStep({ ...earlyCount, model, time: timeOf(time) }), answered: false, counted: !hasCounts };
      earlyCount = undefined;
    }
    open.step.identity ??= identityOf(item, response, firstSession);
    const calls = response.calls?.map(({ id, tool, input }) => ({ id, ...plainCall(tool, input) }));
    log.add({ ...response, calls, continues: true });
  }

  function addCount(info: Entry): void {
    if (open) open.counted = true;
    // The last count is saved again whenever the rate limits change.
    const newTotal = asEntry(info.total_token_usage).total_tokens;
    if (newTotal === undefined || newTotal === total) return;
    total = newTotal;
    const usage = usageOf(asEntry(info.last_token_usage));
    if (open && open.step.tokens === undefined) Object.assign(open.step, usage);
    else earlyCount = usage;
  }

  function addItem(item: Entry, time: unknown): void {
    const [entry, ownResult] = readOpenAiResponses(item, 0, []);
    if (entry?.type === "response") {
      addToStep(item, entry, time);
      if (ownResult) log.add(ownResult);
    } else if (entry?.type === "result") {
      if (open) open.answered = true;
      log.addResult({ id: entry.id, ...unwrapOutput(entry.output) });
    } else if (item.type === "agent_message") {
      // Another agent's message can arrive while the model is still reasoning, and the response then goes on.
      if (open?.answered || open?.step.text || (hasCounts && open?.counted)) open = undefined;
      log.addPrompt(textOf(item.content), true);
    } else if (item.role === "user") {
      const parts = typeof item.content === "string" ? [{ text: item.content }] : asEntries(item.content);
      const asked = parts.filter(({ text }) => !CONTEXT.test(asText(text) ?? ""));
      if (asked.length === 0) return;
      open = undefined;
      log.addPrompt(textOf(asked), isAutomated(item, textOf(asked) ?? ""));
    }
  }

  for (const { type, payload, timestamp } of lines) {
    const item = asEntry(payload);
    if (type === "response_item") addItem(item, timestamp);
    else if (type === "turn_context") model = asText(item.model) ?? model;
    else if (item.type === "token_count") addCount(asEntry(item.info));
    else if (type === "compacted") {
      open = undefined;
      log.add({ type: "compaction" });
    }
  }
  return log.finish();
}

function usageOf(usage: Entry): SavedRequest {
  const tokenCounts = splitInput({
    input: usage.input_tokens,
    cacheRead: usage.cached_input_tokens,
    cacheWrite: usage.cache_write_input_tokens,
    output: usage.output_tokens,
  });
  return { tokens: sumOf(usage.total_tokens), tokenCounts };
}

function metadataOf(item: Entry): Entry {
  return asEntry(item.internal_chat_message_metadata_passthrough);
}

function isAutomated(item: Entry, text: string): boolean {
  const authors = asEntries(metadataOf(item).content_item_metadata).map(({ provenance }) => asEntry(provenance).type);
  return authors.some(Boolean) ? !authors.includes("user") : AUTOMATED.test(text);
}

/**
 * A fork or a subagent copies its parent's items with new times. Ids alone may recur where a local server makes them.
 */
function identityOf(item: Entry, { calls, text }: ResponseEntry, firstSession: string | undefined): string | undefined {
  const scope = asText(metadataOf(item).turn_id) ?? firstSession;
  const mark = asText(calls?.[0]?.id) ?? text?.slice(0, 100);
  return scope && mark ? `${scope} ${mark}` : undefined;
}
