import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { getConfig, isGraphBubbleUp } from "@langchain/langgraph";
import { formatReport, type LoopGuardResult } from "@unloop/core";
import type { Plan, RunSetup, Stop } from "@unloop/core/adapter";
import type { ModelRequest } from "langchain";
import { adapter, type LangChainRun, pendingCalls } from "../adapter.ts";
import { setMark } from "../mark.ts";
import { askingJudge, type Model, resolveModel } from "../models.ts";
import { type CheckedOptions, type LangChainRunInfo, runInfo } from "../options.ts";
import { fieldsOf, readReply } from "../read.ts";
import { withAgentsAsReplies } from "../teams.ts";
import { toolNames } from "../tool-names.ts";
import { cuttableCall } from "./cuttable-call.ts";
import { Handover } from "./handover.ts";
import { lastAnswerRequests } from "./last-answer.ts";
import { listenForAbort, runSignal } from "./run-signal.ts";
import { readStored, type Stored, toStored, writeState } from "./state.ts";
import { StepLimit } from "./step-limit.ts";
import { writerFor } from "./writer.ts";

export interface AgentState {
  messages: BaseMessage[];
  _unloop?: unknown;
}

/** Despite its type, `handler` gives the second form for a structured response. */
type ModelResponse = AIMessage | { structuredResponse: unknown; messages: AIMessage[] };

export type Handler = (request: ModelRequest) => ModelResponse | Promise<ModelResponse>;

/** One `invoke` or `stream` of an agent, as the middleware sees it. */
export class AgentCall {
  readonly run: LangChainRun;
  readonly #handover: Handover;
  readonly #stepLimit = new StepLimit();
  readonly #storedNotes: Stored["notes"];
  /** As outer middleware has left it. Before the first step there is none, and no question either. */
  #request: ModelRequest | undefined;
  #lastReply: AIMessage | undefined;

