import { packJson, unpackJson } from "../packed-json.ts";
import type { RunDetail, StepDetail } from "./report-data.ts";

/**
 * What gives way, in this order, while a report is too large: the text of runs with no finding, then that of the
 * others. Timelines and findings always stay.
 */
const CUTS = [
  { hasFinding: false, chars: 160 },
  { hasFinding: false, chars: 60 },
  { hasFinding: true, chars: 160 },
  { hasFinding: false, chars: 0 },
  { hasFinding: true, chars: 60 },
  { hasFinding: true, chars: 0 },
];

export interface PackedDetail {
  hasFinding: boolean;
  /** A `RunDetail`. */
  packed: string;
}

/** Shortens the texts of as few runs as it takes for all to fit into `bytes`. */
export function shrinkToFit(details: PackedDetail[], bytes: number): void {
  let excess = details.reduce((sum, { packed }) => sum + packed.length, 0) - bytes;
  for (const { hasFinding, chars } of CUTS) {
    for (const detail of details.filter((other) => other.hasFinding === hasFinding)) {
      if (excess <= 0) return;
      const whole = unpackJson<RunDetail>(detail.packed);
      const steps = whole.steps.map((step) => shortenStep(step, chars));
      const shorter = packJson({ ...whole, steps, isShortened: true });
      if (shorter.length >= detail.packed.length) continue;
      excess -= detail.packed.length - shorter.length;
      detail.packed = shorter;
    }
  }
}

function shortenStep({ text, ...step }: StepDetail, chars: number): StepDetail {
  if (!text || chars === 0) return step;
  const calls = text.calls.map((call) => ({
    ...call,
    input: shorten(call.input, chars),
    // An error often names its cause last.
    output: call.output && shorten(call.output, chars, call.isError ? Math.round(0.6 * chars) : 0),
  }));
  // The calls say more about a step than the words beside them.
  const said = calls.length === 0 && text.said ? shorten(text.said, chars) : undefined;
  return { ...step, text: { ...text, said, calls } };
}

function shorten(text: string, chars: number, charsOfEnd = 0): string {
  if (text.length <= chars) return text;
  const [start, end] = [text.slice(0, chars - charsOfEnd - 1), text.slice(text.length - charsOfEnd)];
  return `${start}…${end}`.replace(/\p{Cs}/gu, "");
}
