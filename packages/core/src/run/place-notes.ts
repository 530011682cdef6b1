import { hashText } from "../signature/hash.ts";
import { type Mark, type Note, notesOf } from "./mark.ts";

/** How to write into one host's requests. No method may change the message that it is given. */
export interface Writer<Message> {
  /** `result` holds tool results, and `response` is the model's. It sees every message, so it must be cheap. */
  roleOf(message: Message): "result" | "response" | "other";
  /** A copy with `text` at the end of its last result, or nothing when that result cannot carry text. */
  appendToResult(result: Message, text: string): Message | undefined;
  userMessage(text: string): Message;
  /** The mark that was saved with a response. Without this method, the run keeps the marks for as long as it lives. */
  markOf?(response: Message, index: number): Mark | undefined;
  /**
   * For `escalate`: a copy of a response, or of its results, that another model can be sent. It has no reasoning and no
   * signatures, and each call's id has gone through `portableId`. Nothing, when no content is left.
   */
  forOtherModel?(message: Message, portableId: (id: string) => string): Message | undefined;
  /** The host saves the messages that it is given, so each note is placed once and never put back. */
  keepsNotes?: boolean | undefined;
}

/**
 * The messages as the model is to see them. Each earlier note is back where the model first saw it, because some
 * providers refuse a conversation whose beginning has changed, and the notes of this request follow the last message.
 * Returns `messages` itself when there is nothing to change, so that a healthy run's request is never touched.
 */
export function placeNotes<Message>(
  messages: Message[],
  request: { notes: Note[]; isEscalated: boolean },
  writer: Writer<Message>,
): Message[] {
  const isMarked = (message: Message, index: number): boolean =>
    writer.roleOf(message) === "response" && writer.markOf?.(message, index) !== undefined;
  if (request.notes.length === 0 && !request.isEscalated && !(writer.markOf && messages.some(isMarked)))
    return messages;
  const shown: Message[] = [];
  const lastRole = (): string => (shown.length > 0 ? writer.roleOf(shown.at(-1) as Message) : "other");

  function place({ text, via }: Note): void {
    const result = via === "result" && lastRole() === "result" && writer.appendToResult(shown.at(-1) as Message, text);
    if (result) shown[shown.length - 1] = result;
    else shown.push(writer.userMessage(text));
  }

  /** Set while the latest response is from another model than the one that is asked now. */
  let portableId: ((id: string) => string) | undefined;
  let responses = 0;
  for (const [index, message] of messages.entries()) {
    const role = writer.roleOf(message);
    if (role === "response") {
      const mark = writer.markOf?.(message, index);
      for (const note of writer.keepsNotes ? [] : notesOf(mark)) {
        // When the caller has trimmed a step away, its reminder goes too. A person's words stay.
        const lostItsStep = note.via === "result" && lastRole() === "other";
        if (!lostItsStep || note.kind === "guidance") place(note);
      }
      const isFromOtherModel = (mark?.escalated === true) !== request.isEscalated;
      const ordinal = responses++;
      portableId = isFromOtherModel ? (id) => portableCallId(id, ordinal) : undefined;
    }
    const sent =
      role !== "other" && portableId && writer.forOtherModel ? writer.forOtherModel(message, portableId) : message;
    if (sent !== undefined) shown.push(sent);
  }
  request.notes.forEach(place);

  const isUnchanged = shown.length === messages.length && shown.every((message, index) => message === messages[index]);
  return isUnchanged ? messages : shown;
}

/**
 * Nine letters and digits, which is all that Mistral takes and which every other provider takes too. The response's
 * place goes into it, since some providers reuse their ids in every step and Anthropic wants each only once.
 */
function portableCallId(id: string, responseIndex: number): string {
  const digits = (seed: number): string => (hashText(id, seed) >>> 0).toString(36).padStart(7, "0");
  return digits(responseIndex) + digits(~responseIndex).slice(-2);
}
