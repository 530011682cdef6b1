import { type BaseCheckpointSaver, getConfig, interrupt, isGraphInterrupt } from "@langchain/langgraph";
import type { Decision, StuckReport } from "@unloop/core";
import type { AskModel } from "@unloop/core/adapter";
import type { Model } from "../models.ts";
import type { CheckedOptions } from "../options.ts";
import { fieldsOf } from "../read.ts";

/** The value of the interrupt that `interrupt: true` raises. Resume it with a `Decision`. */
export interface StuckInterrupt {
  type: "unloop";
  report: StuckReport;
}

/**
 * How one call of an agent reaches a person: through `onStuck`, or with a LangGraph interrupt.
 *
 * LangGraph resumes an interrupt by running its step again. The rules then give the same stop, but the judge need not
 * give the same answer. So a stop that a person has been shown is not put to the judge, or told of, a second time.
 */
export class Handover {
  readonly #options: CheckedOptions;
  /** The report that an earlier run of this step was interrupted with. */
  #shown: StuckReport | undefined;
  #interruption: unknown;
  #hasRequested = false;
  #hasAskedSinceRequest = false;

  constructor(options: CheckedOptions) {
    this.#options = options;
  }

  /** What the run is started with. */
  options(): CheckedOptions {
    const { onVerdict } = this.#options;
    return {
      ...this.#options,
      onVerdict: (verdict, info) => {
        if (verdict.action === "stop" && this.#shown) verdict.report = this.#shown;
        else return onVerdict?.(verdict, info);
      },
      onStuck: (report, info) => {
        // recursionLimit does not count the requests within a step, so a person cannot add to them without end.
        if (this.#hasAskedSinceRequest) return undefined;
        this.#hasAskedSinceRequest = this.#hasRequested;
        // After a request there is no interrupt: resuming would repeat it, and need not get the same response.
        const interrupts = this.#options.interrupt && !this.#hasRequested;
        return interrupts ? this.#interrupt(report) : this.#options.onStuck?.(report, info);
      },
    };
  }

  judge(askModel: AskModel<Model>): AskModel<Model> {
    return async (question) => (this.#shown ? { text: "No." } : askModel(question));
  }

  /** `mayBeResumed`: the step is the call's first. */
  async startStep(mayBeResumed: boolean): Promise<void> {
    this.#hasRequested = false;
    this.#hasAskedSinceRequest = false;
    if (mayBeResumed && this.#options.interrupt) this.#shown = await reportShown();
  }

  /** The run would take an interrupt that is thrown from `onStuck` for a fault, so it is thrown from here. */
  beforeRequest(): void {
    if (this.#interruption) throw this.#interruption;
    this.#shown = undefined;
    this.#hasRequested = true;
  }

  #interrupt(report: StuckReport): Decision | undefined {
    try {
      return interrupt({ type: "unloop", report } satisfies StuckInterrupt);
    } catch (error) {
      if (!isGraphInterrupt(error)) throw error;
      this.#interruption = error;
      return undefined;
    }
  }
}

/** A task's namespace is its graph's, then `|node:id`. An interrupt is saved as a pending write of its task. */
async function reportShown(): Promise<StuckReport | undefined> {
  const { thread_id, checkpoint_ns: task, __pregel_checkpointer: saver } = getConfig().configurable ?? {};
  const configurable = { thread_id, checkpoint_ns: String(task).split("|").slice(0, -1).join("|") };
  const checkpoint = await (saver as BaseCheckpointSaver | undefined)?.getTuple({ configurable });
  const write = checkpoint?.pendingWrites?.find(([id, channel]) => channel === "__interrupt__" && task.endsWith(id));
  const { type, report } = fieldsOf(fieldsOf([write?.[2]].flat()[0]).value);
  return type === "unloop" ? (report as StuckReport) : undefined;
}
