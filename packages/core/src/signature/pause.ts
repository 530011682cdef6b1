import { type Argument, textWithRole } from "./arguments.ts";
import type { ToolName } from "./names.ts";
import { PAUSING_COMMAND, SECONDS_BY_UNIT, WAITING_VERBS } from "./vocabulary.ts";

/** Whether a call lets time pass on purpose. A brief pause is too short for a job to get anywhere. */
export type Pause = "real" | "brief" | "none";

const REAL_PAUSE_SECONDS = 5;

export function pauseOf(tool: ToolName, args: Argument[]): Pause {
  if (PAUSING_COMMAND.test(textWithRole(args, "command") ?? "")) return "real";
  const durations = args.filter(({ name }) => name.roles.has("duration"));
  const seconds = durations.map(secondsOf).filter((value) => value >= 0);
  if (seconds.some((value) => value >= REAL_PAUSE_SECONDS)) return "real";
  const action = textWithRole(args, "action")?.toLowerCase() ?? "";
  const isWaitTool =
    action === "poll" || WAITING_VERBS.has(action) || tool.words.some((word) => WAITING_VERBS.has(word));
  // A tool that takes nothing but a duration is a wait tool, whatever it is called.
  if (isWaitTool || (seconds.length === 1 && args.length === 1 && args[0]?.name.words.length === 1))
    return seconds.length > 0 ? "brief" : "real";
  return durations.some(({ value }) => value === true) ? "real" : "none";
}

/** The unit may stand in the value, as in "2m", or end the name, as in `wait_ms`. `NaN` if the value is no duration. */
function secondsOf({ name, text }: Argument): number {
  const [, amount, unitInValue] = /^([\d.]{1,12}) ?([a-z]{0,12})$/i.exec(text) ?? [];
  const unit = unitInValue?.toLowerCase() || (name.words.at(-1) ?? "");
  return Number(amount) * (SECONDS_BY_UNIT.get(unit) ?? 1);
}
