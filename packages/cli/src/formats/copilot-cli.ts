import { withoutCaption } from "./captions.ts";
import { asEntries, asEntry, asText, type Entry, groupBy, isEntry, runId, sumOf, timeOf } from "./entry.ts";
import { EventLog, type SavedResult } from "./event-log.ts";
import type { Bill, Format, SavedRequest, Transcript } from "./format.ts";
import { splitInput } from "./token-counts.ts";

/** GitHub bills in AI credits of one cent, and Copilot CLI counts billionths of them. */
const NANO_CREDITS_PER_DOLLAR = 1e11;
/** Ends a command's result. Each command gets a shell with a new number, and one that fails is saved as a success. */
const COMMAND_END = /\n?<(?:shellId: \S+ completed|exited) with exit code (-?\d+)>$/;

/** A session's `events.jsonl`. */
export const copilotCli: Format = {
  name: "copilot-cli",
  recognises: (events) =>
    events.some(({ type, data }) => (type === "session.start" || type === "assistant.message") && isEntry(data)),
  isRedundant: ({ type }) => type === "hook.start" || type === "hook.end" || type === "system.message",
  read(events) {
    const start = asEntry(events.find(({ type }) => type === "session.start")?.data);
    const session = asText(start.sessionId);
    const agents = groupBy(events, ({ agentId, data }) => asText(agentId ?? asEntry(data).parentToolCallId));
    return [...agents].map(([agent, own]) => ({
      id: runId(session, agent),
      session,
      project: asText(asEntry(start.context).cwd),
      ...translate(own),
    }));
  },
};

function translate(events: Entry[]): Pick<Transcript, "events" | "bills"> {
  const log = new EventLog();
  const bills: Bill[] = [];
  let steps = 0;
  /** A request's usage is saved just before its response. Earlier releases save only the output's. */
  let request: SavedRequest = {};

  for (const { type, data: saved, id, timestamp } of events) {
    const data = asEntry(saved);
    const time = timeOf(timestamp);
    if (type === "assistant.message") {
      const [text, reasoning, model] = [data.content, data.reasoningText, data.model].map(asText);
      log.addStep({ ...request, text, reasoning, model, time, identity: asText(id) });
      for (const { toolCallId, name, arguments: input } of asEntries(data.toolRequests)) {
        log.addCall(toolCallId, name, withoutCaption(name, input));
      }
      steps++;
      request = {};
    } else if (type === "tool.execution_complete") log.addResult({ id: data.toolCallId, ...outcomeOf(data), time });
    // Copilot CLI's own context comes as a message with no content. A subagent's person is its parent.
    else if (type === "user.message" && data.content !== "") log.addPrompt(asText(data.content), isAutomated(data));
    else if (type === "system.notification") log.addPrompt(asText(data.content), true);
    else if (type === "session.compaction_complete" && data.success) log.add({ type: "compaction" });
    else if (type === "abort") log.add({ type: "interrupt" });
    else if (type === "session.usage_record") request = requestOf(asEntry(data.usage));
    else if (type === "session.usage_checkpoint" || type === "session.shutdown") {
      // With a person's own key, GitHub bills nothing, and the cost is estimated.
      const credits = sumOf(data.totalNanoAiu);
      if (credits) bills.push({ total: credits / NANO_CREDITS_PER_DOLLAR, afterStep: steps });
    }
  }
  return { events: log.finish(), bills };
}

function isAutomated({ source, isAutopilotContinuation }: Entry): boolean {
  return isAutopilotContinuation === true || /^(?:system|autopilot|schedule|skill|hook)/.test(asText(source) ?? "");
}

function outcomeOf({ success, result, error }: Entry): Omit<SavedResult, "id"> {
  if (success === false) return { output: asEntry(error).message ?? error, isError: true };
  const { content } = asEntry(result);
  const end = COMMAND_END.exec(asText(content) ?? "");
  return end ? { output: end.input.slice(0, end.index), isError: end[1] !== "0" } : { output: content, isError: false };
}

function requestOf({ inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens }: Entry): SavedRequest {
  const counts = { input: inputTokens, cacheRead: cacheReadTokens, cacheWrite: cacheWriteTokens, output: outputTokens };
  return { tokenCounts: splitInput(counts) };
}
