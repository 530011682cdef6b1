import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import { isAutomated } from "../read.ts";
import type { Chat } from "./chat.ts";
import { Echoes } from "./echoes.ts";

type Metadata = Record<string, unknown> | undefined;

/** A graph may prompt its models about any number of things. A chat that was dropped is replayed if it goes on. */
const MAX_IDLE = 64;

/** Finds the chat that a model call or a tool call belongs to. Agents that share their messages share one. */
export class Chats {
  /** Latest first. One is out of this list while its model is being called, so parallel nodes never share one. */
  #idle: Chat[] = [];
  readonly #busy = new Set<Chat>();
  readonly echoes = new Echoes();
  readonly #open: (metadata: Metadata) => Chat;
  /** Hears the replies to prompts that bring nothing new, whichever node they are from. */
  #echo: Chat | undefined;
  #lastStep: string | undefined;

  constructor(open: (metadata: Metadata) => Chat) {
    this.#open = open;
  }

  all(): Chat[] {
    return [...this.#busy, ...this.#idle];
  }

  /** Starts a model call, whose `prompt` reads as `messages`. Give the chat back with `release`. */
  take(prompt: BaseMessage[], messages: BaseMessage[], step: string, metadata: Metadata): Chat {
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
    const chat = echo ?? this.#continuedBy(messages) ?? this.#replaying(messages, metadata);
    chat.startCall(echo ? echo.followedBy(last?.text ?? "") : messages);
    this.#idle = this.#idle.filter((idle) => idle !== chat);
    this.#busy.add(chat);
    return chat;
  }

  release(chat: Chat): void {
    this.#busy.delete(chat);
    this.#idle = [chat, ...this.#idle].slice(0, MAX_IDLE);
  }

  /** What to tell the model in place of running this call, if anything. `state` is that of the tool's node. */
  refusalOf(callId: string, state: BaseMessage[], metadata: Metadata): string | undefined {
    const makesIt = (reply?: BaseMessage): boolean =>
      !!(reply as AIMessage)?.tool_calls?.some(({ id }) => id === callId);
    const index = state.findLastIndex(makesIt);
    const step = index < 0 ? undefined : state.slice(index);
    let chat = this.#idle.find((idle) => makesIt(idle.reply) && (!step || idle.hasReplyIn(step)));
    // A run that starts at its tools, as after a person's approval.
    if (!chat && step) {
      chat = this.#open(metadata);
      chat.startCall(state.slice(0, index));
      chat.reply = step[0] as AIMessage;
      this.release(chat);
    }
    return chat?.refusalOf(callId, step ?? [chat.reply as AIMessage]);
  }

  #continuedBy(messages: BaseMessage[]): Chat | undefined {
    return this.#idle.find((idle) => idle.hasReplyIn(messages)) ?? this.#idle.find((idle) => idle.mayGoOnIn(messages));
  }

  /** It takes the place of one in which a node asked about these same messages, and kept the reply to itself. */
  #replaying(messages: BaseMessage[], metadata: Metadata): Chat {
    const lastId = messages.at(-1)?.id;
    const aside = this.#idle.find(
      (idle) => lastId && idle.messages.at(-1)?.id === lastId && !idle.reply?.tool_calls?.length,
    );
    this.#idle = this.#idle.filter((idle) => idle !== aside);
    return Object.assign(this.#open(metadata), { wasLastStepTold: aside !== undefined });
  }
}
