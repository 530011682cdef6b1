import { type Mark, type Note, notesOf } from "../run/mark.ts";

/** How to read and write one host's messages. No method may change the message that it is given. */
export interface MessageFormat<Message> {
  /** `result` holds tool results, and `response` is the model's. */
  roleOf(message: Message): "result" | "response" | "other";
  /** The mark that was saved with a response. */
  markOf(response: Message, index: number): Mark | undefined;
  /** A copy with `text` at the end of its last result, or nothing when that result cannot carry text. */
  appendToResult(result: Message, text: string): Message | undefined;
  userMessage(text: string): Message;
  /** A copy with no thinking blocks or signatures, or nothing when no content is left. Needed for `escalate`. */
  withoutReasoning?(response: Message): Message | undefined;
}

/**
 * The messages as the model is to see them. Each earlier note is back where the model first saw it, because some
 * providers refuse a conversation whose beginning has changed, and the notes of this request follow the last message.
 * Returns `messages` itself when there is nothing to change, so that a healthy run's request is never touched.
 */
export function placeNotes<Message>(
  messages: Message[],
  request: { notes: Note[]; escalated: boolean; guidance?: Note },
  format: MessageFormat<Message>,
): Message[] {
  const shown: Message[] = [];
  let lostGuidance = request.guidance;
  const lastRole = (): string => (shown.length > 0 ? format.roleOf(shown.at(-1) as Message) : "other");

  function place({ text, via }: Note): void {
    if (text === lostGuidance?.text) lostGuidance = undefined;
    const result = via === "result" && lastRole() === "result" && format.appendToResult(shown.at(-1) as Message, text);
    if (result) shown[shown.length - 1] = result;
    else shown.push(format.userMessage(text));
  }

  for (const [index, message] of messages.entries()) {
    if (format.roleOf(message) !== "response") {
      shown.push(message);
      continue;
    }
    const mark = format.markOf(message, index);
    for (const note of notesOf(mark)) {
      // When the caller has trimmed a step away, its reminder goes too. A person's words stay.
      const lostItsStep = note.via === "result" && lastRole() === "other";
      if (!lostItsStep || note.kind === "guidance") place(note);
    }
    // One model's reasoning is signed for that model, and another may refuse it.
    const isFromOtherModel = (mark?.escalated === true) !== request.escalated;
    const response = isFromOtherModel && format.withoutReasoning ? format.withoutReasoning(message) : message;
    if (response !== undefined) shown.push(response);
  }
  request.notes.forEach(place);
  if (lostGuidance) place(lostGuidance);

  const isUnchanged = shown.length === messages.length && shown.every((message, index) => message === messages[index]);
  return isUnchanged ? messages : shown;
}
