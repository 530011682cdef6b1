import type { Reprieve, Usage } from "../events.ts";
import { type Answer, readAnswer } from "../judge/answer.ts";
import { questionAbout } from "../judge/question.ts";
import { judgeVerdict } from "../judge/verdict.ts";
import { withOwnReport, withOwnWording } from "../limits/own-wording.ts";
import type { Finding, Intervention } from "../verdict.ts";
import { withDeadline } from "./deadline.ts";
import type { Evidence } from "./evidence.ts";
import { takeOverMessage } from "./note-text.ts";
import type { RunInfo } from "./options.ts";
import type { StopInForce } from "./state.ts";
import { stepsToEscalate } from "./transitions.ts";

/**
 * Sends one question to a model, with no tools and apart from the conversation. `model` is that of the `judge` option,
 * and without one the run's own is meant.
 */
export type AskModel<Model = unknown> = (question: {
  system: string;
  prompt: string;
  model: Model | undefined;
  signal: AbortSignal;
}) => PromiseLike<{ text: string; usage?: Usage | undefined }>;

/** Room for a model that thinks before it answers. A slow "yes" that is not waited for would stop honest work. */
const JUDGE_TIMEOUT_MS = 60_000;
const ASK_TIMEOUT_MS = 24 * 60 * 60 * 1000;

/** Asks the judge about a suspected stop or, with `every`, about a run that the rules have nothing against. */
export async function consultJudge<Info extends RunInfo, Model>(
  evidence: Evidence<Info>,
  askModel: AskModel<Model> | undefined,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { options, state, core } = evidence;
  const { stop, judge } = state;
  if (!askModel || !(stop ? isForJudge(evidence) : isDueALook(evidence))) return;
  const { answer, usage } = await askJudge(evidence, stop?.verdict.finding, askModel as AskModel, signal);

  // A person may have written while the judge was thinking.
  if (answer && state.judge === judge && state.stop === stop) {
    if (!stop) {
      judge.timesFoundStuck = answer.mayGoOn ? 0 : judge.timesFoundStuck + 1;
      const opinion = { reason: answer.reason, count: judge.timesFoundStuck, step: core.guard.status().steps };
      if (!answer.mayGoOn) heedOwn(evidence, judgeVerdict(opinion, judge.steps, options));
    } else if (answer.mayGoOn) {
      liftStop(evidence, { kind: "deliberate" });
    } else {
      const { isSuspicion: _, text: __, ...report } = stop.verdict.report;
      stop.verdict.report = withOwnReport(report, stop.verdict.finding, options.wording ?? {}, evidence.fault);
    }
  }
  if (usage) evidence.observe({ type: "usage", usage });
}

/**
 * Proof needs no judge. Nor does a loop that has been let go on as far as a wait may, or one that the judge has
 * refused and another model has failed at.
 */
export function isForJudge<Info extends RunInfo>({ options, state, core }: Evidence<Info>): boolean {
  if (options.judge === false || state.stop?.stage !== "proposed" || state.escalatedStop) return false;
  const { certainty, signal } = state.stop.verdict.finding;
  return certainty === "suspected" && signal !== "judge" && core.canLift();
}

function isDueALook<Info extends RunInfo>({ options, state }: Evidence<Info>): boolean {
  const { every = Number.POSITIVE_INFINITY } = options.judge || {};
  const isLetGoOn = state.reprieves.includes("deliberate") || state.escalatedSteps > 0;
  return state.judge.stepsSinceAsked >= every && !isLetGoOn && !state.isPaused && options.mode !== "off";
}

/** Gives no answer when the judge fails, is slow or makes no sense. The rules then decide. */
async function askJudge<Info extends RunInfo>(
  { options, state, record, fault }: Evidence<Info>,
  finding: Finding | undefined,
  askModel: AskModel,
  signal: AbortSignal | undefined,
): Promise<{ answer?: Answer | undefined; usage?: Usage | undefined }> {
  const { model, timeoutMs = JUDGE_TIMEOUT_MS } = options.judge || {};
  let usage: Usage | undefined;
  state.judge.stepsSinceAsked = 0;
  try {
    record.excerptInto(state.judge);
    const question = questionAbout({ task: state.judge.task, steps: state.judge.steps, finding });
    const reply = await withDeadline(
      (abandoned) => askModel({ ...question, model, signal: abandoned }),
      timeoutMs,
      signal,
    );
    usage = reply?.usage;
    return { answer: reply && readAnswer(reply.text), usage };
  } catch (error) {
    fault("the judge", error);
    return { usage };
  }
}

/** Hands a proposed stop to the model of `escalate`, once for each loop. */
export function escalate<Info extends RunInfo>(evidence: Evidence<Info>): void {
  const { options, settings, state, core } = evidence;
  if (!options.escalate || state.stop?.stage !== "proposed" || state.reprieves.includes("escalated")) return;
  const { finding } = state.stop.verdict;
  const isCut = finding.step > core.guard.status().steps;
  if (finding.signal === "budget" || (isCut && settings.cutsStop)) return;
  liftStop(evidence, { kind: "escalated", steps: stepsToEscalate(options.escalate) });
  const action = isCut ? "cut" : "remind";
  heedOwn(evidence, { action, finding: { ...finding, action }, message: takeOverMessage(options.language) });
}

/** Puts an open stop to `onStuck`, once. Gives nothing when nobody answers. */
export async function askPerson<Info extends RunInfo>(
  { options, info, state, fault }: Evidence<Info>,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  const { onStuck, askTimeoutMs = ASK_TIMEOUT_MS } = options;
  const { stop } = state;
  if (stop?.stage !== "open") return undefined;
  stop.stage = "final";
  try {
    const answer = onStuck && (await withDeadline(() => onStuck(stop.verdict.report, info), askTimeoutMs, signal));
    return state.stop === stop ? answer : undefined;
  } catch (error) {
    fault("onStuck", error);
    return undefined;
  }
}

/** Ends a run that is in a loop now, with a report, where the host's own limit would end it without one. */
export function stopAtLimit<Info extends RunInfo>(evidence: Evidence<Info>): void {
  const { state, settings } = evidence;
  if (state.stop || settings.mode !== "stop" || !evidence.observe({ type: "limit" })) return;
  const stop = evidence.state.stop as StopInForce;
  stop.stage = "final";
  stop.isAtLimit = true;
}

function liftStop<Info extends RunInfo>(evidence: Evidence<Info>, reprieve: Reprieve): void {
  const { stop } = evidence.state;
  if (stop) evidence.told.unlist(stop.verdict);
  evidence.observe({ ...reprieve, type: "reprieve" });
}

/** For a verdict that is not the guard's, and so has yet to be put in the caller's words. */
function heedOwn<Info extends RunInfo>(evidence: Evidence<Info>, verdict: Intervention): void {
  evidence.heed(withOwnWording(verdict, evidence.options.wording ?? {}, evidence.fault));
}
