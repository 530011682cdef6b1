import type { ExtensionEvent } from "@earendil-works/pi-coding-agent";
import { limitsCalls } from "@unloop/core/adapter";
import { runCommand, statusLine } from "./command.ts";
import { textOf } from "./content.ts";
import { Interrupts } from "./interrupts.ts";
import { PromptSources } from "./prompt-sources.ts";
import { Requests } from "./requests.ts";
import { RunControl } from "./run-control.ts";
import type { Session } from "./session.ts";
import { TurnBarrier } from "./turn-barrier.ts";

export { Display } from "./display.ts";
export { openSession } from "./session.ts";

export type Handlers = { [Event in ExtensionEvent as Event["type"]]?: (event: Event) => unknown } & {
  command(args: string, waitForIdle: () => Promise<void>): Promise<void>;
  limitsCalls: boolean;
};

/** What to do at each of Pi's events while a session is open. */
export function handlersFor(session: Session): Handlers {
  const { ctx, branch, display } = session;
  const control = new RunControl(session);
  const requests = new Requests(session);
  const prompts = new PromptSources();
  const interrupts = new Interrupts(session);
  const barrier = new TurnBarrier();
  const showStatus = (): void => display.status(statusLine(session));
  let startedCall: { toolCallId: string; args: unknown } | undefined;
  showStatus();

  return {
    limitsCalls: limitsCalls(session.settings.options),

    input(event) {
      // An extension that answers each run's end with the same prompt would undo the stop. Dropping one prompt breaks
      // that chain; dropping more would lock out a person who writes through a chat bridge.
      const undoesStop = event.source === "extension" && control.isStopped && event.text === prompts.current;
      if (!undoesStop) return prompts.submitted(event);
      prompts.current = undefined;
      display.show(session.words.heldBack);
      return { action: "handled" };
    },

    before_agent_start(event) {
      if (!("prompt" in event)) return session.followEscalation();
      barrier.expect("prompt");
      // An escalation goes on across an automated prompt, and ends with a person's.
      return prompts.startsRun(event.prompt) ? session.followEscalation() : undefined;
    },

    agent_start: () => control.closeDialog(),

    async context({ messages }) {
      await barrier.wait();
      barrier.expect("turn");
      session.signal = ctx.signal ?? session.signal;
      session.catchUp();
      const plan = await control.plan(requests.tools());
      showStatus();
      return { messages: requests.prepare(messages, plan) };
    },

    before_provider_request: ({ payload }) => requests.adjustPayload(payload),

    /** A model that the person picks in Pi replaces one that they picked in the dialog. */
    model_select: () => session.override?.choose(undefined).then(showStatus),

    message_update: (event) => control.onDelta(event),

    message_end({ message }) {
      if (message.role === "user") {
        if (prompts.entered(textOf(message.content))) branch.mark({ type: "automated" });
        // A prompt can earn a verdict, which must reach its first request however late Pi 0.73 saves it.
        session.catchUp(message);
        barrier.arrived("prompt");
      }
      // Noted before Pi saves what the abort left, so that "Operation aborted" does not pass for a new result.
      const isOutput = message.role === "assistant" || message.role === "toolResult";
      if (isOutput && session.signal.aborted && ctx.hasUI && !control.ending) interrupts.aborted();
      if (message.role !== "assistant") return undefined;
      const toSave = (): object => ({ message: control.close(requests.stamp(message, control.endedAt(message))) });
      return control.onResponse(requests.stamp(message))?.then(toSave) ?? toSave();
    },

    tool_execution_start(event) {
      startedCall = event;
    },

    tool_call({ toolCallId, toolName: tool, input }) {
      // By now Pi and other extensions may have rewritten the input. Earlier calls are known as the model wrote them.
      const answer = session.run.check({
        tool,
        input: startedCall?.toolCallId === toolCallId ? startedCall.args : input,
      });
      return answer.action === "refuse" ? { block: true, reason: answer.message } : undefined;
    },

    /** Steps are judged here because Pi skips `tool_call` and `tool_result` for unknown tools and invalid arguments. */
    turn_end({ toolResults }) {
      session.catchUp();
      // The next request's model is picked before `context`. Its notes wait, as a prompt may yet come between.
      const judging = toolResults.length > 0 ? control.plan({ holdNotes: true }) : undefined;
      const done = judging?.then(() => session.followEscalation()).then(showStatus);
      barrier.arrived("turn", done);
      return done ?? showStatus();
    },

    agent_settled() {
      // A request that fails before it is sent gets no `turn_end`.
      barrier.arrived("turn");
      interrupts.settled();
      return control.onSettled();
    },

    async session_shutdown() {
      control.closeDialog();
      await interrupts.shutDown();
      // On Pi 0.73 the last step may yet prove to be a stop, which sets the exit code.
      if (!ctx.hasUI && ctx.isIdle()) await barrier.wait();
      if (!ctx.hasUI) await control.notified;
    },

    async command(args, waitForIdle) {
      const text = await runCommand(args, session, control);
      if (text) display.show(text);
      showStatus();
      // Without a terminal, Pi would exit before a run that the command has sent on.
      if (!ctx.hasUI) await waitForIdle();
    },
  };
}