  constructor(options: CheckedOptions, state: AgentState, runtime: ModelRequest["runtime"]) {
    const { context, configurable } = runtime;
    const { metadata } = getConfig();
    // LangGraph does not show a node the id of its graph's run, unless the caller or the server repeats it here.
    const runId = String(metadata?.run_id ?? configurable?.run_id ?? crypto.randomUUID());
    const signal = runSignal();
    this.#handover = new Handover(options);
    const setup: RunSetup<LangChainRunInfo, Model> = {
      info: { ...runInfo(runId, metadata), context, configurable },
      signal,
      askModel: this.#handover.judge(askingJudge(() => this.#request?.model as Model)),
      lastAnswer: options.wrapUp !== false,
    };
    const stored = readStored(state._unloop, state.messages);
    const restored = stored?.saved ? adapter.start(this.#handover.options(), { ...setup, ...stored }) : undefined;
    // The state may be of other messages than these, which a person has edited or a parent has handed down.
    this.run = restored?.follows(state.messages) ? restored : adapter.start(this.#handover.options(), setup);
    this.#storedNotes = stored?.notes;
    if (state._unloop !== undefined && !stored) {
      this.run.fault("the saved state", "_unloop is damaged, or from a newer release of unloop; reading the messages");
    }
    if (options.isInterrupt && signal) listenForAbort(this.run, signal);
  }

  /** Trimming may have left nothing but the last step, which the run has yet to read. */
  follows(messages: BaseMessage[]): boolean {
    return this.run.follows(messages) || messages.some(({ id }) => id && id === this.#lastReply?.id);
  }

  /** Runs one model step of the graph. It holds several requests when a response is cut, or a stop is lifted. */
  async step(request: ModelRequest, handler: Handler): Promise<ModelResponse> {
    const { run } = this;
    const { metadata } = getConfig();
    await this.#handover.startStep(!this.#request).catch((error) => run.fault("reading the checkpoint", error));
    this.#request = request;
    const isStructured = Boolean(request.responseFormat);
    const nextOptions = { tools: toolNames(request.tools), isLastRequest: this.#stepLimit.isLastCall(), isStructured };
    const read = [...withAgentsAsReplies(request.state.messages, metadata)];
    const sending = { ...request, messages: [...request.messages] };
    // A subagent's parent reads nothing but its last message.
    const isSubagent = String(metadata?.langgraph_checkpoint_ns).includes("|");

    for (;;) {
      const plan = await run.next(read, nextOptions);
      this.#handover.beforeRequest();
      const response = plan.action === "end" ? reportOf(plan.stop) : await this.#send(plan, sending, handler);
      if (!response) continue;
      const replies = repliesIn(response);
      const reply = replies.at(-1) as AIMessage;
      this.#lastReply = reply;
      setMark(replies[0] as AIMessage, plan.mark);
      if (readReply(reply).calls?.length) return response;

      read.push(reply);
      await run.finish(read);
      if (plan.stop) return plan.action === "lastAnswer" && isSubagent ? reportOf(plan.stop, reply) : response;
      if (!run.stop) return response;

      // The reply itself has earned a stop. The run ends with it, unless a person says to go on.
      const { stop } = await run.next(read, nextOptions);
      if (stop) {
        await run.finish(read);
        return isSubagent || response !== reply ? reportOf(stop, reply) : response;
      }
      await writeState({ messages: replies });
      sending.messages.push(...replies);
    }
  }

  /** What the step leaves in the graph's state. No hook follows a tool that returns directly, so that is the end. */
  async state(): Promise<{ _unloop: object; loopGuard: LoopGuardResult }> {
    const _unloop = toStored(this.run, this.#storedNotes);
    const direct = toolNames(this.#request?.tools.filter((tool) => fieldsOf(tool).returnDirect));
    const calls = this.#lastReply ? pendingCalls([this.#lastReply]) : [];
    if (!calls.some(({ name }) => direct.includes(name))) return { _unloop, loopGuard: this.run.result() };
    const result = await this.run.finish();
    const { report: _, ...withoutReport } = result;
    return { _unloop, loopGuard: result.outcome === "stuck" ? { ...withoutReport, outcome: "recovered" } : result };
  }

  /** Gives nothing when the response is dropped: it was cut, is no last answer, or the model of `escalate` failed. */
  async #send(plan: Plan<unknown, Model>, request: ModelRequest, handler: Handler): Promise<ModelResponse | undefined> {
    const { run } = this;
    const messages = plan.place(request.messages, writerFor(request.messages, this.#storedNotes));
    const planned = { ...request, messages } as ModelRequest;
    let failure: unknown;
    for (const attempt of plan.stop ? lastAnswerRequests(planned) : [planned]) {
      try {
        const model = plan.model ? await resolveModel(plan.model) : attempt.model;
        const outcome = await cuttableCall(run, () => handler({ ...attempt, model } as ModelRequest));
        if (!outcome) return undefined;
        const { response, modelFailed } = outcome;
        // A structured response is no last answer. Early versions of LangChain do not show that one is asked for.
        if (plan.stop && !AIMessage.isInstance(response)) return void run.received({ text: "", hasCalls: false });
        const { text = "", calls, usage } = readReply(repliesIn(response)[0] as AIMessage);
        if (modelFailed && (plan.stop || plan.model)) throw new Error(text);
        return run.received({ text, hasCalls: !!calls?.length, usage }) ? response : undefined;
      } catch (error) {
        if (request.runtime.signal?.aborted || isGraphBubbleUp(error)) throw error;
        failure = error;
      }
    }
    if (!run.received({ error: failure })) return undefined;
    await run.finish();
    throw failure;
  }
}

function repliesIn(response: ModelResponse): AIMessage[] {
  return AIMessage.isInstance(response) ? [response] : response.messages;
}

/** The report as the last message. Before a reply's text, it takes that reply's place. */
function reportOf({ report }: Stop, reply?: AIMessage): AIMessage {
  const content = [formatReport(report), reply?.text].filter(Boolean).join("\n\n");
  const message = new AIMessage({ content, id: reply?.id ?? crypto.randomUUID() });
  setMark(message, reply && readReply(reply).mark);
  return Object.assign(message, { usage_metadata: reply?.usage_metadata });
}
