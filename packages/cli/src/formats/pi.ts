import { toEvents } from "@unloop/pi/events";
import { hasAnthropicBlocks } from "./anthropic.ts";
import { asEntry, asText, type Entry, isEntry, sumOf, timeOf } from "./entry.ts";
import type { Format, SavedEvent, SavedRequest, Transcript } from "./format.ts";
import { throughAdapter } from "./through-adapter.ts";

export const pi: Format = {
  name: "pi",
  // Other agents, too, save lines of the type "message".
  recognises: (entries) =>
    entries.some(isHeader) ||
    (entries.some(({ type, message }) => type === "message" && isEntry(message)) && !entries.some(hasAnthropicBlocks)),
  read: (entries) => splitAtHeaders(entries).map((session) => readBranch(session, activeBranch(session))),
};

/** What `pi --mode json` prints. Its events hold the entries of the session's one branch. */
export const piJsonLog: Format = {
  name: "pi-json",
  recognises: (events) => events.some(({ type, message }) => type === "message_end" && isEntry(message)),
  isRedundant: ({ type }) => type === "message_update" || type === "tool_execution_update",
  read: (events) => splitAtHeaders(events).map((session) => readBranch(session, session.flatMap(entriesIn))),
};

function isHeader({ type, id, cwd }: Entry): boolean {
  return type === "session" && typeof id === "string" && typeof cwd === "string";
}

/** Sessions that were joined together, as by `cat`. */
function splitAtHeaders(entries: Entry[]): Entry[][] {
  const sessions: Entry[][] = [];
  for (const entry of entries) {
    if (entry.type === "session" || sessions.length === 0) sessions.push([]);
    sessions.at(-1)?.push(entry);
  }
  return sessions;
}

/** Pi resumes from the last entry in the file. Its first format has no tree. */
function activeBranch(entries: Entry[]): Entry[] {
  const tree = entries.filter((entry) => "parentId" in entry);
  if (tree.length === 0) return entries;
  const byId = new Map(tree.map((entry) => [entry.id, entry]));
  // Where the parent's line is damaged, the branch most likely goes on with the line before that.
  const parentOf = (entry: Entry): Entry | undefined =>
    entry.parentId ? (byId.get(entry.parentId) ?? tree[tree.indexOf(entry) - 1]) : undefined;
  const branch = new Set<Entry>();
  for (let entry = tree.at(-1); entry && !branch.has(entry); entry = parentOf(entry)) branch.add(entry);
  return [...branch].reverse();
}

function entriesIn({ type, message, entry, result }: Entry): Entry[] {
  if (type === "entry_appended") return [asEntry(entry)];
  if (type === "compaction_end" && isEntry(result)) return [{ ...result, type: "compaction" }];
  if (type !== "message_end" || !isEntry(message)) return [];
  return [message.role === "custom" ? { ...message, type: "custom_message" } : { type: "message", message }];
}

function readBranch(session: Entry[], branch: Entry[]): Transcript {
  const header = asEntry(session.find(({ type }) => type === "session"));
  const entryOf = new Map(branch.map((entry) => [entry.message, entry]));
  const stepEntries: Entry[] = [];
  const events = throughAdapter(toEvents, branch, (message) => {
    const entry = asEntry(entryOf.get(message));
    stepEntries.push(entry);
    return { ...requestOf(entry), isInherited: isInherited(entry, header) };
  });
  return { id: asText(header.id), project: asText(header.cwd), events: withOtherUsage(events, branch, stepEntries) };
}

/** A fork's entries keep their times, so those that it copied are older than its header. */
function isInherited(entry: Entry, header: Entry): boolean {
  return header.parentSession !== undefined && (timeOf(entry.timestamp) ?? 0) <= (timeOf(header.timestamp) ?? 0);
}

/** Pi also records usage on compactions, on results and failed requests, and in entries of its own. */
function withOtherUsage(events: SavedEvent[], branch: Entry[], stepEntries: Entry[]): SavedEvent[] {
  const isStep = new Set(stepEntries);
  /** What was used before the first step, after the first step, after the second, and so on. */
  const usages: SavedEvent[][] = [[]];
  for (const entry of branch) {
    if (isStep.has(entry)) usages.push([]);
    else if (isEntry(fieldsOf(entry).usage)) usages.at(-1)?.push({ type: "usage", ...requestOf(entry) });
  }
  let stepsPassed = 0;
  const merged = events.flatMap((event) =>
    event.type === "step" ? [event, ...(usages[++stepsPassed] ?? [])] : [event],
  );
  return [...(usages[0] ?? []), ...merged];
}

function fieldsOf(entry: Entry): Entry {
  return isEntry(entry.message) ? entry.message : entry;
}

function requestOf(entry: Entry): SavedRequest {
  const { usage: savedUsage, model, timestamp, responseId } = fieldsOf(entry);
  const usage = asEntry(savedUsage);
  const [input, cacheRead, cacheWrite, output] = [usage.input, usage.cacheRead, usage.cacheWrite, usage.output].map(
    (count) => sumOf(count),
  );
  const time = timeOf(timestamp ?? entry.timestamp);
  // An entry's id is short enough to recur by chance. The first format and the JSON log have none.
  const id = asText(responseId ?? entry.id);
  return {
    model: asText(model),
    time,
    tokenCounts: { input, cacheRead, cacheWrite, output },
    cost: sumOf(asEntry(usage.cost).total),
    identity: id === undefined && time === undefined ? undefined : `${id} ${time}`,
  };
}
