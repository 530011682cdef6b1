import { type AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { adapter, type LangChainRun, refusalsIn } from "../adapter.ts";
import { askingJudge } from "../models.ts";
import type { CheckedOptions, LangChainRunInfo } from "../options.ts";
import { modelBehind } from "./callers.ts";

/** One list of messages that models are prompted with, and its run. */
export class Chat {
  readonly run: LangChainRun;
  /** The latest prompt. */
  messages: BaseMessage[] = [];
  /** The reply to it, once that has come. */
  reply: AIMessage | undefined;
  /** As callbacks are shown the model that was last called. */
  model: object = {};
  /** Another chat has told `onVerdict` of the step that this one starts from. */
  wasLastStepTold = false;
  #refusals: ReturnType<typeof refusalsIn> | undefined;

  constructor(options: CheckedOptions, info: LangChainRunInfo, signal: AbortSignal) {
    const askModel = askingJudge(() => modelBehind(this.model));
    this.run = adapter.start(options, { info, signal, askModel, cutsStop: true });
  }

  startCall(messages: BaseMessage[]): void {
    this.messages = messages;
    this.reply = undefined;
    this.#refusals = undefined;
  }

  hasReplyIn(messages: BaseMessage[]): boolean {
    return this.reply?.id !== undefined && messages.findLast(({ id }) => id === this.reply?.id) !== undefined;
  }

  /** For a retry, or a summary that has replaced the reply. A summarizer's own prompt has no ids, and never goes on. */
  mayGoOnIn(messages: BaseMessage[]): boolean {
    const last = this.messages.at(-1);
    return (last?.id !== undefined || last?.type === "tool") && this.run.follows(messages);
  }

  /** Its messages and one more prompt from a program, for nodes that share no list. */
  followedBy(text: string): BaseMessage[] {
    const additional_kwargs = { unloop: { automated: true } };
    const prompt = new HumanMessage({ id: crypto.randomUUID(), content: text, additional_kwargs });
    return this.reply ? [...this.messages, this.reply, prompt] : [...this.messages, prompt];
  }

  /** What to tell the model in place of running this call, if anything. `reply` may have been edited by a person. */
  refusalOf(callId: string, replyAndResults: BaseMessage[]): string | undefined {
    this.#refusals ??= refusalsIn([...this.messages, ...replyAndResults], this.run);
    return this.#refusals.find(({ call }) => call.id === callId)?.message;
  }
}
