import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { Finding, LoopGuardResult } from "@unloop/core";
import { pendingCalls } from "../adapter.ts";
import { type CheckedOptions, type LangChainRunInfo, runInfo } from "../options.ts";
import { isAutomated } from "../read.ts";
import { Chat } from "./chat.ts";
import { Chats } from "./chats.ts";
import { giveOwnCopies } from "./lending.ts";
import { Prompts } from "./prompts.ts";

/** One `invoke` or `stream` of a graph, with its subgraphs. A subagent that a tool calls has its own. */
export class Invocation {
  readonly prompts = new Prompts();
  readonly chats: Chats;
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
    const onVerdict: CheckedOptions["onVerdict"] = (verdict, run) => {
      this.#findings.push(verdict.finding);
      return options.onVerdict?.(verdict, run);
    };
    const { signal } = this.#failure;
    this.chats = new Chats((metadata) => new Chat({ ...options, onVerdict }, runInfo(info.runId, metadata), signal));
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
    await Promise.all(this.chats.all().map(({ run }) => run.aborted(this.#nodeError)));
  }

  /** Tells `onOutcome` of the chat that ended worst. `messages` are the graph's, if it returned any. */
  async end(messages: BaseMessage[] = []): Promise<void> {
    const { onOutcome, mode } = this.#options;
    const chats = this.chats.all();
    if (!onOutcome || chats.length === 0) return;
    // A tool that returns directly leaves a step that no model call has read.
    if (messages.at(-1)?.type === "tool")
      await chats.find((one) => one.hasReplyIn(messages))?.run.finish(this.prompts.toRead(messages));
    const results = chats.map(({ run }) => run.result());
    const worst = results.find(({ stopped }) => stopped) ?? results.find(({ report }) => report);
    const outcome = this.#findings.length > 0 && mode !== "observe" ? "recovered" : "clear";
    const loopGuard: LoopGuardResult = { outcome, stopped: false, ...worst, findings: this.#findings };
    try {
      await onOutcome(loopGuard, this.#info);
    } catch (error) {
      chats[0]?.run.fault("onOutcome", error);
    }
  }

  /** Reads a finished step now, and not at the next model call, so that a healthy run's nodes get no copies. */
  #mayNoteLast(state: BaseMessage[]): boolean {
    const last = state.at(-1) as BaseMessage;
    if (last.type === "human" && !last.name && !isAutomated(last)) return false;
    if (last.type !== "human" && pendingCalls(state).length > 0) return false;
    // Only where the prompt was the state itself, since the run would take another list's length for a trimming.
    const messages = this.prompts.toRead(state);
    const isNextIn = (chat: Chat): boolean =>
      chat.hasReplyIn(messages.slice(chat.messages.length, chat.messages.length + 1));
    const run = this.chats.all().find(isNextIn)?.run;
    if (last.type === "tool") run?.catchUp(messages);
    return run?.mayAddNotes ?? true;
  }
}
