// Does a reminder get a run moving, and leave wanted repetition alone? The same recorded loops under four arms.
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withLiveModel } from "../command.ts";
import { runTask } from "./agent.ts";
import { ARMS } from "./arms.ts";
import { summarize, type Trial } from "./summary.ts";
import { tasksIn } from "./tasks/index.ts";

await withLiveModel({ script: "bench:live" }, async ({ model, modelName, out, set }) => {
  const trials: Trial[] = [];
  const path = join(out, `reminders-${set}.jsonl`);
  writeFileSync(path, "");
  for (const task of tasksIn(set)) {
    // A task's arms share the start of their prompt, which a server can then take from its cache.
    for (const arm of ARMS) {
      const trial = { task: task.name, kind: task.kind, arm: arm.name, ...(await runTask(task, arm, model)) };
      trials.push(trial);
      appendFileSync(path, `${JSON.stringify(trial)}\n`);
      console.error(`${task.name}, ${arm.name}: ${trial.isSolved ? "solved" : "not solved"}`);
    }
  }
  console.log(`${modelName}, ${set} tasks\n\n${summarize(trials)}\n\nEvery transcript is in ${path}`);
});
