import { hashCall } from "../signature/arguments.ts";
import { isAcknowledgement } from "../signature/call.ts";
import type { Context, Evidence, SeenStep, Signal } from "./signal.ts";
import { WEIGHT } from "./weight.ts";

export const repeat: Signal<"repeat"> = {
  name: "repeat",
  noticed: {
    en: (tools) => `Calls to ${tools} keep being repeated and bring nothing new`,
    zh: (tools) => `对 ${tools} 的调用不断重复，没有带来新信息`,
  },

  call({ signature, replayOf }, { memory, settings }) {
    if (replayOf === 0 || !settings.compareResults) return undefined;
    const failed = signature.failure !== undefined;
    if (replayOf < memory.lastChangeStep) return { weight: failed ? WEIGHT.possible : WEIGHT.faint };
    if (failed || replayOf >= memory.lastNewStep) return { weight: WEIGHT.certain };
    return { weight: isAcknowledgement(signature) ? WEIGHT.faint : WEIGHT.possible };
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
  return calls.length > 0 && memory.streak > 1
    ? { weight: WEIGHT.certain, count: memory.streak, exact: true }
    : undefined;
}
