import { edgesOf } from "../signature/edges.ts";
import { ERROR_WORDS } from "../signature/vocabulary.ts";
import { excerpt, excerptOfValue } from "./excerpt.ts";
import { MASK } from "./mask.ts";
import { maskSecrets } from "./secrets.ts";

const THROWN = /\w(?:Error|Exception)(?: \[\w+\])?: /;
/** What was expected and what came, as test runners put it. */
const ASSERTION = /\bassert(?:ion)?\b|\bexpect(?:ed)?\b[:( ]|\bgot\b.{0,80}\bwant\b|^E {3}|\bpanicked at\b/i;
const COMPLAINT = /\b(?:error|fatal|fail(?:ed|ure)?|not ok)\b|^\s*✖/i;
/** Lines that name no cause: a test runner's totals, a stack frame, a rule or a blank. */
const FILLER =
  /^\W{0,4}(?!expected|received|actual|left|right)\w+:? [\d.]+\s*$|^[\W_]*(?:test\w*(?: \w+)?:?\s+)?\d+ (?:fail|pass)\w*\b(?!:)|^\s+at \S.*\d\)?$|^[^\p{L}\d]*$/iu;
/** How prose, such as a subagent's answer, says what is in its way. */
const OBSTACLE = new RegExp(`${ERROR_WORDS.source}|\\b(?:blocked|stuck|missing|requires?|lacks?)\\b`, "i");
const OWN_BLOCKER = /^(?:Blocker: |阻碍：)(.+)/m;
/** A shorter result is shown whole. */
const SHORT_CHARS = 160;
/** A cause stands near the start or the end of a log. */
const LOG_EDGE_CHARS = 4000;
/** The values of an assertion follow it on this many lines. */
const DETAIL_LINES = 5;

/** The part of a result that says the most: the assertion, the last thing thrown, or what was in the way. */
export function keyLines(body: string, failed: boolean): string {
  if (body.length <= SHORT_CHARS || /^\s*(?:\{\s*"|\[\s*[{"])/.test(body)) return excerptOfResult(body);
  // A secret can span lines, so it is masked before any line is chosen.
  const text = maskSecrets(edgesOf(body, LOG_EDGE_CHARS));
  // A subagent that was stopped answers with a report of its own.
  const [, blocker] = OWN_BLOCKER.exec(text) ?? [];
  if (blocker) return excerpt(blocker);
  const lines = text.split("\n").filter((line) => !FILLER.test(line));
  return excerpt((failed ? causeInLog(lines) : undefined) ?? obstacleInProse(lines) ?? lines.join("\n"));
}

function causeInLog(lines: string[]): string | undefined {
  if (lines.length < 2) return undefined;
  const thrown = lines.findLastIndex((line) => THROWN.test(line));
  if (thrown >= 0 && !/assert|expect/i.test(lines[thrown] as string)) return lines[thrown];
  const asserted = thrown >= 0 ? thrown : lines.findIndex((line) => ASSERTION.test(line));
  if (asserted >= 0) return lines.slice(asserted, asserted + DETAIL_LINES).join("\n");
  // What follows a complaint often explains it.
  const complaint = lines.findIndex((line) => COMPLAINT.test(line));
  return complaint < 0 ? undefined : lines.slice(complaint).join("\n");
}

/** A whole sentence, which code and listings are not. */
const SENTENCE = /^\p{Lu}\S{0,30}(?: \S{1,80}){4,60}[.!]$|^\p{Lo}.{6,200}。$/u;

function obstacleInProse(lines: string[]): string | undefined {
  const sentences = lines.flatMap((line) => line.trim().split(/(?<=[.!?]) |(?<=。)/));
  const first = sentences.findIndex((sentence) => SENTENCE.test(sentence) && OBSTACLE.test(sentence));
  return first < 0 ? undefined : sentences.slice(first).join(" ");
}

/**
 * A result in JSON is read back, so that its fields are masked by their names. That reorders keys and rounds long
 * numbers, so a result with nothing to mask is shown as it was written.
 */
function excerptOfResult(body: string): string {
  if (!/^\s*[[{]/.test(body)) return excerpt(body);
  try {
    const value = JSON.parse(body);
    const hasSecret = excerptOfValue(value, LOG_EDGE_CHARS).includes(MASK);
    return hasSecret ? excerptOfValue(value) : excerpt(body);
  } catch {
    return excerpt(body);
  }
}
