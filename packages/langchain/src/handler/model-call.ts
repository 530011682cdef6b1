import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { Plan } from "@unloop/core/adapter";
import { AgentStuckError } from "../agent-stuck-error.ts";
import { survivesThrowFromToken } from "../cutting.ts";
import { setMark } from "../mark.ts";
import { readReply } from "../read.ts";
import { type Delta, isCutBy } from "../stream-listener.ts";
import { roleOf } from "../with-note.ts";
import type { Chain } from "./chains.ts";
import type { Conversation } from "./conversation.ts";
import { lendNotes } from "./lending.ts";
import { asFinal } from "./thrown.ts";

/** What `handleChatModelStart` is shown. */
interface Request {
  chain: Chain;
  model: object;
  prompt: BaseMessage[];
  tools: string[] | undefined;
  metadata: Record<string, unknown> | undefined;
}

/** One model call as the handler sees it. Each method throws `AgentStuckError` on a stop, and nothing else. */
export class ModelCall {
  readonly #request: Request;
  readonly #conversation: Conversation;
  readonly #plan: Plan<BaseMessage>;
  readonly #takeBack: (() => void)[] = [];

  static async start(request: Request): Promise<ModelCall> {
    const { chain, model, prompt, tools, metadata } = request;
    const { prompts, conversations } = chain.invocation;
    const said = prompts.withoutClosingWords(prompt);
    const conversation = conversations.take(prompt, prompts.toRead(said, metadata), chain.step, metadata);
    conversation.model = model;
    const isLastStepNew = conversation.wasLastStepTold ? false : undefined;
    const plan = await conversation.run.next(conversation.messages, { tools, isLastStepNew });
    const call = new ModelCall(request, conversation, plan);
    conversation.hasVerdict = false;
    // No end is reported for a call whose start throws.
    if (conversation.run.stop) conversations.release(conversation);
    call.#throwIfStopped();
    call.#showNotes(said.filter(({ type }) => type !== "system"));
    return call;
  }

  private constructor(request: Request, conversation: Conversation, plan: Plan<BaseMessage>) {
    this.#request = request;
    this.#conversation = conversation;
    this.#plan = plan;
  }

  /** With a client that cannot be stopped here, the stop is thrown when the response ends, before any tool runs. */
  stream(delta: Delta): void {
    if (isCutBy(delta, this.#conversation.run) && survivesThrowFromToken(this.#request.metadata))
      this.#throwIfStopped();
  }

  /** A call that failed has no reply. */
  async end(reply: AIMessage | undefined): Promise<void> {
    const { prompts, conversations } = this.#request.chain.invocation;
    const { run, messages } = this.#conversation;
    for (const takeBack of this.#takeBack) takeBack();
    conversations.release(this.#conversation);
    if (!reply) return;
    this.#throwIfStopped();
    const { text = "", calls, usage } = readReply(reply);
    run.received({ text, hasCalls: !!calls?.length, usage });
    setMark(reply, this.#plan.mark);
    this.#conversation.reply = reply;
    prompts.addReply(reply);
    conversations.echoes.add(this.#request.prompt, reply);
    if (!calls?.length) await run.finish([...messages, reply]);
    this.#throwIfStopped();
  }

  /** A callback cannot add a message, so each note rides on the message before its place, whoever wrote that. */
  #showNotes(messages: BaseMessage[]): void {
    const { invocation, state } = this.#request.chain;
    const placed = this.#plan.place<BaseMessage | string>(messages, {
      roleOf: (message) =>
        typeof message === "string" ? "result" : invocation.prompts.markOf(message) ? "response" : roleOf(message),
      markOf: (message) => invocation.prompts.markOf(message as BaseMessage),
      appendToResult: () => undefined,
      userMessage: (text) => text,
    });
    let notes: string[] = [];
    for (const item of placed === messages ? [] : placed.toReversed()) {
      if (typeof item === "string") notes.unshift(item);
      else if (notes.length > 0) {
        // Callbacks get a copy of a message that holds an image, so the one in the node's state gets the notes too.
        const original =
          Array.isArray(item.content) && item.id ? state?.findLast(({ id }) => id === item.id) : undefined;
        this.#takeBack.push(lendNotes(item, notes), lendNotes(original ?? item, notes));
        notes = [];
      }
    }
  }

  #throwIfStopped(): void {
    const { run } = this.#conversation;
    // Asking for the result is what tells `onVerdict` of a stop that came in mid-response.
    const report = run.stop && run.result().report;
    if (!report) return;
    this.#request.chain.stop = asFinal(new AgentStuckError(report));
    throw this.#request.chain.stop;
  }
}
