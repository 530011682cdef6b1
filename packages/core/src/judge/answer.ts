import { excerpt } from "../wording/excerpt.ts";

export interface Answer {
  mayGoOn: boolean;
  /** The judge's own words, which tool results may have shaped, so they are for people only. May be empty. */
  reason: string;
}

const REASON_CHARS = 240;
/** One sentence is asked for. Of a longer answer, only this much of each end is read. */
const EDGE_CHARS = 1000;

const MARKUP = /[*`#>"“”「」【】()（）[\]{}]|(?<![a-z])[_'‘’]|[_'‘’](?![a-z])/gi;
/** The model repeats the choice that it was given, which decides nothing. */
const BOTH_WORDS = /\byes ?(?:or|and|\/) ?no\b|so yes, go on\W+or\W+so no, stop|是[或/]?否/gi;
const SENTENCE = /[^.!?;。！？；\n]+[?？]?/g;

/** Where in a sentence a yes or no is the answer, from the surest place to the least sure. */
const PLACES = [
  // "Yes", "Final answer: no"
  /^(?:[^:：]*(?:answer|verdict|答案|回答|结论) ?[:：] ?|- )?(yes|no|是的?|否|不是?)$/i,
  // "No, it has the price" and "No it has it", but not "No rows are left"
  /^(?:answer: ?|- )?(yes\b|no(?= ?[,:—–]| - | (?:the|it|this|that|because|there)\b)|(?:是的?|否|不是?)(?=[，,：:\s]))/i,
  // "Since rows are left, so yes, it should", but not "so no rows are left"
  /\bso,? (yes|no)(?=,|$| go on| stop)/i,
  // "Rows are left, and the answer is yes"
  /(\byes|\bno|(?<=[，,：:\s是为以])(?:是的?|否))$/i,
  // Only the end of the "so yes, go on" that was asked for
  /(?:^|, |\bso )(go on|stop)$/i,
];

/** Throws on an answer that holds no yes or no. A "no" inside a sentence, as in "there are no more rows", is neither. */
export function readAnswer(text: string): Answer {
  const said = afterPreamble(text);
  const edges = said.length > 2 * EDGE_CHARS ? `${said.slice(0, EDGE_CHARS)} … ${said.slice(-EDGE_CHARS)}` : said;
  const plain = edges.replace(MARKUP, "").replace(BOTH_WORDS, "…");
  const sentences = (plain.match(SENTENCE) ?? []).map((sentence) => sentence.trim());
  // A model that changes its mind means what it said last.
  const [word] = PLACES.flatMap((place) => sentences.flatMap((sentence) => place.exec(sentence)?.[1] ?? []).slice(-1));
  if (!word) throw new Error(`expected the answer "yes" or "no"; got "${excerpt(said)}"`);
  return { mayGoOn: /^(?:yes|go on|是)/i.test(word), reason: reasonIn(said) };
}

/**
 * What follows the model's thinking, or its echo of the record. Some servers leave out the tag that opens thinking, and
 * thinking that was cut off has no closing one.
 */
function afterPreamble(text: string): string {
  const rest = text.split(/<\/(?:think(?:ing)?|record)>/i).at(-1) ?? "";
  return rest.replace(/<think(?:ing)?>.*/is, "").trim();
}

const OPENING_ANSWER = /^[*_`"# ]*(?:yes|no|是的?|否)(?:[*_`".,:!。，：！]+|$) ?/i;
const CLOSING_ANSWER = /[,.]? so (?:yes|no)(?:, (?:go on|stop))?\.?$/i;

/** "Since it has the price, so no, stop." gives "It has the price." */
function reasonIn(said: string): string {
  const reason = excerpt(said, REASON_CHARS).replace(OPENING_ANSWER, "").replace(CLOSING_ANSWER, ".");
  const sentence = /^since [^,]*$/i.test(reason) ? reason.slice("since ".length) : reason;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
