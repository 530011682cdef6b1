import type { CallSignature } from "./call.ts";
import { edgesOf } from "./edges.ts";
import { failureKind } from "./failure.ts";

const WAIT_TOOL = /(?:^|[^a-z])(?:a?wait|sleep|delay|pause)(?![a-z])|[a-z](?=Wait|Sleep)/;
const WAIT_ACTION = /^(?:wait|sleep|poll)$/i;
const WAIT_COMMAND = /(?:^|[\s;&|("'.])(?:sleep[ (]+[\d$.]|start-sleep\b|wait(?: |$))|--(?:wait|watch)\b/i;
const WAIT_ARGUMENT = /^(?:wait|sleep|delay|block|yield)/i;

/** Whether the call lets time pass on purpose. */
export function sleeps(tool: string, entries: [string, unknown][]): boolean {
  return (
    WAIT_TOOL.test(tool) ||
    entries.some(([name, value]) => {
      if (typeof value !== "string") return Boolean(value) && WAIT_ARGUMENT.test(name);
      return /^(?:command|cmd|script|code|)$/.test(name) ? WAIT_COMMAND.test(value) : WAIT_ACTION.test(value);
    })
  );
}

const BUSY = "running|pending|queued|in.progress|processing|building|starting|waiting|deploying|provisioning";
/** Durations are masked as noise, so a result that only counts down looks unchanged. */
const COUNTDOWN =
  /\d(?: ?s(?:ec(?:ond)?s?)?|:\d\d) (?:remaining|left|to go)|\b(?:eta|remaining)\W{1,3}\d{1,9}(?::\d| ?[ms])/.source;
const STILL_RUNNING = new RegExp(
  `\\b(?:still|is|currently) (?:${BUSY}|working)\\b|\\b(?:status|state|phase)\\W{1,4}(?:${BUSY})\\b|\\bin progress\\b|(?<!not |n't |longer )\\brunning\\W{0,4}$|${COUNTDOWN}|\\bno new output\\b|\\bnot (?:yet )?(?:ready|finished|done|complete)\\b|运行中|进行中|排队中|仍在`,
  "i",
);
const ENDED =
  /\b(?:failed|failure|crash\w*|killed|cancell?ed|aborted|terminated|errored|dead)\b(?!\W{1,3}0| to )|no new output\W+\w+ exited/i;
const NONE_FAILED = /\b0 failed/gi;
/** A service that is starting, a limit that will reset, a file that a job has yet to write. */
const PASSING_FAILURES: unknown[] = ["network", "rateLimit", "missingFile"];
/** A status stands at the start or the end of an output. */
const EDGE_CHARS = 300;

export function saysStillRunning(body: string): boolean {
  return STILL_RUNNING.test(edgesOf(body, EDGE_CHARS));
}

/** Whether time alone may change this result. `afterSleep`: the agent has just let time pass on purpose. */
export function isWorthWaitingFor({ text, body, failure, edit }: CallSignature, afterSleep: boolean): boolean {
  if (edit || ENDED.test(text.slice(-EDGE_CHARS).replace(NONE_FAILED, ""))) return false;
  if (saysStillRunning(body)) return true;
  return afterSleep && (failure === undefined || PASSING_FAILURES.includes(failureKind(edgesOf(body, EDGE_CHARS))));
}
