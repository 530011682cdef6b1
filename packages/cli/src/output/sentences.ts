import { excerpt, plainText } from "@unloop/core/display";
import manifest from "../../package.json" with { type: "json" };
import type { Loop, Reminders, ScannedFinding, ScannedRun } from "../scan/scanned-run.ts";
import { stepsIn } from "../scan/scanned-run.ts";
import { spendingOf } from "../spending.ts";
import type { Totals } from "../totals.ts";
import { count, describeDay, describeSpending, percent, whole } from "./figures.ts";

// What both the terminal and the HTML report say.

const ACTIONS = { remind: "Reminder", cut: "Cut", stop: "Stop", refuse: "Refusal" };
const CERTAINTIES = { proven: "Proven", suspected: "Suspected" };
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
  opencode: { host: "opencode 2", line: 'opencode plugin add "git+file://$UNLOOP#main::path:packages/opencode"' },
  "ai-sdk": {
    host: "the AI SDK",
    line: npmInstall("core", "ai-sdk"),
  },
  lang: { host: "LangChain", line: npmInstall("core", "langchain") },
  mastra: { host: "Mastra", line: npmInstall("core", "mastra") },
};
const INSTALL_MESSAGES = { host: "your own agent", line: npmInstall("core", "messages") };
/** Coding agents that have no adapter, and formats that do not say which host they came from. */
const FORMATS_WITH_NO_GUARD = ["codex", "gemini-cli", "copilot-cli", "cline", "atif", "opentelemetry"];

/** Such as "bash npm test (the same call, with the same result)". */
function whatHappened({ call, tools, why }: ScannedFinding): string {
  const subject = excerpt(call ?? tools.join(", "), CALL_CHARS);
  return subject ? `${subject} (${why})` : why;
}

/** Such as "Reminder" or "Suspected stop". */
function actionOf({ action, certainty }: ScannedFinding): string {
  return action === "stop" && certainty === "suspected" ? "Suspected stop" : ACTIONS[action];
}

export function findingSentence(finding: ScannedFinding): string {
  const action = actionOf(finding);
  const certainty = action === ACTIONS[finding.action] ? ` ${CERTAINTIES[finding.certainty]}.` : "";
  return `${action} at step ${finding.step}: ${whatHappened(finding)}.${certainty}`;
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
export function caveats({ spent, unpricedModels, unreadRuns, unreadFiles }: Totals): string[] {
  const sentences: string[] = [];
  if (unreadRuns > 0) {
    sentences.push(
      `The calls or results of ${count(unreadRuns, "run")} could not be read, so a loop there would be missed.`,
    );
  }
  if (unreadFiles > 0) sentences.push(`Some or all of ${count(unreadFiles, "file")} could not be read.`);
  if (spent.costIsEstimate) {
    sentences.push("~ marks an estimate at the API's list prices. A subscription is billed differently.");
  }
  if (unpricedModels.size > 0) {
    const names = [...unpricedModels].slice(0, MODELS_NAMED).map(plainText);
    const more = unpricedModels.size > MODELS_NAMED ? ` and ${unpricedModels.size - MODELS_NAMED} more` : "";
    sentences.push(
      `No price is known for ${names.join(", ")}${more}. The setting "prices" in unloop.json can give one.`,
    );
  }
  return sentences;
}

/** For the hosts whose runs looped with no guard on. */
export function installLines({ unguardedFormats }: Totals): { host: string; line: string }[] {
  const formats = [...unguardedFormats].filter((format) => !FORMATS_WITH_NO_GUARD.includes(format));
  // The names of a host's formats start alike, as "langchain" and "langgraph" do.
  const guards = formats.map((format) => Object.entries(INSTALL).find(([name]) => format.startsWith(name))?.[1]);
  return [...new Set(guards.map((guard) => guard ?? INSTALL_MESSAGES))];
}
