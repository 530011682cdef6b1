const ASKS_FOR_REPETITION =
  /\b(?:repeat|write|print|say|output|run|call|press|click)\b[^\n]{0,200}?\b(?:\d{2,9}|hundred|thousand) times\b|(?:重复|写|输出|运行)[^\n]{0,80}?(?:\d{2,9}|[十百千]) ?[遍次]/i;
const READ_PROMPT_CHARS = 2000;

/** Such as "write it 200 times" or "run the test 20 times". */
export function asksForRepetition(prompt: string): boolean {
  return ASKS_FOR_REPETITION.test(prompt.slice(0, READ_PROMPT_CHARS));
}
