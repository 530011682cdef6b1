import type { LoopGuardResult } from "@unloop/core";
import { limitsCalls } from "@unloop/core/adapter";
import type { ModelMessage, Output, PrepareStepFunction, StopCondition, StreamTextTransform, ToolSet } from "ai";
import { GuardedCall, type Step } from "./call.ts";
import { isWorkflowStep, prepareRequest } from "./model.ts";
import type { LoopGuardOptions } from "./options.ts";
import type { Request } from "./provider.ts";
import { readMessage } from "./read.ts";
import { guardTools, type ToolSettings } from "./tools.ts";

export const WRONG_TARGET =
  "withLoopGuard takes generateText, streamText or an instance of ToolLoopAgent. " +
  "For anything else that runs the AI SDK, such as WorkflowAgent, pass it the hooks of loopGuardHooks";

/** The settings that the guard reads or replaces, under their names in `ai` 7 and 6. All others pass through. */
export interface CallSettings extends ToolSettings, Pick<Request, "abortSignal" | "headers" | "providerOptions"> {
  timeout?: number | { totalMs?: number; stepMs?: number };
  options?: unknown;
  toolChoice?: "auto" | "none" | "required" | Request["toolChoice"];
  experimental_toolCallers?: object;
  output?: Output.Output;
  experimental_output?: Output.Output;
  prepareStep?: PrepareStepFunction<ToolSet>;
  experimental_prepareStep?: PrepareStepFunction<ToolSet>;
  stopWhen?: StopCondition<ToolSet> | StopCondition<ToolSet>[];
  onStepEnd?: (step: Step) => unknown;
  onStepFinish?: (step: Step) => unknown;
  experimental_transform?: StreamTextTransform<ToolSet> | StreamTextTransform<ToolSet>[];
}

/**
 * A call under `withLoopGuard`: what the hooks do, with the waits, tools and output that only a wrapper can reach.
 * `observing` and `preparing` add hooks to the caller's own. They are apart because an agent takes each from another place.
 */
