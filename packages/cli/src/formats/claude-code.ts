import { type TranslatedEvent, Translator } from "@unloop/claude-code/translation";
import { asEntry, asText, type Entry, isEntry, timeOf } from "./entry.ts";
import type { Format, SavedEvent, Transcript } from "./format.ts";
import { anthropicCounts } from "./token-counts.ts";

/** Subagents that Claude Code runs for itself, on a copy of the conversation. */
const HOUSEKEEPING_AGENT = /^a?(prompt_suggestion|compact)-/;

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
    return runsIn(lines, (line) => {
      // Older versions keep subagents' lines between the main agent's, with no `agentId`.
      const { isSidechain, agentId, parentUuid, uuid } = line;
      const agent = isSidechain ? asText(agentId ?? agentOfLine.get(parentUuid) ?? uuid) : undefined;
      agentOfLine.set(uuid, agent);
      return HOUSEKEEPING_AGENT.test(agent ?? "") ? undefined : runId(session, agent);
    });
  },
};

/** What `claude -p --output-format stream-json` prints, and the Agent SDK yields. */
export const claudeCodeStream: Format = {
  name: "claude-code-stream",
  recognises: (lines) => lines.some((line) => "session_id" in line && (isMessage(line) || line.subtype === "init")),
  isRedundant: ({ type }) => type === "stream_event",
  read: (lines) => runsIn(lines, (line) => runId(asText(line.session_id), asText(line.parent_tool_use_id))),
};

function isMessage({ type, message }: Entry): boolean {
  return (type === "user" || type === "assistant") && isEntry(message);
}

function runId(session = "", agent?: string): string {
  return agent ? `${session}/${agent}` : session;
}

/** `runOf` gives nothing for a line to leave out. */
function runsIn(lines: Entry[], runOf: (line: Entry) => string | undefined): Transcript[] {
  const runs = new Map<string, Entry[]>();
  // A compaction can write earlier lines again.
  const seen = new Set<unknown>();
  for (const line of lines) {
    const id = runOf(line);
    if (id === undefined || (line.uuid !== undefined && seen.has(line.uuid))) continue;
    seen.add(line.uuid);
    if (!runs.has(id)) runs.set(id, []);
    runs.get(id)?.push(line);
  }
  return [...runs]
    .filter(([, own]) => own.some(isMessage))
    .map(([id, own]) => ({
      id: id || undefined,
      project: asText(own.find(({ cwd }) => cwd)?.cwd),
      events: toEvents(own),
    }));
}

function toEvents(lines: Entry[]): SavedEvent[] {
  const translator = new Translator();
  const events = [...lines.flatMap((line) => translator.add(line)), ...translator.endStep()];
  const session = lines.findLast(isMessage)?.sessionId;
  return events.map((event) => withRequest(event, session));
}

/** A copied line names the session that it came from, in a field that depends on the version and the way of forking. */
function isInherited(line: Entry, session: unknown): boolean {
  const origin = asEntry(line.forkedFrom).sessionId ?? line.requestSessionId ?? line.sessionId;
  return origin !== session;
}

function withRequest(event: TranslatedEvent, session: unknown): SavedEvent {
  if (event.type !== "step") return event;
  const { line, ...step } = event;
  const { model, usage } = asEntry(line.message);
  // A fork copies each line with its `uuid`.
  const request = { model: asText(model), time: timeOf(line.timestamp), identity: asText(line.uuid) };
  return { ...step, ...request, isInherited: isInherited(line, session), tokenCounts: anthropicCounts(asEntry(usage)) };
}
