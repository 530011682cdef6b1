import type { LoopGuardResult, ToolCall } from "@unloop/core";
import { defineAdapter, type Entry, type NextOptions, type Plan, type Run } from "@unloop/core/adapter";
import type { LanguageModel, ModelMessage, StepResult, ToolSet } from "ai";
import { HeldVerdicts } from "./held-verdicts.ts";
import { askingThrough, type Route } from "./judge.ts";
import type { Marker } from "./marker.ts";
import type { LoopGuardOptions, LoopGuardRun } from "./options.ts";
import { type Request, usageOf } from "./provider.ts";
import { readMessage, stepsIn } from "./read.ts";
import { currentParent } from "./subagents.ts";

export type Step = StepResult<ToolSet>;

const adapter = defineAdapter({ read: readMessage, stepsIn, mayBePrompt: (message) => message?.role === "user" });

/**
 * One call of the SDK, under `withLoopGuard` or the hooks. The run reads the saved messages once, and then each step.
 * It never reads a request's prompt, to which the caller's `prepareStep` may add user messages that no person wrote.
 */
export class GuardedCall {
  readonly run: Run<ModelMessage, LoopGuardRun, LanguageModel>;
  readonly options: LoopGuardOptions;
  readonly info: LoopGuardRun;
  /** With a budget of tokens, each response's marker holds its usage, which the SDK's messages lack. */
  readonly savesUsage: boolean;
  /** The steps that the run has read. */
  readonly steps = new Set<Step>();
  readonly route: Route = {};
  readonly verdicts = new HeldVerdicts();
  /** The calls of the step under way, by id: each one's marker, and the limited calls that its script has made. */
  readonly openCalls = new Map<string, { marker: Marker; nested: ToolCall[] }>();
  /** What only `withLoopGuard` can see of the call. */
  settings: { tools: ToolSet; hasScripts: boolean } | undefined;
  plan: Plan<ModelMessage, LanguageModel> | undefined;
  /** The caller's, as far as it is known. */
  toolChoice: Request["toolChoice"];
  /** What the latest step ended with. At `open calls`, it waits for an approval or a client's tool. */
  endsWith: "reply" | "results" | "open calls" = "reply";
  /** What this step streamed before its latest cut. */
  cutText = "";
  #threadId: Promise<void> | undefined;
  #parent = currentParent();
  /** Calls that the provider will answer in a later step. */
  readonly #deferred = new Set<string>();

  /** Only a wrapped model can wait for the judge. */
  constructor(options: LoopGuardOptions, can: { wrapModel: boolean; askForAnswer: boolean }) {
    this.options = options;
    this.info = { runId: crypto.randomUUID(), context: undefined, options: undefined, abortSignal: undefined };
    this.savesUsage = options.budget?.tokens !== undefined;
    this.run = adapter.start(can.wrapModel ? this.verdicts.holding(options) : options, {
      info: this.info,
      isShortLived: true,
      lastAnswer: can.askForAnswer && options.wrapUp !== false,
      askModel: can.wrapModel ? askingThrough(this.route) : undefined,
    });
  }

  /** Takes the call's context from its settings or from a step, and asks for its `threadId`. */
  identify(source: object | undefined): void {
    const { runtimeContext, experimental_context } = Object(source);
    this.info.context = runtimeContext ?? experimental_context;
    const name = async (): Promise<void> => {
      const id = this.options.threadId?.(this.info);
      this.info.threadId = typeof id === "object" ? await id : id;
    };
    this.#threadId = name().catch((error) => this.run.fault("threadId", error));
  }

  async next(options: NextOptions, messages?: ModelMessage[]): Promise<Plan<ModelMessage, LanguageModel>> {
    await this.#threadId;
    // While the provider owes a result, the step's own results go to the provider's code, and not to the model.
    this.plan = await this.run.next(messages, { ...options, holdNotes: this.owesResult });
    return this.plan;
  }

  get owesResult(): boolean {
    return this.#deferred.size > 0;
  }

  /** Any hook may be the first to see a step, and the SDK's hosts call them in different orders. */
  addStep(step: Step | undefined): void {
    if (!step || this.steps.has(step)) return;
    this.steps.add(step);
    try {
      this.#trackDeferred(step);
      const entries = this.#entriesOf(step);
      const answered = new Set(entries.map((entry) => entry.type === "result" && entry.id));
      const calls = step.toolCalls.filter((call) => !call.providerExecuted);
      this.endsWith = calls.length > 0 ? "results" : "reply";
      // Such a step ends the call. The call that brings its results judges it.
      if (calls.some((call) => !answered.has(call.toolCallId))) this.endsWith = "open calls";
      else this.run.add(...entries);
      this.run.catchUp();
    } catch (error) {
      this.run.fault("reading a step", error);
    }
    this.openCalls.clear();
  }

  /** The outcome as it stands, for a call that may be over. Whoever has yet to hear of it is told. */
  result(): LoopGuardResult {
    const result = this.run.result();
    this.verdicts.release();
    if (result.stopped && result.report) {
      this.#parent?.(result.report);
      this.#parent = undefined;
    }
    return result;
  }

  /** From the messages, not from `step.content`: they are what the model reads, and what a replay will read. */
  #entriesOf({ response: { messages }, content, text, reasoningText, usage }: Step): Entry[] {
    // On `ai` 6 the messages also hold all earlier steps, and a step with no content adds none.
    if (!text && !reasoningText && !content.some((part) => part.type === "tool-call")) return [];
    const entries = messages.slice(messages.findLastIndex(({ role }) => role === "assistant")).flatMap(readMessage);
    for (const entry of entries) {
      if (entry.type === "response") entry.usage = usageOf(usage.inputTokens, usage.outputTokens);
      if (entry.type === "result") entry.nested = this.openCalls.get(entry.id as string)?.nested;
    }
    return entries;
  }

  #trackDeferred({ content }: Step): void {
    for (const part of content) {
      if (part.type === "tool-result" || part.type === "tool-error") this.#deferred.delete(part.toolCallId);
      if (part.type !== "tool-call" || !part.providerExecuted) continue;
      const tool = this.settings?.tools[part.toolName];
      const mayDefer = !this.settings || (tool?.type === "provider" && tool.supportsDeferredResults);
      if (mayDefer) this.#deferred.add(part.toolCallId);
    }
  }
}
