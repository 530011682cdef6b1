import { excerpt, plainText } from "@unloop/core/display";
import manifest from "../../package.json" with { type: "json" };
import type { Loop, Reminders, ScannedFinding, ScannedRun } from "../scan/scanned-run.ts";
import { stepsIn } from "../scan/scanned-run.ts";
import { spendingOf } from "../spending.ts";
import type { Totals } from "../totals.ts";
import { count, describeDay, describeSpending, percent, whole } from "./figures.ts";

// What both the terminal and the HTML report say.

const ACTIONS = { remind: "Reminder", cut: "Cut", stop: "Stop", refuse: "Refusal" };
const MODELS_NAMED = 3;
const CALL_CHARS = 100;

function npmInstall(...names: string[]): string {
  return `npm install ${names.map((name) => `$UNLOOP/tarballs/unloop-${name}-${manifest.version}.tgz`).join(" ")}`;
}

/** How to turn the guard on, by the format that a host saves. The packages are not on npm yet, so these use a clone. */
const INSTALL: Record<string, { host: string; line: string }> = {
  pi: { host: "Pi", line: "pi install $UNLOOP" },
  "claude-code": {
    host: "Claude Code",
    line: "claude plugin marketplace add $UNLOOP && claude plugin install unloop@unloop",
  },
  "ai-sdk": {
    host: "the AI SDK",
    line: npmInstall("core", "ai-sdk"),
  },
  langchain: {
    host: "LangChain",
    line: npmInstall("core", "langchain"),
  },
};
const INSTALL_CORE = { host: "your own agent", line: npmInstall("core") };

/** Such as "bash npm test (the same call, with the same result)". */
export function whatHappened({ call, tools, why }: ScannedFinding): string {
  const subject = excerpt(call ?? tools.join(", "), CALL_CHARS);
  return subject ? `${subject} (${why})` : why;
}

export function findingSentence(finding: ScannedFinding): string {
  return `${ACTIONS[finding.action]} at step ${finding.step}: ${whatHappened(finding)}.`;
}

export function loopSentence(loop: Loop, run: ScannedRun): string {
  const place = loop.from === loop.to ? `at step ${loop.to}` : `from step ${loop.from} to ${loop.to}`;
  return `Loop ${place}: ${describeSpending(spendingOf(stepsIn(run, loop)))}.`;
}

export function remindersSentences({ recorded, recovered }: Reminders): string[] {
  return recorded > 0 ? [`Recovered after ${recovered} of ${count(recorded, "recorded reminder")}.`] : [];
}

/** Such as "Scanned 5 runs (3 pi, 2 codex) from 2026-01-24 to 2026-01-31: 90 steps." */
export function scannedSentence({ runs, runsByFormat, firstTime, lastTime, spent }: Totals): string {
  const formats = [...runsByFormat].map(([format, own]) => (own === runs ? format : `${whole(own)} ${format}`));
  const [first, last] = [firstTime, lastTime].map(describeDay);
  const period = !Number.isFinite(firstTime) ? "" : first === last ? ` on ${first}` : ` from ${first} to ${last}`;
  return `Scanned ${count(runs, "run")} (${formats.join(", ")})${period}: ${describeSpending(spent)}.`;
}

export function repeatedWorkSentence({ repeated, spent }: Totals): string {
  return `Repeated work: ${describeSpending(repeated)} (${percent(repeated.steps, spent.steps)} of all steps).`;
}

/** What the figures leave out or only estimate. */
export function caveats({ spent, unpricedModels, runsWithNoCalls }: Totals): string[] {
  const sentences: string[] = [];
  if (runsWithNoCalls > 0) {
    sentences.push(
      `No call could be read in ${count(runsWithNoCalls, "run")}, so a loop of calls there would be missed.`,
    );
  }
  if (spent.costIsEstimate) {
    sentences.push("~ marks an estimate at the API's list prices. A subscription is billed differently.");
  }
  if (unpricedModels.size > 0) {
    const names = [...unpricedModels].slice(0, MODELS_NAMED).map(plainText);
    const more = unpricedModels.size > MODELS_NAMED ? ` and ${unpricedModels.size - MODELS_NAMED} more` : "";
    sentences.push(
      `No price is known for ${names.join(", ")}${more}${spent.cost ? ", so dollars leave that out" : ""}.`,
    );
  }
  return sentences;
}

/** For the hosts whose runs looped with no guard on. Codex has no way for a guard to stop a run. */
export function installLines({ unguardedFormats }: Totals): { host: string; line: string }[] {
  const formats = [...unguardedFormats].filter((format) => format !== "codex");
  // A host's second format is named after its first, as "ai-sdk-ui" is.
  const guards = formats.map((format) => Object.entries(INSTALL).find(([name]) => format.startsWith(name))?.[1]);
  return [...new Set(guards.map((guard) => guard ?? INSTALL_CORE))];
}