export class WrappedCall extends GuardedCall {
  /** Resolves when the call has first been told to `end`. */
  readonly ended: Promise<void>;
  hasOutput = false;
  /** The call goes on with a turn that an earlier call left stuck. */
  wasStuck = false;
  readonly #parameters: CallSettings;
  #resolveEnded = (): void => {};
  #remembering: Promise<void> | undefined;
  /** The SDK shows its timeouts only to the model, so the guard keeps the same time beside it. */
  readonly #timeouts: { total?: AbortSignal; step?: AbortSignal } = {};
  readonly #onAbort = (): void => {
    this.#remembering ??= this.run.aborted(this.info.abortSignal?.reason);
    void this.end();
  };

  constructor(options: LoopGuardOptions, parameters: CallSettings) {
    super(options, { wrapModel: true, askForAnswer: true });
    this.#parameters = parameters;
    this.ended = new Promise((resolve) => {
      this.#resolveEnded = resolve;
    });
    Object.assign(this.info, { options: parameters.options, abortSignal: parameters.abortSignal });
    parameters.abortSignal?.addEventListener("abort", this.#onAbort);
  }

  observing(settings: CallSettings): CallSettings {
    const addingFirst = (callback: CallSettings["onStepEnd"]) => (step: Step) => {
      this.addStep(step);
      return callback?.(step);
    };
    // Given both, 7 calls only onStepEnd, and 6 only onStepFinish.
    const onStepEnd = settings.onStepEnd && { onStepEnd: addingFirst(settings.onStepEnd) };
    return { ...settings, ...onStepEnd, onStepFinish: addingFirst(settings.onStepFinish) };
  }

  /** Takes the final settings, which for an agent are those after its `prepareCall`. */
  preparing(settings: CallSettings): CallSettings {
    const { tools = {}, stopWhen, output = settings.experimental_output } = settings;
    const timeout = this.#parameters.timeout ?? settings.timeout;
    const { totalMs, stepMs } = typeof timeout === "number" ? { totalMs: timeout, stepMs: undefined } : { ...timeout };
    this.#timeouts.total = timeoutSignal(totalMs);
    this.settings = { tools, hasScripts: limitsCalls(this.options) && settings.experimental_toolCallers !== undefined };
    this.hasOutput = output !== undefined;
    this.identify(settings);
    return {
      ...settings,
      ...(settings.tools && guardTools(this, settings)),
      prepareStep: this.#preparingStep(settings, stepMs),
      // Any stopWhen would replace the SDK's default of one step.
      ...(stopWhen && { stopWhen: this.#stoppingAfter([stopWhen].flat()) }),
      ...(output && { output: this.#unlessStopped(output) }),
    };
  }

  /** Lets the judge see a stop on the call's last step, and gives the outcome. Harmless twice, and never rejects. */
  async end(): Promise<LoopGuardResult> {
    this.info.abortSignal?.removeEventListener("abort", this.#onAbort);
    await this.#remembering;
    await this.run.finish(undefined, { atLimit: this.endsWith !== "reply", signal: this.#signal() });
    this.#resolveEnded();
    return this.result();
  }

  #signal(step?: AbortSignal): AbortSignal | undefined {
    const signals = [this.info.abortSignal, this.#timeouts.total, step].filter((signal) => signal !== undefined);
    return signals.length > 1 ? AbortSignal.any(signals) : signals[0];
  }

  #preparingStep(settings: CallSettings, stepMs: number | undefined): PrepareStepFunction<ToolSet> {
    const { tools = {}, headers, providerOptions, prepareStep = settings.experimental_prepareStep } = settings;
    return async (step) => {
      if (isWorkflowStep(step)) throw new TypeError(`unloop: ${WRONG_TARGET}`);
      if (this.plan) {
        this.run.add(...(step.experimental_steeringMessages ?? []).flatMap(readMessage));
      } else {
        Object.assign(this.route, { model: step.model, headers, providerOptions });
        this.#timeouts.step = timeoutSignal(stepMs);
        const isLastStepNew = bringsResults(step.messages, tools);
        await this.next(
          { tools: Object.keys(tools), isLastStepNew, signal: this.#signal(this.#timeouts.step) },
          step.messages,
        );
        this.wasStuck = !isLastStepNew && step.messages.at(-1)?.role === "tool" && "report" in this.run.result();
      }
      const prepared = await prepareStep?.(step);
      const choice = prepared?.toolChoice ?? settings.toolChoice ?? "auto";
      this.toolChoice = typeof choice === "string" ? { type: choice } : choice;
      return { ...prepared, ...prepareRequest(this, prepared?.model ?? step.model) };
    };
  }

  /** The judge and a person are asked here, where the SDK's step and chunk timeouts do not run. */
  #stoppingAfter(conditions: StopCondition<ToolSet>[]): StopCondition<ToolSet> {
    return async (state) => {
      this.addStep(state.steps.at(-1));
      const met = await Promise.all(conditions.map((condition) => condition(state)));
      // A provider's tool that still owes a result would keep the SDK going after the last step.
      if (met.some(Boolean) || this.plan?.stop) return true;
      await this.next({ signal: this.#signal() });
      return false;
    };
  }

  /** A stopped run has no output, and `generateText` must not reject for that, or the report would be lost. */
  #unlessStopped(output: Output.Output): Output.Output {
    const parseCompleteOutput: Output.Output["parseCompleteOutput"] = async ({ text }, context) => {
      const afterCuts = text.startsWith(this.cutText) ? text.slice(this.cutText.length) : text;
      return (await this.end()).stopped ? undefined : output.parseCompleteOutput({ text: afterCuts }, context);
    };
    return Object.assign(Object.create(output), { parseCompleteOutput });
  }
}

function timeoutSignal(ms: number | undefined): AbortSignal | undefined {
  return ms === undefined ? undefined : AbortSignal.timeout(ms);
}

/**
 * Whether the messages end with what their last step waited for, an approval or the result of a client's tool. The call
 * that made such a step could not judge it.
 */
function bringsResults(messages: ModelMessage[], tools: ToolSet): boolean {
  const runsOnClient = (name: string): boolean => Object.hasOwn(tools, name) && !tools[name]?.execute;
  return messages
    .slice(messages.findLastIndex(({ role }) => role === "assistant"))
    .flatMap((message) => (message.role === "tool" ? message.content : []))
    .some((part) => part.type === "tool-approval-response" || runsOnClient(part.toolName));
}
