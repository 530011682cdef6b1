import { toEvents } from "@unloop/mastra/events";
import { asEntries, asEntry, asText, type Entry, parseOrKeep, timeOf } from "./entry.ts";
import type { Format, SavedRequest } from "./format.ts";
import { throughAdapter } from "./through-adapter.ts";

/** Messages as `memory.recall` gives them, or as rows of the table `mastra_messages`. They hold no usage. */
export const mastra: Format = {
  name: "mastra",
  recognises: (messages) => messages.some((message) => message.role && isMastras(contentOf(message))),
  faultIn: (message) => (Array.isArray(contentOf(message).parts) ? undefined : "has no list of parts in its content"),
  read(saved) {
    const messages = saved.map((message) => {
      const content = contentOf(message);
      return { ...message, content: { ...content, parts: asEntries(content.parts) } };
    });
    return [{ events: throughAdapter(toEvents, messages, requestOf) }];
  },
  *runsIn(database) {
    if (!database.hasTable("mastra_messages")) return;
    for (const { thread_id: id } of database.rows("SELECT DISTINCT thread_id FROM mastra_messages ORDER BY 1")) {
      yield database.rows("SELECT * FROM mastra_messages WHERE thread_id = ? ORDER BY createdAt, rowid", id);
    }
  },
};

function isMastras({ format, parts }: Entry): boolean {
  return format !== undefined && Array.isArray(parts);
}

/** In a row, it is JSON text. */
function contentOf({ content }: Entry): Entry {
  return asEntry(/^\{\s*"/.test(asText(content) ?? "") ? parseOrKeep(content) : content);
}

function requestOf(message: Entry): SavedRequest {
  const { metadata, parts } = asEntry(message.content);
  const model = asEntry(metadata).modelId ?? asEntries(parts).find((part) => part.model)?.model;
  return { model: asText(model), time: timeOf(message.createdAt) };
}
