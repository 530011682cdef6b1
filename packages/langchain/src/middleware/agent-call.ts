import { getConfig, interrupt, isGraphInterrupt } from "@langchain/langgraph";
import type { Decision, Intervention, StuckReport } from "@unloop/core";
import { createRun } from "@unloop/core/adapter";
import type { ModelRequest } from "langchain";
import { type CheckedOptions, type LangChainRunInfo, runInfo } from "../options.ts";
import { type Stop, Watch } from "../watch.ts";
import { cuttableCall } from "./cuttable-call.ts";
import { type CallModel, lastAnswer, type ModelResponse, repliesIn, reportMessage } from "./last-answer.ts";
import { updateNotes, withNotes } from "./notes.ts";
import { readStored, type Stored } from "./state.ts";

/** The value of the interrupt that `interrupt: true` raises. Resume it with a `Decision`. */
export interface StuckInterrupt {
  type: "unloop";
  report: StuckReport;
}

type Handler = (request: ModelRequest) => ModelResponse | Promise<ModelResponse>;

/** One `invoke` or `stream` of an agent, as the middleware sees it. */
export class AgentCall {
  readonly watch: Watch;
  readonly #options: CheckedOptions;
  readonly #info: LangChainRunInfo;
  #notes: Stored["notes"];
  #wrappedUp = false;

  static async open(options: CheckedOptions, request: ModelRequest, state: unknown): Promise<AgentCall> {
    const { context, configurable } = request.runtime;
    const { metadata } = getConfig();
    const info = { ...runInfo(String(metadata?.run_id ?? crypto.randomUUID()), metadata), context, configurable };
    const stored = readStored(state);
    const watch = await Watch.open(holdingStops(options), { info, earlier: stored }, request.state.messages);
    if (state !== undefined && !stored) {
      watch.run.fault("the saved state", "_unloop is damaged, or from a newer release of unloop; reading the messages");
    }
    return new AgentCall(options, info, watch, stored?.notes ?? []);
  }

  private constructor(options: CheckedOptions, info: LangChainRunInfo, watch: Watch, notes: Stored["notes"]) {
    this.#options = options;
    this.#info = info;
    this.watch = watch;
    this.#notes = notes;
  }

  stored(): Stored {
    return { version: 1, snapshot: this.watch.run.snapshot(), cursor: { ...this.watch.cursor }, notes: this.#notes };
  }

  /** Runs one model step. */
  async step(request: ModelRequest, handler: Handler): Promise<ModelResponse> {
    const { watch } = this;
    const callModel: CallModel = (changes) => {
      const thread = request.state.messages;
      this.#notes = updateNotes(this.#notes, thread, watch.notes);
      return handler({ ...request, ...changes, messages: withNotes(request.messages, this.#notes, thread.at(-1)?.id) });
    };
    await watch.handOver((stop) => (this.#options.interrupt ? this.#interrupt(stop) : watch.run.ask(stop.report)));

    // recursionLimit does not count the calls within a step, so a step asks only once to go on after its own stop.
    let mayAsk = true;
    while (!watch.stop) {
      const outcome = await cuttableCall(watch.run, callModel);
      if (outcome.cut) watch.heed(outcome.cut);
      else for (const reply of repliesIn(outcome.response).slice(0, 1)) watch.finish(reply);
      const notesSent = watch.notes.length;
      if (watch.stop) {
        await watch.handOver((stop) => this.#askWithinStep(stop, mayAsk));
        mayAsk = false;
      }
      const wasGuided = watch.notes.length > notesSent;
      if (!outcome.cut && !wasGuided) return outcome.response;
    }
    return (await this.#wrapUp(watch.stop, request, callModel)) ?? reportMessage(watch.stop.report);
  }

  /** LangGraph resumes an interrupt by running its step again, so only the run that raises it tells `onVerdict`. */
  async #interrupt(stop: Stop): Promise<Decision> {
    const { run } = this.watch;
    try {
      return run.decide(interrupt({ type: "unloop", report: stop.report } satisfies StuckInterrupt));
    } catch (error) {
      void this.#tell(stop);
      if (isGraphInterrupt(error)) throw error;
      run.fault("interrupt: true", error);
      return { choice: "stop" };
    }
  }

  /** Never an interrupt: resuming would call the model again, and it need not give the same response. */
  async #askWithinStep(stop: Stop, mayAsk: boolean): Promise<Decision> {
    if (this.#options.interrupt) void this.#tell(stop);
    return mayAsk ? this.watch.run.ask(stop.report) : { choice: "stop" };
  }

  async #tell(stop: Stop): Promise<void> {
    try {
      await this.#options.onVerdict?.(stop, this.#info);
    } catch (error) {
      this.watch.run.fault("onVerdict", error);
    }
  }

  async #wrapUp(stop: Stop, request: ModelRequest, callModel: CallModel): Promise<ModelResponse | undefined> {
    // toolStrategy sends the graph back to the model when the last answer does not fit its schema.
    if (this.#options.wrapUp === false || this.#wrappedUp) return undefined;
    this.#wrappedUp = true;
    this.watch.notes.push(stop.message);
    const spare = createRun({ ...this.#options, onVerdict: undefined }, { info: this.#info, now: Date.now });
    return lastAnswer(request, callModel, spare);
  }
}

/** With `interrupt`, whether `onVerdict` has heard of a stop is known only later. */
function holdingStops(options: CheckedOptions): CheckedOptions {
  const { interrupt, mode, onVerdict } = options;
  if (!interrupt || mode === "observe") return options;
  const unlessStop = (verdict: Intervention, info: LangChainRunInfo): unknown =>
    verdict.action === "stop" ? undefined : onVerdict?.(verdict, info);
  return { ...options, onVerdict: unlessStop };
}
