import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import { AgentStuckError } from "../agent-stuck-error.ts";
import { survivesThrowFromToken } from "../cutting.ts";
import { type Delta, isCutBy } from "../deltas.ts";
import { setMark } from "../mark.ts";
import { readReply } from "../read.ts";
import type { Chain } from "./chains.ts";
import { lendNotes } from "./lending.ts";
import { asFinal } from "./thrown.ts";

/** What `handleChatModelStart` is shown. */
interface Request {
  model: object;
  prompt: BaseMessage[];
  tools: string[] | undefined;
  metadata: Record<string, unknown> | undefined;
}

export interface ModelCall {
  stream(delta: Delta): void;
  /** A call that failed has no reply. */
  end(reply: AIMessage | undefined): Promise<void>;
}

/** One model call as the handler sees it. Each part of it throws `AgentStuckError` on a stop, and nothing else. */
export async function startModelCall(chain: Chain, { model, prompt, tools, metadata }: Request): Promise<ModelCall> {
  const { prompts, chats } = chain.invocation;
  const said = prompts.withoutClosingWords(prompt);
  const chat = chats.take(prompt, prompts.toRead(said, metadata), chain.step, metadata);
  const { run, messages } = chat;
  chat.model = model;

  function throwIfStopped(): void {
    // Asking for the result is what tells `onVerdict` of a stop that came in mid-response.
    const report = run.stop && run.result().report;
    if (!report) return;
    chain.stop = asFinal(new AgentStuckError(report));
    throw chain.stop;
  }

  const plan = await run.next(messages, { tools, isLastStepNew: chat.wasLastStepTold ? false : undefined });
  // No end is reported for a call whose start throws.
  if (run.stop) chats.release(chat);
  throwIfStopped();
  const takeNotesBack = lendNotes(plan, said, prompts, chain.state);

  return {
    // With a client that cannot be stopped here, the stop is thrown when the response ends, before any tool runs.
    stream(delta) {
      if (isCutBy(delta, run) && survivesThrowFromToken(metadata)) throwIfStopped();
    },

    async end(reply) {
      takeNotesBack();
      chats.release(chat);
      if (!reply) return;
      throwIfStopped();
      const { text = "", calls, usage } = readReply(reply);
      run.received({ text, hasCalls: !!calls?.length, usage });
      setMark(reply, plan.mark);
      chat.reply = reply;
      prompts.addReply(reply);
      chats.echoes.add(prompt, reply);
      if (!calls?.length) await run.finish([...messages, reply]);
      throwIfStopped();
    },
  };
}
