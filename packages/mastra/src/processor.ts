import type { MastraDBMessage } from "@mastra/core/agent";
import type { Processor } from "@mastra/core/processors";
import type { LoopGuardResult, StuckReport } from "@unloop/core";
import { checkOptions } from "@unloop/core/adapter";
import { AgentCall, callsByRequest } from "./agent-call.ts";
import { type LoopGuardOptions, MASTRA_OPTIONS } from "./options.ts";
import { wrapRunner } from "./runner.ts";

const ID = "unloop";

type Hooks = Processor<typeof ID, LoopGuardResult>;

/**
 * A processor for an agent's `inputProcessors`. One serves any number of runs at once. A stop is a tripwire, with the
 * formatted report as its `reason`. Throws a `TypeError` that names each bad option.
 */
export function loopGuardProcessor(options: LoopGuardOptions = {}): Hooks & Required<Pick<Hooks, "processInputStep">> {
  const checked = checkOptions(options, MASTRA_OPTIONS);
  // Mastra gives each run a `state` of its own. It is only the key here, since Mastra may serialise what it holds.
  const calls = new WeakMap<object, AgentCall>();
  wrapRunner();

  return {
    id: ID,
    name: "unloop",
    processInputStep(step) {
      const call = calls.get(step.state) ?? new AgentCall(checked, step);
      calls.set(step.state, call);
      return call.beforeStep(step);
    },
    processLLMRequest: (request) => calls.get(request.state)?.beforeRequest(request),
    processLLMResponse: (response) => calls.get(response.state)?.afterResponse(response),
  };
}

type Tripwire = { processorId?: string | undefined; metadata?: unknown };
type Result = { steps: { request?: unknown }[]; messages: MastraDBMessage[]; tripwire?: Tripwire | undefined };
type Stopped = LoopGuardResult & { report: StuckReport };

/** The outcome of a guarded `generate`, or of a stream's `getFullOutput`. */
export function loopGuardResultOf(result: Result): LoopGuardResult | undefined;
/** What the guard found, when it was the guard that stopped this run. */
export function loopGuardResultOf(tripwire: Tripwire | undefined): Stopped | undefined;
export function loopGuardResultOf(given: Result | Tripwire = {}): LoopGuardResult | undefined {
  if (!("steps" in given)) return given.processorId === ID ? (given.metadata as LoopGuardResult) : undefined;
  const call = given.steps.map(({ request }) => callsByRequest.get(Object(request))).findLast(Boolean);
  // When `maxSteps` ends a run, no hook has seen the results of its last step.
  call?.run.catchUp(given.messages);
  return loopGuardResultOf(given.tripwire) ?? call?.result();
}
