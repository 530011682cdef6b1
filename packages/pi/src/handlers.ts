import type {
  BeforeAgentStartEvent,
  ContextEvent,
  ExtensionContext,
  InputEvent,
  InputEventResult,
  MessageEndEvent,
  MessageUpdateEvent,
} from "@earendil-works/pi-coding-agent";
import { runCommand, statusLine } from "./command.ts";
import { textOf } from "./content.ts";
import { Interrupts } from "./interrupts.ts";
import { PromptSources } from "./prompt-sources.ts";
import { IS_LEGACY_PI } from "./running-pi.ts";
import type { Session } from "./session.ts";
import { Supervisor } from "./supervisor.ts";
import { TurnBarrier } from "./turn-barrier.ts";

/** One method for each of Pi's events that matters while a session is open. */
export class Handlers {
  readonly session: Session;
  readonly #supervisor: Supervisor;
  readonly #prompts = new PromptSources();
  readonly #interrupts = new Interrupts();
  readonly #barrier = new TurnBarrier();
  /** Taken in `context`, because Pi 0.73's `ctx.signal` may be gone by the time a queued event is handled. */
  #signal = new AbortController().signal;

  constructor(session: Session) {
    this.session = session;
    this.#supervisor = new Supervisor(session);
    this.#showStatus();
  }

  input(event: InputEvent): InputEventResult | undefined {
    const { display, evidence, reminders, words } = this.session;
    if (event.source !== "extension") {
      reminders.pending = undefined;
      this.#supervisor.isStopped = false;
    } else if (evidence.isOn && this.#supervisor.isStopped && event.text === this.#prompts.current) {
      // An extension that answers each run's end with the same prompt would undo the stop. Dropping one prompt breaks
      // that chain; dropping more would lock out a person who writes through a chat bridge.
      this.#supervisor.isStopped = false;
      display.show(words.heldBack);
      return { action: "handled" };
    }
    this.#prompts.submitted(event);
    return undefined;
  }

  beforeAgentStart(event: BeforeAgentStartEvent): void {
    if ("prompt" in event) this.#prompts.startsRun(event.prompt);
  }

  agentStart(): void {
    this.#supervisor.closeDialog();
    this.#supervisor.isStopped = false;
  }

  async context(
    { messages }: ContextEvent,
    ctx: ExtensionContext,
  ): Promise<Pick<ContextEvent, "messages"> | undefined> {
    if (IS_LEGACY_PI) await this.#barrier.wait();
    this.#barrier.requestStarted();
    this.#signal = ctx.signal ?? this.#signal;
    const withReminders = this.session.reminders.insertInto(messages);
    return withReminders && { messages: withReminders };
  }

  /** The guard must know of a prompt or a compaction before the next response streams. */
  catchUp(): void {
    this.session.evidence.catchUp();
    this.#showStatus();
  }

  messageUpdate(event: MessageUpdateEvent, ctx: ExtensionContext): void {
    this.#supervisor.onDelta(event, ctx);
  }

  messageEnd({ message }: MessageEndEvent, ctx: ExtensionContext): Pick<MessageEndEvent, "message"> | undefined {
    const { evidence } = this.session;
    if (message.role === "user" && this.#prompts.entered(textOf(message.content))) evidence.mark({ type: "automated" });
    if (message.role !== "assistant" && message.role !== "toolResult") return undefined;
    // Noted before Pi saves what the abort left, so that "Operation aborted" does not pass for a new result.
    if (this.#signal.aborted && ctx.hasUI && !this.#supervisor.isEndingRun) this.#interrupts.aborted(evidence);
    const marked = message.role === "assistant" && this.#supervisor.onResponse(message, ctx);
    return marked ? { message: marked } : undefined;
  }

  /** Steps are judged here because Pi skips `tool_call` and `tool_result` for unknown tools and invalid arguments. */
  turnEnd(ctx: ExtensionContext): Promise<void> | undefined {
    let acting: Promise<void> | undefined;
    try {
      const verdict = this.session.evidence.catchUp();
      this.#showStatus();
      acting = verdict && this.#supervisor.onStep(verdict, ctx, this.#signal);
      return acting;
    } finally {
      this.#barrier.turnEnded(acting);
    }
  }

  settled(): void {
    this.#interrupts.settled();
    this.#supervisor.onSettled();
  }

  async shutdown(ctx: ExtensionContext): Promise<void> {
    this.#supervisor.closeDialog();
    await this.#interrupts.shutDown();
    // The last step may yet prove to be a stop, which sets the exit code.
    if (IS_LEGACY_PI && !ctx.hasUI && ctx.isIdle()) await this.#barrier.wait();
  }

  async command(args: string): Promise<void> {
    this.session.display.show(await runCommand(args, this.session));
    this.#showStatus();
  }

  #showStatus(): void {
    this.session.display.status(statusLine(this.session));
  }
}
