import { hashText } from "./hash.ts";
import { COMMON_WORDS, FAULT_DESCRIBED, FAULT_GOES_ON, PASTED_ERROR, STILL_WANTED } from "./message-vocabulary.ts";

/** What a person's message says of a fault. Its words are kept as hashes. */
export interface Remark {
  /** Its first words, for later complaints to be set beside. There are none in "Yes, commit it". */
  words: number[];
  /** Only in a complaint: the words that name the fault. There are none in "Still not working". */
  subject?: number[] | undefined;
  /** The subject is a pasted error, and not the person's own words. */
  isPasted?: boolean | undefined;
  /** It says that the fault is still there, so it is not the first report. */
  goesOn?: boolean | undefined;
}

/** A person says what is wrong first, and then pastes a log. */
const SAID_CHARS = 400;
const PASTED_CHARS = 2000;
const MAX_WORDS = 24;
const SENTENCE_END = /(?<=[.!?]\s|[\n。！？])/;
const CLAUSE_END = /[,;:]\s|[，；：]/;
/** A word, or a character in a script without spaces. */
const TOPIC_WORD = /\p{Ll}{3,}|\p{Lo}/gu;
/** Without it, "saves" and "saving" are one word. */
const ENDING = /(?<=.{3})(?:ing|ed|es|e|s)$/;

export function readRemark(message: string): Remark {
  const said = message.slice(0, SAID_CHARS);
  const goesOn = says(FAULT_GOES_ON, said);
  const sentences = said.split(SENTENCE_END);
  // Words such as "is not" are everywhere, so they count only in the first sentence.
  const [cue, searched] = goesOn ? [FAULT_GOES_ON, sentences] : [FAULT_DESCRIBED, sentences.slice(0, 1)];
  const sentence = searched.find((part) => says(cue, part)) ?? "";
  const clause = sentence.split(CLAUSE_END).find((part) => says(cue, part)) ?? "";
  const error = PASTED_ERROR.exec(message.slice(0, PASTED_CHARS))?.[0] ?? "";
  // The rest of a message is often about something else, so the narrowest part that names anything is the subject.
  // Another error after "the build still fails" is another fault, so a pasted one comes first.
  const named = [error, clause, sentence].find((part) => topicOf(part).length > 0);
  return {
    words: topicOf(`${error} ${clause} ${said}`),
    ...((goesOn || named) && { subject: topicOf(named ?? ""), isPasted: named === error, goesOn }),
  };
}

function says(cue: RegExp, text: string): boolean {
  return cue.test(text.replace(STILL_WANTED, ""));
}

function topicOf(text: string): number[] {
  const words = text.toLowerCase().replace(COMMON_WORDS, " ").matchAll(TOPIC_WORD);
  const hashes = Array.from(words, ([word]) => hashText(word.replace(ENDING, "")) >>> 12);
  return [...new Set(hashes)].slice(0, MAX_WORDS);
}
