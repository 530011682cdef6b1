import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import { isAutomated } from "../read.ts";
import type { Conversation } from "./conversation.ts";
import { Echoes } from "./echoes.ts";

type Metadata = Record<string, unknown> | undefined;

/** A graph may prompt its models about any number of things. A conversation that was dropped is replayed if it goes on. */
const MAX_IDLE = 64;

/** Finds the conversation that a model call or a tool call belongs to. Agents that share their messages share one. */
export class Conversations {
  /** Latest first. One is out of this list while its model is being called, so parallel nodes never share one. */
  #idle: Conversation[] = [];
  readonly #busy = new Set<Conversation>();
  readonly echoes = new Echoes();
  readonly #open: (metadata: Metadata) => Conversation;
  /** Hears the replies to prompts that bring nothing new, whichever node they are from. */
  #echo: Conversation | undefined;
  #lastStep: string | undefined;

  constructor(open: (metadata: Metadata) => Conversation) {
    this.#open = open;
  }

  all(): Conversation[] {
    return [...this.#busy, ...this.#idle];
  }

  /** Starts a model call, whose `prompt` reads as `messages`. Give the conversation back with `release`. */
  take(prompt: BaseMessage[], messages: BaseMessage[], step: string, metadata: Metadata): Conversation {
    const last = messages.at(-1);
    // Any other ending has its evidence in the messages before it.
    const startsAfresh = last?.type === "human" && (!isAutomated(last) || messages.length === 1);
    const isEcho = this.echoes.isEcho(prompt) && startsAfresh;
    // Calls within one step of the graph may sample the same prompt on purpose.
    const isNewStep = step !== this.#lastStep;
    this.#lastStep = step;
    if (!isEcho) this.#echo = undefined;
    else if (isNewStep) this.#echo ??= this.#open(metadata);

    const echo = isNewStep ? this.#echo : undefined;
    const conversation = echo ?? this.#continuedBy(messages) ?? this.#replaying(messages, metadata);
    conversation.startCall(echo ? echo.followedBy(last?.text ?? "") : messages);
    this.#idle = this.#idle.filter((idle) => idle !== conversation);
    this.#busy.add(conversation);
    return conversation;
  }

  release(conversation: Conversation): void {
    this.#busy.delete(conversation);
    this.#idle = [conversation, ...this.#idle].slice(0, MAX_IDLE);
  }

  /** What to tell the model in place of running this call, if anything. `state` is that of the tool's node. */
  refusalOf(callId: string, state: BaseMessage[], metadata: Metadata): string | undefined {
    const makesIt = (reply?: BaseMessage): boolean =>
      !!(reply as AIMessage)?.tool_calls?.some(({ id }) => id === callId);
    const index = state.findLastIndex(makesIt);
    const step = index < 0 ? undefined : state.slice(index);
    let conversation = this.#idle.find((idle) => makesIt(idle.reply) && (!step || idle.hasReplyIn(step)));
    // A run that starts at its tools, as after a person's approval.
    if (!conversation && step) {
      conversation = this.#open(metadata);
      conversation.startCall(state.slice(0, index));
      conversation.reply = step[0] as AIMessage;
      this.release(conversation);
    }
    return conversation?.refusalOf(callId, step ?? [conversation.reply as AIMessage]);
  }

  #continuedBy(messages: BaseMessage[]): Conversation | undefined {
    return this.#idle.find((idle) => idle.hasReplyIn(messages)) ?? this.#idle.find((idle) => idle.mayGoOnIn(messages));
  }

  /** It takes the place of one in which a node asked about these same messages, and kept the reply to itself. */
  #replaying(messages: BaseMessage[], metadata: Metadata): Conversation {
    const lastId = messages.at(-1)?.id;
    const aside = this.#idle.find(
      (idle) => lastId && idle.messages.at(-1)?.id === lastId && !idle.reply?.tool_calls?.length,
    );
    this.#idle = this.#idle.filter((idle) => idle !== aside);
    return Object.assign(this.#open(metadata), { wasLastStepTold: aside !== undefined });
  }
}
