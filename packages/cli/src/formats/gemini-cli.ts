import { withoutCaption } from "./captions.ts";
import { asEntries, asEntry, asText, type Entry, sumOf, textOf, timeOf } from "./entry.ts";
import { EventLog, type SavedResult } from "./event-log.ts";
import type { Format } from "./format.ts";
import { splitInput } from "./token-counts.ts";

/** Gemini CLI sends these in the user's role. They ask for nothing. */
const CONTEXT = /^\s*<(?:session_context|hook_context)>/;
const SUMMARY = /^\s*<state_snapshot>/;
const AUTOMATED = /^System: /;
const WORKSPACE = /Workspace Directories:\W*\n\s*- (.+)/;
const PROCESS_NUMBER = /\nProcess Group PGID: .*/g;
const WRAPPER = /^<untrusted_context>\n|\n<\/untrusted_context>$/g;
/** A command that fails is saved as a success, with this line. */
const FAILED_COMMAND = /^Exit Code: -?[1-9]/m;

/** A session as JSON Lines, or as the one document of earlier releases. */
export const geminiCli: Format = {
  name: "gemini-cli",
  recognises: (records) => records.some((record) => record.type === "gemini" || isHeader(record)),
  read(records, envelope) {
    const messages = messagesIn(records);
    const log = new EventLog();
    for (const message of messages) {
      if (message.type === "gemini") addResponse(message, log);
      else if (message.type === "user") addUserMessage(message, log);
      else if (message.content === "Request cancelled.") log.add({ type: "interrupt" });
    }
    const id = asText((records.find(isHeader) ?? envelope)?.sessionId);
    return [{ id, project: WORKSPACE.exec(textOf(messages[0]?.content) ?? "")?.[1], events: log.finish() }];
  },
};

function isHeader({ sessionId, projectHash }: Entry): boolean {
  return typeof sessionId === "string" && typeof projectHash === "string";
}

/**
 * A message is saved again whenever it changes, and a person can rewind. Gemini CLI also patches and drops messages to
 * shorten the model's context; the scan keeps them as they happened.
 */
function messagesIn(records: Entry[]): Entry[] {
  const messages = new Map<unknown, Entry>();
  for (const record of records) {
    if (typeof record.$rewindTo === "string") {
      const ids = [...messages.keys()];
      for (const id of ids.slice(Math.max(ids.indexOf(record.$rewindTo), 0))) messages.delete(id);
    } else if (record.type) messages.set(record.id ?? record, record);
    for (const message of asEntries(asEntry(record.$set).messages)) {
      if (!messages.has(message.id)) messages.set(message.id, message);
    }
  }
  return [...messages.values()];
}

function addUserMessage({ content }: Entry, log: EventLog): void {
  // These repeat the results that the calls have.
  if (asEntries(content).some(({ functionResponse }) => functionResponse)) return;
  const text = textOf(content) ?? "";
  if (SUMMARY.test(text)) log.add({ type: "compaction" });
  else if (!CONTEXT.test(text)) log.addPrompt(text, AUTOMATED.test(text));
}

function addResponse({ id, timestamp, content, thoughts, toolCalls, model, tokens }: Entry, log: EventLog): void {
  const { input, cached, output, thoughts: thinking, tool: toolInput } = asEntry(tokens);
  log.addStep({
    text: textOf(content),
    reasoning: textOf(thoughts, "description"),
    model: asText(model),
    time: timeOf(timestamp),
    tokenCounts: splitInput({ input: sumOf(input, toolInput), cacheRead: cached, output: sumOf(output, thinking) }),
    identity: typeof id === "string" ? `${id} ${timeOf(timestamp)}` : undefined,
  });
  asEntries(toolCalls).forEach((call, index) => {
    log.addCall(index, call.name, withoutCaption(call.name, call.args));
    if (call.result && call.status !== "cancelled") {
      log.addResult({ id: index, ...outcomeOf(call), time: timeOf(call.timestamp) });
    }
  });
}

function outcomeOf({ name, status, result }: Entry): Omit<SavedResult, "id"> {
  const [first, ...attachments] = asEntries(result);
  const response = asEntry(asEntry(first?.functionResponse).response);
  const text = asText(response.error ?? response.output)?.replace(WRAPPER, "");
  const isError = status === "error" || response.error !== undefined;
  if (text === undefined || attachments.length > 0)
    return { output: first ? [response, ...attachments] : result, isError };
  if (name !== "run_shell_command") return { output: text, isError };
  return {
    output: text.replace(PROCESS_NUMBER, "").replace(/^Output: /, ""),
    isError: isError || FAILED_COMMAND.test(text),
  };
}
