import { hashText } from "./hash.ts";
import { COMMON_WORDS, FAULT_GOES_ON, PASTED_ERROR, STILL_WANTED } from "./message-vocabulary.ts";
import { type Sketch, sketchOf } from "./words.ts";

/** A person says what is wrong first, and then pastes a log. */
const READ_CHARS = 400;
/** A word, or the first of two characters in a script without spaces. */
const TOPIC_WORD = /[\p{Ll}\d]{3,}|(?=(\p{Lo}{2}))/gu;
/** Without it, "saves" and "saving" are one word. */
const ENDING = /(?<=.{3})(?:ing|ed|es|e|s)$/;

/** Whether a person's message could be a second or third report of a fault. */
export function isComplaint(message: string): boolean {
  return saysFaultGoesOn(message) || PASTED_ERROR.test(message.slice(0, READ_CHARS));
}

export function saysFaultGoesOn(message: string): boolean {
  return FAULT_GOES_ON.test(message.slice(0, READ_CHARS).replace(STILL_WANTED, ""));
}

/** What a message is about. It is empty for "Still not working". */
export function topicOf(message: string): Sketch {
  const text = message.slice(0, READ_CHARS).toLowerCase().replace(COMMON_WORDS, " ");
  return sketchOf(Array.from(text.matchAll(TOPIC_WORD), ([word, pair]) => hashText(pair ?? word.replace(ENDING, ""))));
}
