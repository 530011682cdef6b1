import type { MastraDBMessage } from "@mastra/core/agent";
import { parseMemoryRequestContext } from "@mastra/core/memory";
import type {
  ProcessLLMRequestArgs,
  ProcessLLMRequestResult,
  ProcessLLMResponseArgs,
  RunProcessInputStepResult,
} from "@mastra/core/processors";
import { formatReport, type LoopGuardResult } from "@unloop/core";
import { type AskModel, defineAdapter, limitsCalls, type Plan, promptWriter, type Run } from "@unloop/core/adapter";
import { markIn, withMark } from "./marks.ts";
import { askJudge, type ResolvedModel, resolveModel, withFallback } from "./models.ts";
import type { LoopGuardOptions, LoopGuardRun, Model, Step } from "./options.ts";
import { readMessage, responsesIn, textOf } from "./read.ts";
import { refusingTools } from "./refusing.ts";
import { addReply, replyInstead } from "./report-reply.ts";
import { saveTurn } from "./save-turn.ts";

const adapter = defineAdapter<MastraDBMessage>({ read: readMessage, idOf: ({ id }) => id });

/** One `generate` or `stream` of an agent, with one method for each point of a step. */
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
    const askModel: AskModel<Model> = async (question) =>
      askJudge(question, question.model ? await resolveModel(question.model, step) : this.#ownModel);
    this.run = adapter.start(options, { info, signal: abortSignal, askModel });
    this.#options = options;
    this.#step = step;
    this.#ownModel = step.model;
  }

  async beforeStep(step: Step): Promise<void> {
    const lastModel = this.#plan?.model;
    this.#step = step;
    this.#plan = await this.run.next(step.messages, { tools: step.activeTools ?? Object.keys(step.tools ?? {}) });
    // Mastra keeps or drops the reasoning of a whole message, by the model that wrote its end.
    if (this.#plan.model !== lastModel) step.rotateResponseMessageId?.();
    // A reply in the model's place would not fit the schema of a structured output.
    if (this.#plan.stop && (this.#options.tripwire !== false || step.structuredOutput)) await this.#trip(step);
  }

  /** Takes the step as every processor has left it. */
  async changeStep(step: RunProcessInputStepResult): Promise<RunProcessInputStepResult> {
    const { run } = this;
    const ownModel = step.model ?? this.#ownModel;
    this.#ownModel = ownModel;
    const tools = step.tools && limitsCalls(this.#options) ? refusingTools(step.tools, run, this.#options) : step.tools;
    if (!this.#plan?.model) return { ...step, tools };

    const onFailure = (error: unknown): ResolvedModel | undefined => {
      run.received({ error });
      return run.stop ? undefined : ownModel;
    };
    const other = await resolveModel(this.#plan.model, this.#step).catch(onFailure);
    return { ...step, tools, model: other && withFallback(other, onFailure) };
  }

  beforeRequest(prompt: ProcessLLMRequestArgs["prompt"]): Exclude<ProcessLLMRequestResult, void> {
    const { report, stopped } = this.result();
    if (stopped && report) return replyInstead(formatReport(report));
    const writer = promptWriter<(typeof prompt)[number]>(
      (parts) => parts.map((part) => markIn(part.providerOptions)).find(Boolean),
      (tool) => String(Object(this.#step.tools?.[tool]).type).startsWith("provider"),
    );
    return { prompt: this.#plan?.place(prompt, writer) };
  }

  /** Marks the response. One with no calls ends the run, so no later hook could tell of its stop. */
  async afterResponse(args: ProcessLLMResponseArgs<LoopGuardResult>): Promise<void> {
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
    if (stopped && (this.#options.tripwire !== false || parts.length === 0)) await this.#trip(args, parts.length > 0);
  }

  /** As those who read the tripwire or the reply may see it. */
  result(): LoopGuardResult {
    const result = this.run.result();
    const { report } = result;
    return report && this.#options.withholdErrors ? { ...result, report: this.run.withoutErrors(report) } : result;
  }

  async #trip({ abort }: Pick<Step, "abort">, hasReply = false): Promise<void> {
    const result = this.result();
    const reason = result.report && formatReport(result.report);
    try {
      if (reason && !hasReply) await addReply(this.#step, reason);
      await saveTurn(this.#step, this.#options);
    } catch (error) {
      this.run.fault("saving the stopped turn", error);
    }
    abort(reason, { metadata: result });
  }
}
