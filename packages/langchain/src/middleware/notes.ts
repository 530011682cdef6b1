import { type BaseMessage, HumanMessage } from "@langchain/core/messages";
import type { Stored } from "./state.ts";

type Notes = Stored["notes"];

/** The thread's notes, with `texts` after its last message. Those whose message was removed go with it. */
export function updateNotes(notes: Notes, thread: BaseMessage[], texts: string[]): Notes {
  const after = thread.at(-1)?.id;
  if (texts.length === 0 || after === undefined) return notes;
  const earlierIds = new Set(thread.slice(0, -1).map(({ id }) => id));
  return [...notes.filter((note) => earlierIds.has(note.after)), { after, texts: [...texts] }];
}

/** Puts each note back where the model first saw it, so that earlier messages never change. */
export function withNotes(prompt: BaseMessage[], notes: Notes, lastId: string | undefined): BaseMessage[] {
  if (notes.length === 0) return prompt;
  const unplaced = new Map<string | undefined, string[]>(notes.map(({ after, texts }) => [after, texts]));
  const place = (id: string | undefined): BaseMessage[] => {
    const texts = unplaced.get(id) ?? [];
    unplaced.delete(id);
    return texts.map((text) => new HumanMessage(text));
  };
  // An outer middleware may have rewritten the messages without their ids. The newest note still has to arrive.
  return [...prompt.flatMap((message) => [message, ...place(message.id)]), ...place(lastId)];
}
