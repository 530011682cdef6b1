import type { ReasonWording } from "../signals/signal.ts";

/** What the guard tells the model. The wording of each reason stands in the signal's own file. */
export interface Wording {
  /** A sentence, given without its full stop, with how often it has happened if that is known. */
  sentence(noticed: string, times?: number): string;
  list(items: string[]): string;
  join(sentences: string[]): string;
  /** What was noticed, for a reason that has no wording of its own. */
  nothingNew: string;
  custom(name: string): ReasonWording;
  judge: ReasonWording;
  someTool: string;
}
