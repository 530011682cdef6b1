import type { CheckResult, LoopGuardResult, PendingCall, StuckReport } from "@unloop/core";
import { defineAdapter, type Entry, type Read } from "@unloop/core/adapter";
import { type Fields, fieldsOf, listOf, textOf } from "./fields.ts";
import { mayHaveLostNotes, withoutThinkingBefore } from "./lost-notes.ts";
import { checkOwnOptions, FORMATS, type GuardMessagesOptions } from "./options.ts";
import { askThrough, readResponse } from "./responses.ts";

export type Next<Message> =
  /** Send these in place of your own. `model` is that of `escalate` while it has the run, and else the option's. */
  | { action: "send"; messages: Message[]; model: string | undefined }
  /** Send nothing: the guard has stopped the run. */
  | { action: "end"; report: StuckReport; loopGuard: LoopGuardResult };

export interface NextOptions {
  /** The request's tools. A reminder then names untried ones, and a misspelt name in the options is found. */
  tools?: readonly object[] | undefined;
  /** Ends the wait for the judge, a person or the store. */
  signal?: AbortSignal | undefined;
}

/** Guards one conversation, over any number of turns. No method throws, and none changes the messages. */
export interface MessageGuard {
  /** Call it before each request. A healthy run gets its own list back. */
  next<Message>(messages: readonly Message[], options?: NextOptions): Promise<Next<Message>>;
  /** Whether a call may run. It takes the call as the SDK gives it, or `{ tool, input }`. */
  check(call: object): CheckResult;
  /** Counts a response's usage. On `false` the model of `escalate` said nothing: drop it, and call `next`. */
  received(response: object): boolean;
  /** On `true` it was the model of `escalate` that failed: call `next`. Otherwise the error is yours. */
  recoversFrom(error: unknown): boolean;
  /** The outcome of this turn, as far as `next` has read it. */
  readonly loopGuard: LoopGuardResult;
  /** The outcome, for a loop that ends with results which `next` has not read, as at a step limit of your own. */
  finish(messages: readonly unknown[]): Promise<LoopGuardResult>;
  /** Plain JSON, for the option `saved`. Call `finish` first if the turn is over. */
  save(): object;
}

const nameOf = (tool: Fields): string | [] => textOf(fieldsOf(tool.function ?? tool.custom ?? tool).name) ?? [];

/** Guards a hand-written loop around the OpenAI or Anthropic SDK. Throws a `TypeError` for a bad option. */
export function guardMessages<Message = never>(given: GuardMessagesOptions<Message>): MessageGuard {
  const options = checkOwnOptions(given);
  const format = FORMATS[given.format];
  const read: Read<unknown> = (message, index, messages) =>
    format.read(message, index, messages).map((entry) => withAuthor(entry, message as Message));
  const write = { ...format, userMessage: (content: string) => ({ role: "user", content }) };
  const askModel = options.askModel ?? (given.client && askThrough(given.client, format, options.model));
  const run = defineAdapter({ read, write, idOf: format.idOf }).start(options, { askModel, saved: given.saved });
  /** The messages before this index are sent without their thinking. */
  let thinkingStart = fieldsOf(given.saved).thinkingStart as number | undefined;

  function withAuthor(entry: Entry, message: Message): Entry {
    try {
      if (entry.type === "user" && given.isAutomated?.(message)) return { ...entry, automated: true };
    } catch (error) {
      run.fault("isAutomated", error);
    }
    return entry;
  }

  return {
    async next<Sent>(messages: readonly Sent[], { tools, signal }: NextOptions = {}): Promise<Next<Sent>> {
      const plan = await run.next(messages, { tools: tools && listOf(tools).flatMap(nameOf), signal });
      if (plan.stop) return { action: "end", report: plan.stop.report, loopGuard: run.result() };

      thinkingStart ??= given.format === "anthropic" && mayHaveLostNotes(messages, read, options) ? messages.length : 0;
      const sent = thinkingStart > 0 ? withoutThinkingBefore(thinkingStart, plan.messages) : plan.messages;
      return { action: "send", messages: sent as Sent[], model: plan.model ?? options.model };
    },
    check: (call) => run.check(("tool" in call ? call : format.readCall(fieldsOf(call))) as PendingCall),
    received: (response) => run.received(readResponse(format, response)),
    recoversFrom: (error) => !run.received({ error }),
    get loopGuard() {
      return run.result();
    },
    finish: (messages) => run.finish(messages, { atLimit: true }),
    save: () => ({ ...run.save(), thinkingStart }),
  };
}
