import type { Reprieve } from "../events.ts";
import { withOwnWording } from "../limits/own-wording.ts";
import { withDeadline } from "../run/deadline.ts";
import type { Decision } from "../run/decision.ts";
import type { AdapterOptions, RunInfo } from "../run/options.ts";
import type { Finding, Intervention } from "../verdict.ts";
import { JUDGE_TIMEOUT_MS, judgeVerdict, type Opinion, questionAbout, readOpinion } from "./judge.ts";
import type { Outcome } from "./outcome.ts";
import { ASK_TIMEOUT_MS, type OpenRun, readDecision } from "./run.ts";
import type { AskPerson, ConversationSetup } from "./setup.ts";
import type { ConversationState } from "./state.ts";
import { afterDecision, afterReprieve, holdReminder, stepsToEscalate, takeOverMessage } from "./transitions.ts";

export interface ConversationParts<Run extends RunInfo> {
  options: AdapterOptions<Run>;
  setup: ConversationSetup<Run>;
  run: OpenRun;
  state: ConversationState;
  outcome: Outcome;
}

// What becomes of a verdict. A stop that the rules propose is put to the judge, then to the model of `escalate`, then
// to a person. Each may lift it, and `onVerdict` hears of it only once it has come as far as the person.

/** Returns the verdict as it is carried out: a stop that was escalated comes back as a reminder. */
export function heed<Run extends RunInfo>(parts: ConversationParts<Run>, verdict: Intervention): Intervention {
  const { options, state, outcome } = parts;
  if (options.mode === "observe") {
    outcome.tellObserved(verdict);
  } else if (verdict.action === "stop") {
    state.stop = { verdict, stage: "proposed", isTold: outcome.isMuted };
    // In a replay, the events that follow say what became of the stop.
    if (!outcome.isMuted && !isForJudge(parts, verdict.finding)) return escalateOrConfirm(parts) ?? verdict;
  } else {
    holdReminder(state, verdict.message);
    outcome.tell(verdict);
  }
  return verdict;
}

/** For a verdict that is not the guard's, and so has yet to be put in the caller's words. */
function heedOwn<Run extends RunInfo>(parts: ConversationParts<Run>, verdict: Intervention): Intervention {
  return heed(parts, withOwnWording(verdict, parts.options.wording ?? {}, parts.run.fault));
}

/**
 * For a proposed stop that the judge has let stand. Returns the reminder for the model that takes over, if one does.
 */
export function escalateOrConfirm<Run extends RunInfo>(parts: ConversationParts<Run>): Intervention | undefined {
  const { options, setup, run, state } = parts;
  if (state.stop?.stage !== "proposed") return undefined;
  const { finding } = state.stop.verdict;
  const isCut = finding.step > run.status().steps;
  const canGoOn = finding.signal !== "budget" && !(isCut && setup.cutsStop);
  if (options.escalate && canGoOn && !state.reprieves.includes("escalated")) {
    liftStop(parts, { kind: "escalated", steps: stepsToEscalate(options) });
    const action = isCut ? "cut" : "remind";
    return heedOwn(parts, { action, finding: { ...finding, action }, message: takeOverMessage(options.language) });
  }
  state.stop.stage = "open";
  tellStop(parts);
  return undefined;
}

/** `proposeStop` gives the guard's stop for the present loop, if the run is in one. */
export function stopAtLimit<Run extends RunInfo>(
  parts: ConversationParts<Run>,
  proposeStop: () => Intervention | undefined,
): void {
  const { options, state } = parts;
  if (!state.stop && (options.mode ?? "stop") === "stop") {
    const verdict = proposeStop();
    if (verdict?.action === "stop") state.stop = { verdict, stage: "proposed", isTold: false };
  }
  if (state.stop?.stage === "proposed" || state.stop?.stage === "open") state.stop.stage = "final";
  tellStop(parts);
}

export function tellStop({ state: { stop }, outcome }: Pick<ConversationParts<RunInfo>, "state" | "outcome">): void {
  if (!stop || stop.isTold) return;
  stop.isTold = true;
  outcome.tell(stop.verdict);
}

