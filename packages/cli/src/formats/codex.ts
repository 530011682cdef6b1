import { unwrapOutput } from "./codex-output.ts";
import { asEntries, asEntry, asText, type Entry, isEntry, parseOrKeep, sumOf, textOf, timeOf } from "./entry.ts";
import { EventLog } from "./event-log.ts";
import type { Format, SavedEvent, SavedRequest, SavedStep } from "./format.ts";
import { addModelItem, callIdOf, isFromModel, isResultItem } from "./response-items.ts";
import { splitInput } from "./token-counts.ts";

/** Codex sends these in the user's role, to describe the surroundings. They ask for nothing. */
const CONTEXT = /^\s*(?:<(?:environment_context|user_instructions|skill|turn_aborted)>|# AGENTS\.md instructions)/;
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
  let open: { step: SavedStep; answered: boolean; counted: boolean } | undefined;
  let model: string | undefined;
  let total: unknown;
  /** A count that came before the items of its response. */
  let earlyCount: SavedRequest | undefined;

  function addToStep(item: Entry, time: unknown): void {
    if (!open || (open.answered && open.counted)) {
      open = { step: log.addStep({ ...earlyCount, model, time: timeOf(time) }), answered: false, counted: !hasCounts };
      earlyCount = undefined;
    }
    open.step.identity ??= identityOf(item, firstSession);
    addModelItem(asInnerCall(item), open.step, log);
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
    if (isFromModel(item)) addToStep(item, time);
    else if (isResultItem(item)) {
      if (open) open.answered = true;
      log.addResult({ id: callIdOf(item), ...unwrapOutput(item.output) });
    } else if (item.role === "user" || item.type === "agent_message") {
      const text = textOf(item.content);
      if (CONTEXT.test(text ?? "")) return;
      open = undefined;
      log.addPrompt(text, item.role !== "user" || isAutomated(item, text ?? ""));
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
function identityOf(item: Entry, firstSession: string | undefined): string | undefined {
  const scope = asText(metadataOf(item).turn_id) ?? firstSession;
  const mark = asText(callIdOf(item)) ?? (item.role === "assistant" ? textOf(item.content)?.slice(0, 100) : undefined);
  return scope && mark ? `${scope} ${mark}` : undefined;
}

/**
 * In code mode every call is a script for the tool `exec`. A script that makes one call is named for that call, so
 * that findings, `--include` and `--exclude` can tell a command from a patch or a poll.
 */
function asInnerCall(item: Entry): Entry {
  const script = item.name === "exec" ? asText(item.input) : undefined;
  const calls = [...(script ?? "").matchAll(/\btools\.(\w+)\(/g)];
  if (!script || calls.length !== 1) return item;
  const command = /\bcmd"?\s*:\s*("(?:[^"\\]|\\.)*")\s*[,}]/.exec(script)?.[1];
  return { ...item, name: calls[0]?.[1], input: command ? { cmd: parseOrKeep(command), script } : { script } };
}
