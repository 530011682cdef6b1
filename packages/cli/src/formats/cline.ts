import { asEntries, asEntry, asText, type Entry, isEntry, sumOf, textOf, timeOf } from "./entry.ts";
import { EventLog, type SavedResult } from "./event-log.ts";
import type { Format, SavedRequest } from "./format.ts";
import { splitInput } from "./token-counts.ts";

// Cline saves Anthropic's messages, but not as Anthropic means them. Before release 4, a call may be XML in the text,
// and its result is often plain text in the user's role.

const ENVIRONMENT = /<environment_details>.*?<\/environment_details>/gs;
/** Cline asks for a list of tasks with these, and counts the requests since the last one. */
const TASK_LIST_REQUEST = /^\s*# (?:TODO LIST|task_progress)/;
const RESULT_HEADING = /^\[\w+(?: .*?)?\] Result:\n?/s;
/** What a person typed is wrapped in one of these, also where it stands in a result. */
const PERSONS_WORDS = /<(task|feedback|answer|user_message|user_input)\b[^>]*>(.*?)<\/\1>/s;
const AUTOMATED = /^\s*\[(?:SYSTEM|ERROR)\]/;
const FAILED = /^The tool execution failed|^The user denied|^Command failed with exit code/;
/** A call is a tag on a line of its own, with a tag for each argument. The other tags that a model writes hold prose. */
const XML_CALL = /^<([a-z]+(?:_[a-z]+)+)>\s*((?:<[a-z_\d]+>.*?)?)<\/\1>/gms;
const XML_ARGUMENT = /<([a-z_\d]+)>(.*?)<\/\1>/gs;
const FOLDER = /Working Directory(?:: (.+)| \((.+)\) Files)/;

/** A session's `*.messages.json`, or a task's `api_conversation_history.json`. */
export const cline: Format = {
  name: "cline",
  recognises: (messages) =>
    messages.some(
      ({ role, modelInfo, content }) =>
        (role === "assistant" && isEntry(modelInfo)) ||
        (role === "user" && asEntries(content).some(({ text }) => asText(text)?.startsWith("<environment_details>"))),
    ),
  read(messages, envelope) {
    const log = new EventLog();
    let unanswered: unknown[] = [];
    for (const message of messages) {
      const { role, content, metadata } = message;
      const blocks = typeof content === "string" ? [{ type: "text", text: content }] : asEntries(content);
      if (asEntry(metadata).kind === "compaction_summary") log.add({ type: "compaction" });
      else if (role === "assistant") unanswered = addResponse(message, blocks, log);
      else if (role === "user") addUserMessage(blocks, unanswered.splice(0), log);
    }
    const folder = FOLDER.exec(asText(envelope?.system_prompt) ?? textOf(messages[0]?.content) ?? "");
    return [{ id: asText(envelope?.sessionId), project: folder?.[1] ?? folder?.[2], events: log.finish() }];
  },
};

/** Returns the ids of its calls. */
function addResponse(message: Entry, blocks: Entry[], log: EventLog): unknown[] {
  const text = textOf(blocks) ?? "";
  const native = blocks.filter(({ type }) => type === "tool_use");
  const calls = native.length > 0 ? native : callsInText(text);
  const said = native.length > 0 ? text : text.replace(XML_CALL, "");
  log.addStep({ text: said, reasoning: textOf(blocks, "thinking"), ...requestOf(message) });
  for (const { id, name, input } of calls) {
    // Any call may carry the model's list of tasks, which the tool does not get.
    const { task_progress: taskList, ...rest } = asEntry(input);
    log.addCall(id, name, taskList === undefined ? input : rest);
  }
  return calls.map(({ id }) => id);
}

function callsInText(text: string): Entry[] {
  return [...text.matchAll(XML_CALL)].map(([, name, body = ""], id) => {
    const fields = [...body.matchAll(XML_ARGUMENT)].map(([, field, value]) => [field, value?.trim()]);
    return { id, name, input: Object.fromEntries(fields) };
  });
}

function addUserMessage(blocks: Entry[], callIds: unknown[], log: EventLog): void {
  const results = blocks.filter(({ type }) => type === "tool_result");
  for (const result of results)
    log.addResult({ id: result.tool_use_id, ...outcomeOf(result.content, result.is_error) });

  const texts = blocks.flatMap(({ text }) => asText(text)?.replace(ENVIRONMENT, "").trim() || []);
  const ownTexts = texts.filter((text) => !TASK_LIST_REQUEST.test(text));
  // A result as text goes on until the next heading.
  const textResults: string[] = [];
  for (const text of callIds.length > 0 ? ownTexts : []) {
    if (RESULT_HEADING.test(text)) textResults.push(text);
    else if (textResults.length > 0) textResults.push(`${textResults.pop()}\n${text}`);
  }
  const waiting = callIds.filter((id) => !results.some((result) => result.tool_use_id === id));
  for (const [index, text] of textResults.entries()) log.addResult({ id: waiting[index], ...outcomeOf(text) });

  const typed = PERSONS_WORDS.exec([...ownTexts, ...results.map(({ content }) => textOf(content))].join("\n"))?.[2];
  const text = ownTexts.join("\n");
  if (typed !== undefined) log.addPrompt(typed.trim());
  else if (results.length + textResults.length === 0) log.addPrompt(text, AUTOMATED.test(text));
}

function outcomeOf(content: unknown, isError?: unknown): Omit<SavedResult, "id"> {
  const items = asEntries(content);
  // Release 4's tools take a list of commands or files, and answer each.
  if (items.length > 0 && items.every(({ success }) => typeof success === "boolean")) {
    const outputs = items.map(({ result, error }) => result || error || "");
    const output = outputs.every((each) => typeof each === "string") ? outputs.join("\n") : outputs;
    return { output, isError: items.some(({ success }) => !success) };
  }
  const text = items.every(({ type }) => type === "text") ? textOf(content) : undefined;
  const output = text?.replace(RESULT_HEADING, "").trim();
  return { output: output ?? content, isError: isError === true || FAILED.test(output ?? "") || undefined };
}

function requestOf({ ts, modelInfo, metrics: saved }: Entry): SavedRequest {
  const metrics = asEntry(saved);
  const { prompt, cached, completion } = asEntry(metrics.tokens);
  return {
    model: asText(asEntry(modelInfo).id ?? asEntry(modelInfo).modelId),
    time: timeOf(ts),
    // A subscription's requests are saved with a cost of 0.
    cost: sumOf(metrics.cost) || undefined,
    tokenCounts: splitInput({
      input: metrics.inputTokens ?? prompt,
      cacheRead: metrics.cacheReadTokens ?? cached,
      cacheWrite: metrics.cacheWriteTokens,
      output: metrics.outputTokens ?? completion,
    }),
  };
}
