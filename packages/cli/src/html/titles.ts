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

/**
 * A title for each prompt. What three prompts begin with is a preamble, and is skipped. Two that still begin alike may
 * be one task in two wordings, so each keeps a few words of that before it goes on to where they part.
 */
export function titlesOf(prompts: string[]): Map<string, Title> {
  const sorted = [...new Set(prompts)].sort();
  return new Map(
    sorted.map((prompt, index) => {
      // Once sorted, the prompts that have the longest start in common with this one are nearest to it.
      const shared = [-1, 1, -2, 2].map((offset) => commonStart(prompt, sorted[index + offset]));
      const [withOne = 0, withTwo = 0] = shared.sort((a, b) => b - a);
      const [start, parting] = [startAfter(prompt, withTwo), startAfter(prompt, withOne)];
      const pieces =
        parting - start < PREAMBLE_CHARS
          ? [excerpt(prompt.slice(start), TITLE_CHARS)]
          : [excerpt(prompt.slice(start), LEAD_CHARS), excerpt(prompt.slice(parting), TITLE_CHARS - LEAD_CHARS)];
      const title = (start > 0 ? ["…", ...pieces] : pieces).join(" ");
      const opening = excerpt(prompt, TITLE_CHARS);
      return [prompt, title === opening ? { title } : { title, preamble: opening }];
    }),
  );
}

function commonStart(prompt: string, other = ""): number {
  let length = 0;
  while (length < prompt.length && prompt[length] === other[length]) length++;
  return length;
}

/** The start of the line or sentence in which a shared start ends, or a word shortly before if that is too far back. */
function startAfter(prompt: string, sharedChars: number): number {
  if (sharedChars < PREAMBLE_CHARS) return 0;
  // A prompt that another merely continues has nothing of its own, and is known by its end.
  const position = Math.min(sharedChars, prompt.length - 1);
  const lead = prompt.slice(position - LEAD_CHARS, position);
  const skipped = /^.*(?:\n|[.!?:] |[。！？：])/s.exec(lead) ?? /^\S* /.exec(lead);
  const start = position - LEAD_CHARS + (skipped?.[0].length ?? 0);
  return start < LEAD_CHARS ? 0 : start;
}
