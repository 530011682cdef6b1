import { type LineEntry, Translator } from "@unloop/claude-code/translation";
import { toEvents } from "@unloop/core/adapter";
import { asEntry, asText, type Entry, groupBy, isEntry, runId, sumOf, textOf, timeOf } from "./entry.ts";
import type { Bill, Format, SavedEvent, SavedRequest, Transcript } from "./format.ts";
import { throughAdapter } from "./through-adapter.ts";
import { anthropicCounts } from "./token-counts.ts";

/** Subagents that Claude Code runs for itself, on a copy of the conversation. */
const HOUSEKEEPING_AGENT = /^a?(prompt_suggestion|compact)-/;
/** The id of a response that a plugin gave in the model's place. The guard gives its report so. */
const PLUGIN_RESPONSE = "msg_hook_";

/** A saved session, or a subagent's file. */
export const claudeCode: Format = {
  name: "claude-code",
  recognises: (lines) => lines.some((line) => isMessage(line) || line.type === "api-request-route"),
  // These hold a second copy of each request.
  isRedundant: ({ type }) => type === "api-request-blob" || type === "api-request-shape",
  read(lines) {
    const agentOfLine = new Map<unknown, string | undefined>();
    // A resumed session starts with lines copied from the earlier one.
    const session = asText(lines.findLast(isMessage)?.sessionId);
    return runsIn(session, lines, ({ isSidechain, agentId, parentUuid, uuid }) => {
      // Older versions keep subagents' lines between the main agent's, with no `agentId`.
      const agent = isSidechain ? asText(agentId ?? agentOfLine.get(parentUuid) ?? uuid) : undefined;
      agentOfLine.set(uuid, agent);
      return agent;
    });
  },
};

/** What `claude -p --output-format stream-json` prints, and the Agent SDK yields. */
export const claudeCodeStream: Format = {
  name: "claude-code-stream",
  // Some lines of a saved session have `session_id` too, but only beside `sessionId`.
  recognises: (lines) =>
    lines.some(
      (line) => "session_id" in line && !("sessionId" in line) && (isMessage(line) || line.subtype === "init"),
    ),
  isRedundant: ({ type }) => type === "stream_event",
  read: (lines) =>
    [...groupBy(lines, (line) => asText(line.session_id))].flatMap(([session, own]) =>
      runsIn(session, own, (line) => asText(line.parent_tool_use_id)),
    ),
};

function isMessage({ type, message }: Entry): boolean {
  return (type === "user" || type === "assistant") && isEntry(message);
}

function runsIn(
  session: string | undefined,
  lines: Entry[],
  agentOf: (line: Entry) => string | undefined,
): Transcript[] {
  // A compaction can write earlier lines again.
  const seen = new Set<unknown>();
  const distinct = lines.filter(({ uuid }) => uuid === undefined || (!seen.has(uuid) && seen.add(uuid)));
  return [...groupBy(distinct, agentOf)]
    .filter(([agent, own]) => !HOUSEKEEPING_AGENT.test(agent ?? "") && own.some(isMessage))
    .map(([agent, own]) => ({
      id: runId(session, agent),
      session,
      project: asText(own.find(({ cwd }) => cwd)?.cwd),
      ...translate(own, session),
    }));
}

function translate(lines: Entry[], session: string | undefined): Pick<Transcript, "events" | "bills"> {
  const translator = new Translator();
  const events: SavedEvent[] = [];
  const bills: Bill[] = [];
  const entries: LineEntry[] = [];
  let steps = 0;

  /** Turns the entries so far into events. The guard's report says more of a stop than its mark does. */
  function catchUp(): void {
    const translated = throughAdapter<LineEntry>(
      (saved, { onStop: _, ...hooks }) => toEvents<LineEntry>(saved, (entry) => [entry], hooks),
      [...entries.splice(0), ...translator.endStep()],
      ({ line = {} }) => requestOf(line, session),
    );
    for (const event of translated) {
      if (event.type === "step") steps++;
      if (event.type !== "usage") events.push(event);
    }
  }

  for (const line of lines) {
    const { id, content } = asEntry(line.message);
    const total = totalCostIn(line);
    const isReport = asText(id)?.startsWith(PLUGIN_RESPONSE);
    if (isReport || total !== undefined) catchUp();
    else entries.push(...translator.add(line));
    if (isReport) events.push({ type: "stop", words: textOf(content) ?? "" });
    if (total !== undefined) bills.push({ total, afterStep: steps, since: timeOf(line.startTime) });
  }
  catchUp();
  return { events, bills };
}

/** Claude Code's own sum has what the responses do not show: fast mode, an advisor, titles and summaries. */
function totalCostIn({ type, totalCostUSD, total_cost_usd: printedTotal }: Entry): number | undefined {
  return type === "cost-state" || type === "result" ? sumOf(totalCostUSD ?? printedTotal) : undefined;
}

/** A copied line names the session that it came from, in a field that depends on the version and the way of forking. */
function isInherited(line: Entry, session: string | undefined): boolean {
  const origin = asEntry(line.forkedFrom).sessionId ?? line.requestSessionId ?? line.sessionId;
  return origin !== undefined && origin !== session;
}

function requestOf(line: Entry, session: string | undefined): SavedRequest {
  const { model, usage } = asEntry(line.message);
  // A fork copies each line with its `uuid`.
  const request = { model: asText(model), time: timeOf(line.timestamp), identity: asText(line.uuid) };
  return { ...request, isInherited: isInherited(line, session), tokenCounts: anthropicCounts(asEntry(usage)) };
}
