import { k } from "../k.ts";
import { hashCall } from "../signature/arguments.ts";
import type { Context, Evidence, SeenStep, Signal } from "./signal.ts";

/** With the default ladder: a reminder after 40 unchanged checks, and a stop after about 130. */
const WAIT_WEIGHT = 1 / 16;

export const repeat: Signal<"repeat"> = {
  name: "repeat",
  noticed: {
    en: (tools) => `The same call to ${tools} keeps being made, and it brings nothing new`,
    zh: (tools) => `对 ${tools} 的同一调用反复出现，却没有带来新信息`,
  },

  call({ signature, replayOf, waiting }, { memory, settings }) {
    if (replayOf === 0 || !settings.compareResults) return undefined;
    if (waiting) return { weight: WAIT_WEIGHT, patient: true };
    if (replayOf >= memory.lastNewStep) return { weight: 1 };
    const failed = signature.failure !== undefined;
    if (replayOf < memory.lastChangeStep)
      return { weight: failed ? k("failAfterChange", 0.5) : k("afterChange", 0.25) };
    if (failed) return { weight: k("failAfterRead", 0.75) };
    return { weight: signature.body.length < 80 ? k("ackAfterRead", 0.25) : k("afterRead", 0.5) };
  },

  step(step, context, soFar) {
    return context.settings.compareResults ? copies(step, soFar) : streak(step, context);
  },
};

/** Many copies of a call in one step count one by one, if they are most of the step. */
function copies({ calls }: SeenStep, soFar: Evidence | undefined): Evidence | undefined {
  if (calls.length < 3 || soFar?.patient) return undefined;
  const counts = new Map<number, number>();
  let most = 0;
  for (const { signature } of calls) {
    const count = (counts.get(signature.replay) ?? 0) + 1;
    counts.set(signature.replay, count);
    most = Math.max(most, count);
  }
  return most >= 3 && 2 * counts.size <= calls.length ? { weight: most - 1 + (soFar?.weight ?? 0) } : undefined;
}

function streak({ calls }: SeenStep, { memory, settings }: Context): Evidence | undefined {
  for (const { signature } of calls) {
    const { tool, input, entries, call } = signature;
    const identity = settings.forTool(tool)?.ignoreArguments ? call : hashCall(tool, [["", input ?? entries]]);
    memory.streak = identity === memory.streakCall ? memory.streak + 1 : 1;
    memory.streakCall = identity;
  }
  return calls.length > 0 && memory.streak > 1 ? { weight: 1, count: memory.streak, exact: true } : undefined;
}
