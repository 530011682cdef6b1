import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { Finding, LoopGuardResult } from "@unloop/core";
import { pendingCalls } from "../adapter.ts";
import { type CheckedOptions, type LangChainRunInfo, runInfo } from "../options.ts";
import { isAutomated } from "../read.ts";
import { Conversation } from "./conversation.ts";
import { Conversations } from "./conversations.ts";
import { giveOwnCopies } from "./lending.ts";
import { Prompts } from "./prompts.ts";

/** One `invoke` or `stream` of a graph, with its subgraphs. A subagent that a tool calls has its own. */
export class Invocation {
  readonly prompts = new Prompts();
  readonly conversations: Conversations;
  readonly #options: CheckedOptions;
  readonly #info: LangChainRunInfo;
  /** Ends every wait for the store, the judge or a person when the graph fails. */
  readonly #failure = new AbortController();
  readonly #findings: Finding[] = [];
  /** By call id, what the model is to read of a refusal or of a subagent's stop. */
  readonly #owedResults = new Map<string, string>();
  #nodeError: unknown;
  #isAborted = false;

  constructor(options: CheckedOptions, info: LangChainRunInfo) {
    const setup = { signal: this.#failure.signal, findings: this.#findings };
    const open = (metadata?: Record<string, unknown>): Conversation =>
      new Conversation(options, { ...setup, info: runInfo(info.runId, metadata) });
    this.conversations = new Conversations(open);
    this.#options = options;
    this.#info = info;
  }

  /** Gives a node that is about to start its own copies of the messages that could carry a note. */
  startNode(input: object, messages: BaseMessage[]): void {
    this.prompts.addToState(messages.at(-1) as BaseMessage);
    const mayNoteLast = this.#mayNoteLast(messages);
    giveOwnCopies(input, messages, (index) => {
      const next = messages[index + 1];
      return next ? this.prompts.markOf(next)?.notes !== undefined : mayNoteLast;
    });
  }

  /** `toolRetryMiddleware` words every error as "the tool failed", so `restoreResults` puts this text back. */
  oweResult(callId: string, text: string): void {
    this.#owedResults.set(callId, text);
  }

  restoreResults(messages: BaseMessage[]): void {
    for (const [callId, content] of this.#owedResults) {
      const step = messages.slice(messages.findLastIndex(({ type }) => type === "ai") + 1);
      const result = step.filter(ToolMessage.isInstance).findLast(({ tool_call_id: id }) => id === callId);
      if (result?.status === "error") result.content = content;
      if (result) this.#owedResults.delete(callId);
    }
  }

  /** An aborted graph fails with a bare `Error("Abort")`, and its running node, sooner or later, with the reason. */
  async fail(error: unknown, where: "graph" | "node"): Promise<void> {
    if (where === "node") this.#nodeError = error;
    else {
      this.#isAborted = error instanceof Error && error.message === "Abort";
      this.#failure.abort();
    }
    if (!this.#isAborted || this.#nodeError === undefined) return;
    this.#isAborted = false;
    await Promise.all(this.conversations.all().map(({ run }) => run.aborted(this.#nodeError)));
  }

  /** Tells `onOutcome` of the conversation that ended worst. `messages` are the graph's, if it returned any. */
  async end(messages: BaseMessage[] = []): Promise<void> {
    const { onOutcome, mode } = this.#options;
    const conversations = this.conversations.all();
    if (!onOutcome || conversations.length === 0) return;
    // A tool that returns directly leaves a step that no model call has read.
    if (messages.at(-1)?.type === "tool")
      await conversations.find((one) => one.hasReplyIn(messages))?.run.finish(this.prompts.toRead(messages));
    const results = conversations.map(({ run }) => run.result());
    const worst = results.find(({ stopped }) => stopped) ?? results.find(({ report }) => report);
    const outcome = this.#findings.length > 0 && mode !== "observe" ? "recovered" : "clear";
    const loopGuard: LoopGuardResult = { outcome, stopped: false, ...worst, findings: this.#findings };
    try {
      await onOutcome(loopGuard, this.#info);
    } catch (error) {
      conversations[0]?.run.fault("onOutcome", error);
    }
  }

  /** Reads a finished step now, and not at the next model call, so that a healthy run's nodes get no copies. */
  #mayNoteLast(state: BaseMessage[]): boolean {
    const last = state.at(-1) as BaseMessage;
    if (last.type === "human" && !last.name && !isAutomated(last)) return false;
    if (last.type !== "human" && pendingCalls(state).length > 0) return false;
    // Only where the prompt was the state itself, since the run would take another list's length for a trimming.
    const messages = this.prompts.toRead(state);
    const conversation = this.conversations
      .all()
      .find((one) => one.hasReplyIn(messages.slice(one.messages.length, one.messages.length + 1)));
    if (conversation && last.type === "tool") conversation.run.catchUp(messages);
    // A judge can speak up at any step.
    const { every } = this.#options.judge || {};
    return !conversation || conversation.hasVerdict || conversation.run.stop !== undefined || every !== undefined;
  }
}
