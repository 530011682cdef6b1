import { plainText } from "@unloop/core/display";
import { projectName } from "../scan/project.ts";
import { findingsOf, type Loop, modelOf, remindersOf, type ScannedRun, startOf } from "../scan/scanned-run.ts";
import { spendingOf } from "../spending.ts";
import { count, describeSpending, describeTime } from "./figures.ts";
import { plainName } from "./plain-name.ts";
import { findingSentence, loopSentence, remindersSentences } from "./sentences.ts";
import { clip, type Terminal } from "./terminal.ts";
import { timeline } from "./timeline.ts";

const INDENT = "  ";
const PROMPT_COLUMNS = 100;
const LOOPS_LISTED = 3;

/** Which run it is, its timeline, and its longest loops. */
export function summaryLines(run: ScannedRun, terminal: Terminal): string[] {
  const start = startOf(run);
  const facts = [start && describeTime(start), run.project && projectName(run.project), modelOf(run)];
  const heading = facts.flatMap((fact) => (fact ? plainName(fact) : [])).join("  ");
  const prompt = run.prompt && clip(`${INDENT}"${plainText(run.prompt)}"`, Math.min(terminal.width, PROMPT_COLUMNS));
  const copied = run.copiedSteps > 0 ? `, after ${count(run.copiedSteps, "copied step")}` : "";
  const source = run.id === run.file || !run.file ? run.format : `${run.format}, ${plainName(run.file)}`;
  const size = `${describeSpending(spendingOf(run.steps))}${copied} (${source})`;
  const id = plainName(run.id);

  return [
    ...terminal.wrap(terminal.paint("bold", heading || id)),
    ...(prompt ? [prompt] : []),
    timeline(run.steps, terminal, INDENT),
    ...[...loopSentences(run), ...remindersSentences(remindersOf(run))].flatMap((line) => terminal.wrap(line, INDENT)),
    ...terminal.wrap(terminal.paint("dim", `Run ${id}: ${size}`), INDENT),
  ];
}

function loopSentences(run: ScannedRun): string[] {
  const lastFinding = findingsOf(run).at(-1);
  if (run.loops.length === 0 && lastFinding) return [findingSentence(lastFinding)];
  if (run.loops.length === 0) return [run.unread ? `A loop could be missed: ${run.unread}.` : "No findings."];
  const length = ({ from, to }: Loop): number => to - from;
  const longest = run.loops.toSorted((a, b) => length(b) - length(a)).slice(0, LOOPS_LISTED);
  const listed = run.loops.filter((loop) => longest.includes(loop));
  const sentences = listed.flatMap((loop) => [findingSentence(loop.finding), loopSentence(loop, run)]);
  const others = run.loops.length - listed.length;
  return others > 0 ? [...sentences, `And ${count(others, "shorter loop")}.`] : sentences;
}
