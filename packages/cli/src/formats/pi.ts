import { toEvents } from "@unloop/pi/events";
import { asEntry, asText, type Entry, isEntry, sumOf } from "./entry.ts";
import type { Format, Transcript } from "./format.ts";
import { throughAdapter } from "./through-adapter.ts";

export const pi: Format = {
  name: "pi",
  recognises: (entries) =>
    entries.some((entry) => isHeader(entry) || (entry.type === "message" && isEntry(entry.message))),
  read: (entries) => splitAtHeaders(entries).map(readSession),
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

function readSession(entries: Entry[]): Transcript {
  const header = asEntry(entries.find(({ type }) => type === "session"));
  const branch = activeBranch(entries);
  const entryIds = new Map(branch.map(({ id, message }) => [message, asText(id)]));
  const events = throughAdapter(toEvents, branch, (message) => {
    const usage = asEntry(message.usage);
    const marks = [entryIds.get(message), sumOf(message.timestamp)];
    return {
      tokens: sumOf(usage.input, usage.cacheRead, usage.cacheWrite, usage.output),
      cost: sumOf(asEntry(usage.cost).total),
      // An entry's id is short enough to recur by chance, and the first format has none.
      identity: marks.some((mark) => mark !== undefined) ? marks.join() : undefined,
    };
  });
  return { id: asText(header.id), isFork: !!(header.parentSession ?? header.branchedFrom), events };
}

/** Pi resumes from the last entry in the file. Its first format has no tree. */
function activeBranch(entries: Entry[]): Entry[] {
  const tree = entries.filter((entry) => "parentId" in entry);
  if (tree.length === 0) return entries;
  const byId = new Map(tree.map((entry) => [entry.id, entry]));
  const branch = new Set<Entry>();
  for (let entry = tree.at(-1); entry && !branch.has(entry); entry = byId.get(entry.parentId)) branch.add(entry);
  return [...branch].reverse();
}
