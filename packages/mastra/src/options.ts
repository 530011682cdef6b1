import type { ProcessInputStepArgs, ProcessInputStepResult } from "@mastra/core/processors";
import type { RequestContext } from "@mastra/core/request-context";
import type { LoopGuardResult, RunInfo } from "@unloop/core";
import type { AdapterOptions, HostOptions } from "@unloop/core/adapter";

/** A model as an agent takes it: `"provider/id"`, or a model of the AI SDK. */
export type Model = NonNullable<ProcessInputStepResult["model"]>;

/** The arguments of the step under way. Those of Mastra's later hooks lack the messages. */
export type Step = ProcessInputStepArgs<LoopGuardResult>;

/** One `generate` or `stream`, as the callbacks are told of it. `threadId` and `resourceId` are those of its memory. */
export interface LoopGuardRun extends RunInfo {
  agentId?: string | undefined;
  resourceId?: string | undefined;
  requestContext?: RequestContext | undefined;
}

export interface LoopGuardOptions extends AdapterOptions<LoopGuardRun, Model> {
  /** `false` ends a stopped run as if the model had replied with the report. Default: `true`. */
  tripwire?: boolean | undefined;
  /**
   * Keeps the tools' errors out of the report in the tripwire and the messages, which a browser may see. Default:
   * `false`.
   */
  withholdErrors?: boolean | undefined;
  /**
   * Whether a stopped turn is saved to the agent's memory, which Mastra does not do after a tripwire. It goes through
   * the run's output processors, as any other turn does. Default: `true`.
   */
  saveOnStop?: boolean | undefined;
}

export const MASTRA_OPTIONS: HostOptions = {
  own: { tripwire: "boolean", withholdErrors: "boolean", saveOnStop: "boolean" },
  lacks: { "budget.cost": "Mastra tells a processor of tokens, but not of prices" },
};
