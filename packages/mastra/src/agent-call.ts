import type { MastraDBMessage } from "@mastra/core/agent";
import { parseMemoryRequestContext } from "@mastra/core/memory";
import type { ProcessLLMRequestArgs, ProcessLLMRequestResult, ProcessLLMResponseArgs } from "@mastra/core/processors";
import { formatReport, type LoopGuardResult } from "@unloop/core";
import { defineAdapter, type Plan, promptWriter, type Run } from "@unloop/core/adapter";
import pTimeout from "p-timeout";
import { markIn, withMark } from "./marks.ts";
import { askingJudge, type Fallback, type ResolvedModel, resolveModel, withFallback } from "./models.ts";
import type { LoopGuardOptions, LoopGuardRun, Model, Step } from "./options.ts";
import { readMessage, responsesIn, textOf } from "./read.ts";
import { refusingTools } from "./refusing.ts";
import { addReply, replyInstead } from "./report-reply.ts";
import { type FinalStep, lastWords } from "./runner.ts";
import { SAVE_DEADLINE_MS, saveTurn } from "./save-turn.ts";

const adapter = defineAdapter<MastraDBMessage>({ read: readMessage, idOf: ({ id }) => id });

/** A result has no room for a processor's own data, but each of its steps holds the very `request` that a hook saw. */
export const callsByRequest = new WeakMap<object, AgentCall>();

/** One `generate` or `stream` of an agent, with one method for each point of a step, in their order. */
export class AgentCall {
  readonly run: Run<MastraDBMessage, LoopGuardRun, Model>;
  readonly #options: LoopGuardOptions;
  #step: Step;
  #plan: Plan<MastraDBMessage, Model> | undefined;
  #ownModel: ResolvedModel;

  constructor(options: LoopGuardOptions, step: Step) {
    const { runId = crypto.randomUUID(), agent, requestContext, abortSignal } = step;
    const { thread, resourceId } = parseMemoryRequestContext(requestContext) ?? {};
    const info: LoopGuardRun = { runId, agentId: agent?.id, threadId: thread?.id, resourceId, requestContext };
    this.run = adapter.start(options, { info, signal: abortSignal, askModel: askingJudge(step, () => this.#ownModel) });
    // A reply in the model's place would not fit the schema of a structured output, and the model's own would pass.
    this.#options = { ...options, tripwire: options.tripwire !== false || Boolean(step.structuredOutput) };
    this.#step = step;
    this.#ownModel = step.model;
  }

  async beforeStep(step: Step): Promise<void> {
    const lastModel = this.#plan?.model;
    this.#step = step;
    this.#plan = await this.run.next(step.messages, { tools: step.activeTools ?? Object.keys(step.tools ?? {}) });
    // Mastra keeps or drops the reasoning of a whole message, by the model that wrote its end.
    if (this.#plan.model !== lastModel) step.rotateResponseMessageId?.();
    if (this.#plan.stop && this.#options.tripwire) await this.#trip(step);
    lastWords.set(step.messageList, (changed) => this.#afterProcessors(changed));
  }

  async #afterProcessors(step: FinalStep): Promise<FinalStep> {
    this.#ownModel = step.model ?? this.#ownModel;
    const tools = refusingTools(step.tools, this.run, this.#options);
    if (!this.#plan?.model) return { ...step, tools };

    const fallback: Fallback = (error) => {
      this.run.received({ error });
      return this.run.stop ? undefined : this.#ownModel;
    };
    const other = await resolveModel(this.#plan.model, this.#step).catch(fallback);
    return { ...step, tools, model: other && withFallback(other, fallback) };
  }

  beforeRequest({ prompt }: ProcessLLMRequestArgs<LoopGuardResult>): ProcessLLMRequestResult {
    const report = this.run.stop && this.result().report;
    if (report) {
      const response = replyInstead(formatReport(report));
      callsByRequest.set(Object(response.request), this);
      return { response };
    }
    const writer = promptWriter<(typeof prompt)[number]>(
      (parts) => markIn(parts.map((part) => part.providerOptions)),
      (tool) => String(Object(this.#step.tools?.[tool]).type).startsWith("provider"),
    );
    return { prompt: this.#plan?.place(prompt, writer) };
  }

  /** Marks the response. One with no calls ends the run, so no later hook could tell of its stop. */
  async afterResponse(args: ProcessLLMResponseArgs<LoopGuardResult>): Promise<void> {
    callsByRequest.set(Object(args.request), this);
    const messages = this.#step.messageList.get.all.db();
    const payloadOf = (wanted: string): unknown => args.chunks.findLast(({ type }) => type === wanted)?.payload;
    const hasCalls = payloadOf("tool-call") !== undefined;
    // After an empty response, the last one in the messages is that of the step before.
    const parts = hasCalls || payloadOf("text-delta") ? (messages.slice(-1).flatMap(responsesIn).at(-1) ?? []) : [];
    const tokens = Object(payloadOf("finish")).output?.usage?.totalTokens;
    this.run.received({ text: textOf(parts), hasCalls, usage: { tokens } });
    const holder = parts.find((part) => part.type === "text" || part.type === "tool-invocation");
    if (holder && this.#plan?.mark) holder.providerMetadata = withMark(holder.providerMetadata, this.#plan.mark);
    if (hasCalls) return;
    const { stopped } = await this.run.finish(messages);
    if (stopped && (this.#options.tripwire || parts.length === 0)) await this.#trip(args, parts.length > 0);
  }

  /** As those who read the tripwire or the reply may see it. */
  result(): LoopGuardResult {
    const result = this.run.result();
    const { report } = result;
    return report && this.#options.withholdErrors ? { ...result, report: this.run.withoutErrors(report) } : result;
  }

  async #trip({ abort, abortSignal: signal }: Pick<Step, "abort" | "abortSignal">, hasReply = false): Promise<void> {
    const result = this.result();
    const reason = result.report && formatReport(result.report);
    try {
      if (reason && !hasReply) await addReply(this.#step, reason);
      await pTimeout(saveTurn(this.#step, this.#options), { milliseconds: SAVE_DEADLINE_MS, signal });
    } catch (error) {
      if (!signal?.aborted) this.run.fault("saving the stopped turn", error);
    }
    abort(reason, { metadata: result });
  }
}
