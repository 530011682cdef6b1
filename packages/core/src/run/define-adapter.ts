import type { AdapterOptions, RunInfo } from "./options.ts";
import { Run } from "./run.ts";
import type { RunSetup, Translation } from "./setup.ts";

export interface Adapter<Message> {
  /** `options` must have come from `checkOptions`, `parseSettings` or `readSettings`. */
  start<Info extends RunInfo = RunInfo, Model = unknown>(
    options: AdapterOptions<Info, Model>,
    setup?: RunSetup<Info, Model>,
  ): Run<Message, Info, Model>;
}

/** A host that sends events in place of lists needs no translation. */
export function defineAdapter<Message = never>(
  translation: Translation<Message> = { read: () => [] },
): Adapter<Message> {
  return { start: (options, setup = {}) => new Run(translation, options, setup) };
}
