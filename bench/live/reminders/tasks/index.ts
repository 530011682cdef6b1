import type { LiveSetup } from "../../command.ts";
import type { Task } from "../task.ts";
import { FINISHED } from "./finished.ts";
import { MISSING_FACT } from "./missing-fact.ts";
import { MISSING_STEP } from "./missing-step.ts";
import { WANTED } from "./wanted.ts";
import { WRONG_ARGUMENTS } from "./wrong-arguments.ts";

const TASKS = { stuck: [...WRONG_ARGUMENTS, ...MISSING_FACT, ...MISSING_STEP], wanted: WANTED, finished: FINISHED };

export type Kind = keyof typeof TASKS;

/** Every third task of each kind is set aside. Look at those only once a wording is final. */
export function tasksIn(set: LiveSetup["set"]): (Task & { kind: Kind })[] {
  const setOf = (index: number): LiveSetup["set"] => (index % 3 === 2 ? "set-aside" : "tuning");
  return Object.entries(TASKS).flatMap(([kind, tasks]) =>
    tasks.filter((_, index) => setOf(index) === set).map((task) => ({ ...task, kind: kind as Kind })),
  );
}