/** Asks the judge about a proposed stop or, with `every`, about a run that the rules have nothing against. */
export async function consultJudge<Run extends RunInfo>(parts: ConversationParts<Run>): Promise<void> {
  const { options, run, state } = parts;
  const { stop, judge } = state;
  if (stop?.stage === "proposed" && isForJudge(parts, stop.verdict.finding)) {
    const opinion = await askJudge(parts);
    if (opinion?.isStuck === false && state.stop === stop) liftStop(parts, { kind: "deliberate" });
    return;
  }

  const isDue = judge.stepsSinceAsked >= ((options.judge || undefined)?.every ?? Number.POSITIVE_INFINITY);
  if (!isDue || stop || state.reprieves.includes("deliberate") || state.escalatedSteps > 0) return;
  const opinion = await askJudge(parts);
  // A person may have written, or the rules have stopped the run, while the judge was thinking.
  if (!opinion || state.judge !== judge || state.stop) return;
  judge.timesFoundStuck = opinion.isStuck ? judge.timesFoundStuck + 1 : 0;
  if (!opinion.isStuck) return;
  const suspicion = { reason: opinion.reason, count: judge.timesFoundStuck, step: run.status().steps };
  heedOwn(parts, judgeVerdict(suspicion, judge.steps, options));
}

/** Puts an open stop to a person, once. Gives nothing when there is none, or nobody answers. */
export async function askPerson<Run extends RunInfo>(
  parts: ConversationParts<Run>,
  ask: AskPerson<Run> | undefined,
): Promise<Decision | undefined> {
  const { options, setup, run, state } = parts;
  const { stop } = state;
  if (stop?.stage !== "open") return undefined;
  stop.stage = "final";
  if (!ask) return undefined;
  try {
    const timeoutMs = options.askTimeoutMs ?? ASK_TIMEOUT_MS;
    const answer = await withDeadline(() => ask(stop.verdict.report, setup.info), timeoutMs, setup.signal);
    return answer === undefined || state.stop !== stop ? undefined : await applyAnswer(parts, answer);
  } catch (error) {
    run.fault("onStuck", error);
    return undefined;
  }
}

export function applyAnswer<Run extends RunInfo>(parts: ConversationParts<Run>, answer: unknown): Promise<Decision> {
  afterDecision(parts.state, readDecision(answer) ?? { choice: "stop" }, parts.options);
  return parts.run.decide(answer);
}

function liftStop<Run extends RunInfo>({ run, state, outcome }: ConversationParts<Run>, reprieve: Reprieve): void {
  if (state.stop) outcome.unlist(state.stop.verdict.finding);
  run.observe({ ...reprieve, type: "reprieve" });
  afterReprieve(state, reprieve);
}

/**
 * The judge reads calls, so it has nothing to say of text that runs away. Nor can it lift a limit that the caller set.
 */
function isForJudge<Run extends RunInfo>({ options, setup, state }: ConversationParts<Run>, finding: Finding): boolean {
  const isOpenToDoubt = finding.tools.length > 0 && !["budget", "duplicate", "judge"].includes(finding.signal);
  return Boolean(options.judge && setup.askModel) && isOpenToDoubt && state.reprieves.length === 0;
}

/** Gives nothing when the judge fails, is slow or makes no sense. The rules then decide. */
async function askJudge<Run extends RunInfo>(parts: ConversationParts<Run>): Promise<Opinion | undefined> {
  const { options, setup, run, state } = parts;
  const { askModel } = setup;
  state.judge.stepsSinceAsked = 0;
  if (!askModel) return undefined;
  try {
    const question = questionAbout(state.judge.task, state.judge.steps);
    const timeoutMs = (options.judge || undefined)?.timeoutMs ?? JUDGE_TIMEOUT_MS;
    const answer = await withDeadline((signal) => askModel({ ...question, signal }), timeoutMs, setup.signal);
    return answer === undefined ? undefined : readOpinion(answer);
  } catch (error) {
    run.fault("the judge", error);
    return undefined;
  }
}
