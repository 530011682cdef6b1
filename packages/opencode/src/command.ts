import type { Session } from "./session.ts";

export const DESCRIPTION = "/unloop shows the loop guard's state, /unloop off pauses it, and /unloop on resumes it.";

const CHANGES = new Map(Object.entries({ off: "pause", pause: "pause", on: "resume", resume: "resume" } as const));

/** Carries out `/unloop`, and shows the person the answer. */
export async function runCommand(session: Session, argument: string): Promise<void> {
  const word = argument.trim().toLowerCase();
  const change = CHANGES.get(word);
  // Either change clears the evidence, so `/unloop on` must do nothing to a guard that is on.
  if (change && session.run.isPaused !== (change === "pause")) {
    session.run.add({ type: change });
    await session.save();
  }
  session.place.notify("answer", word && !change ? DESCRIPTION : describeState(session));
}

function describeState({ run, settings: { options, sources, problems }, record, warnings }: Session): string {
  const state = run.isPaused ? "Paused in this session, until /unloop on" : `Mode: ${options.mode ?? "stop"}`;
  return [
    `${state}. Steps seen: ${run.status().steps}. Settings: ${sources.join(", ") || "the defaults"}.`,
    ...new Set([...problems, ...warnings]),
    record.lastReport ? `The last report:\n${record.lastReport}` : "There is no report.",
  ].join("\n\n");
}
