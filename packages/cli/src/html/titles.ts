import { excerpt } from "@unloop/core/display";

const TITLE_CHARS = 200;
/** A shorter common start leaves room for what differs, even on a phone. */
const PREAMBLE_CHARS = 50;
/** A title begins at most this far before the first difference. */
const LEAD_CHARS = 40;

export interface Title {
  title: string;
  /** The start of the prompt, if the title skips it. */
  preamble?: string;
}

/** A title for each prompt. Where prompts begin alike, it starts at the line or sentence in which they part. */
export function titlesOf(prompts: string[]): Map<string, Title> {
  // Once sorted, the prompt that has the longest start in common with another is next to it.
  const sorted = [...new Set(prompts)].sort();
  return new Map(
    sorted.map((prompt, index) => {
      const shared = Math.max(commonStart(prompt, sorted[index - 1]), commonStart(prompt, sorted[index + 1]));
      const opening = excerpt(prompt, TITLE_CHARS);
      // A prompt that another merely continues has nothing of its own, and is known by its end.
      const start = shared < PREAMBLE_CHARS ? 0 : startOfSentence(prompt, Math.min(shared, prompt.length - 1));
      if (start < LEAD_CHARS) return [prompt, { title: opening }];
      return [prompt, { title: `… ${excerpt(prompt.slice(start), TITLE_CHARS)}`, preamble: opening }];
    }),
  );
}

function commonStart(prompt: string, other = ""): number {
  let length = 0;
  while (length < prompt.length && prompt[length] === other[length]) length++;
  return length;
}

/** Where the line or sentence around `position` starts, or a word shortly before it if that is too far back. */
function startOfSentence(prompt: string, position: number): number {
  const earliest = position - LEAD_CHARS;
  const lead = prompt.slice(earliest, position);
  const skipped = /^.*(?:\n|[.!?:] |[。！？：])/s.exec(lead) ?? /^\S* /.exec(lead);
  return earliest + (skipped?.[0].length ?? 0);
}
