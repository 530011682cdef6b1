import { formatReport, type LoopGuardResult } from "@unloop/core";
import type { Output, PrepareStepFunction, StepResult, StopCondition, StreamTextTransform, ToolSet } from "ai";
import { onAbort } from "./abort.ts";
import { endOfStream } from "./end-of-stream.ts";
import { Loop } from "./loop.ts";
import type { LoopGuardOptions, LoopGuardRun } from "./options.ts";

type StepCallback = (step: StepResult<ToolSet>) => unknown;

/** The settings that the guard reads or replaces, under their names in `ai` 7 and 6. All others pass through. */
export interface CallSettings {
  abortSignal?: AbortSignal;
  options?: unknown;
  runtimeContext?: unknown;
  experimental_context?: unknown;
  tools?: ToolSet;
  output?: Output.Output;
  experimental_output?: Output.Output;
  prepareStep?: PrepareStepFunction<ToolSet>;
  stopWhen?: StopCondition<ToolSet> | StopCondition<ToolSet>[];
  onStepEnd?: StepCallback;
  onStepFinish?: StepCallback;
  experimental_transform?: StreamTextTransform<ToolSet> | StreamTextTransform<ToolSet>[];
}

/** One call of the SDK. Its state is reachable only from its own settings and result, and goes with them. */
export interface GuardedCall {
  abortSignal: AbortSignal | undefined;
  // Each adds hooks to the caller's own. They are apart because an agent takes each from another place.
  observing(settings: CallSettings): CallSettings;
  preparing(settings: CallSettings): CallSettings;
  transforming(settings: CallSettings): CallSettings;
  result(): LoopGuardResult;
  /** The report, when the run was stopped on a step with calls and had no room for a last one. */
  textInstead(): string | undefined;
  /** Stops listening for an abort, and waits until an interrupt is remembered. Never rejects. */
  end(): Promise<void>;
}

export function startCall(options: LoopGuardOptions, { abortSignal, options: callOptions }: CallSettings): GuardedCall {
  let loop: Loop | undefined;
  let streaming = false;
  let remembering: Promise<void> | undefined;

  const stopListening = onAbort(options.isInterrupt && abortSignal, () => {
    const run = loop?.course.run;
    try {
      if (options.isInterrupt?.(abortSignal?.reason)) remembering = run?.interrupt();
    } catch (error) {
      run?.fault("isInterrupt", error);
    }
  });

  const observingFirst =
    (callback: StepCallback | undefined): StepCallback =>
    (step) => {
      loop?.observe(step);
      return callback?.(step);
    };

  function prepareStepFor(settings: CallSettings): PrepareStepFunction<ToolSet> {
    return async (step) => {
      if (!loop) {
        const context = settings.runtimeContext ?? settings.experimental_context;
        const info: LoopGuardRun = { runId: crypto.randomUUID(), context, options: callOptions, abortSignal };
        // Not the caller's own messages: these also hold the results of calls that were just approved.
        loop = new Loop(options, info, settings.tools ?? {}, step.messages);
        await loop.resume();
      }
      return loop.prepare(step, settings.prepareStep);
    };
  }

  function stopWhenFor(conditions: StopCondition<ToolSet>[]): StopCondition<ToolSet> {
    return async (state) => {
      const met = await Promise.all(conditions.map((condition) => condition(state)));
      // A provider's tool that still owes a result would keep the SDK going after the last step.
      if (met.some(Boolean) || loop?.wrappedUp) return true;
      // Between steps, where the SDK's step timeout does not run while a person thinks.
      await loop?.course.ask();
      return false;
    };
  }

  function outputFor(output: Output.Output): Output.Output {
    const parseCompleteOutput: Output.Output["parseCompleteOutput"] = async ({ text }, context) => {
      const cutText = loop?.cutText ?? "";
      try {
        return await output.parseCompleteOutput(
          { text: text.startsWith(cutText) ? text.slice(cutText.length) : text },
          context,
        );
      } catch (error) {
        // generateText would reject, and the report be lost. Now only reading `result.output` throws.
        if (streaming || !loop?.course.stop) throw error;
      }
    };
    return Object.assign(Object.create(output), { parseCompleteOutput });
  }

  const call: GuardedCall = {
    abortSignal,
    observing: (settings) => ({
      ...settings,
      // Given both, 7 calls only onStepEnd, and 6 only onStepFinish.
      onStepFinish: observingFirst(settings.onStepFinish),
      ...(settings.onStepEnd && { onStepEnd: observingFirst(settings.onStepEnd) }),
    }),
    transforming(settings) {
      const ending: StreamTextTransform<ToolSet> = () => {
        streaming = true;
        return endOfStream(call);
      };
      // First, so that the caller's transforms also see the report. generateText ignores transforms.
      return { ...settings, experimental_transform: [ending, settings.experimental_transform ?? []].flat() };
    },
    preparing(settings) {
      const output = settings.output ?? settings.experimental_output;
      return {
        ...settings,
        prepareStep: prepareStepFor(settings),
        // Any stopWhen would replace the SDK's default of one step.
        ...(settings.stopWhen && { stopWhen: stopWhenFor([settings.stopWhen].flat()) }),
        ...(output && { output: outputFor(output) }),
      };
    },
    result: () => loop?.course.result() ?? { stopped: false, findings: [] },
    textInstead: () => (loop?.course.stop && loop.endedOnCalls ? formatReport(loop.course.stop.report) : undefined),
    async end() {
      stopListening();
      await remembering;
    },
  };
  return call;
}
