import type { LoopGuardResult } from "@unloop/core";
import type { LanguageModel, ModelMessage } from "ai";
import { GuardedCall, type Step } from "./call.ts";
import { isWorkflowStep, prepareRequest } from "./model.ts";
import { type LoopGuardOptions, readOptions } from "./options.ts";
import { withNewNotes } from "./prompt.ts";
import { canForbidCalls, type Message } from "./provider.ts";
import { readMessage } from "./read.ts";

/** Hooks never see the call's tools or its signal, and can wait only inside a request, which these options outlast. */
const NEED_THE_CALL = ["maxIdentical", "onStuck", "askTimeoutMs", "store", "scope", "isInterrupt"] as const;
const WHY_NOT = "hooks cannot wait between steps or reach the call's tools; use withLoopGuard";
const NEEDS_MODEL = "it needs the prepareStep hook, in generateText, streamText or ToolLoopAgent";

export type LoopGuardHooksOptions<Context = unknown> = Omit<
  LoopGuardOptions<Context, undefined>,
  (typeof NEED_THE_CALL)[number]
>;

// The types name none of the SDK's, whose type parameters differ between `ai` 6, `ai` 7 and `WorkflowAgent`.
interface StepToPrepare {
  model: unknown;
  steps: readonly unknown[];
  messages: readonly unknown[];
}

/** Each is synchronous, never throws, and works without the others. */
export interface LoopGuardHooks {
  /** Judges a finished step, and tells `onVerdict`. It is the only hook that sees a run's final step. */
  onStepFinish(step: object): void;
  /** The same function, under the name that `ai` 7 prefers. */
  onStepEnd(step: object): void;
  /** Reads earlier calls from the messages, reminds the model, asks the judge, and after a stop asks for the answer so far. */
  prepareStep<Given extends StepToPrepare>(
    step: Given,
  ): { model?: Given["model"]; messages?: Given["messages"]; toolChoice?: "auto" | "none" };
  /** Ends a stopped run. It replaces the SDK's default limit, so give it beside one of your own. */
  stopWhen(state: { steps: readonly unknown[] }): boolean;
  /** As `result.loopGuard`, for the latest run. */
  result(): LoopGuardResult;
}

/** Guards one run through the SDK's own hooks, for a framework that makes the call for you. */
export function loopGuardHooks<Context = unknown>(given: LoopGuardHooksOptions<Context> = {}): LoopGuardHooks {
  const options = readOptions(given, Object.fromEntries(NEED_THE_CALL.map((name) => [name, WHY_NOT])));
  /** Set by `prepareStep`, if anyone calls it. It comes before the other hooks in every run. */
  const can = { wrapModel: false, askForAnswer: false };
  let current: GuardedCall | undefined;

  function start(source: object | undefined): GuardedCall {
    current = new GuardedCall(can.wrapModel ? options : { ...options, escalate: undefined }, can);
    current.identify(source);
    for (const name of ["escalate", "judge"] as const) {
      if (options[name] && !can.wrapModel) current.run.fault(name, NEEDS_MODEL);
    }
    return current;
  }

  /** The current call, if these are its steps. Otherwise the hooks are being used again, and evidence must not mix. */
  function callOf(steps: Step[]): GuardedCall | undefined {
    const seen = current?.steps.size ?? 0;
    const isSameCall = seen === 0 ? steps.length === 1 : current?.steps.has(steps[seen - 1] as Step);
    return isSameCall ? current : undefined;
  }

  function onStepFinish(finished: object): void {
    const step = finished as Step;
    if (current?.steps.has(step)) return;
    const beginsNextRun = step.stepNumber === 0 && current?.steps.size !== 0;
    const call = current && !beginsNextRun ? current : start(step);
    call.addStep(step);
    if (call.endsWith !== "results" && !call.owesResult) call.result();
    // The caller's limit may end the run here, unseen. Otherwise the next request has begun by then.
    else if (can.wrapModel) setTimeout(() => call.verdicts.release());
  }

  function prepareStep(step: StepToPrepare): object {
    const steps = step.steps as Step[];
    can.wrapModel = !isWorkflowStep(step);
    // In a workflow, nothing could keep a call in the last answer from running.
    can.askForAnswer = can.wrapModel || canForbidCalls(step.model);
    let call = callOf(steps);
    if (call) {
      for (const finished of steps.slice(call.steps.size)) call.addStep(finished);
      call.run.add(...(Object(step).experimental_steeringMessages ?? []).flatMap(readMessage));
    } else {
      call = start(step);
      call.run.catchUp(step.messages as ModelMessage[]);
      for (const earlier of steps) call.steps.add(earlier);
    }
    try {
      if (can.wrapModel) return prepareRequest(call, step.model as LanguageModel);
      call.plan = call.run.nextNow(undefined, { holdNotes: call.owesResult });
      const messages = withNewNotes(step.messages as Message[], call.plan);
      return { messages, ...(call.plan.stop && { toolChoice: "none" }) };
    } catch (error) {
      call.run.fault("prepareStep", error);
      return {};
    }
  }

  function stopWhen(state: { steps: readonly unknown[] }): boolean {
    const steps = state.steps as Step[];
    const call = callOf(steps) ?? start(steps[0]);
    for (const step of steps.slice(call.steps.size)) call.addStep(step);
    // In the SDK's own loop a last step always follows, with the answer or the report. A run that ended on a tool's
    // result could not be continued on Mistral.
    const lastStepFollows = can.wrapModel || (can.askForAnswer && options.wrapUp !== false);
    return (lastStepFollows ? call.plan?.stop : call.run.stop) !== undefined;
  }

  const result = (): LoopGuardResult => current?.result() ?? { outcome: "clear", stopped: false, findings: [] };
  return { onStepFinish, onStepEnd: onStepFinish, prepareStep, stopWhen, result };
}
