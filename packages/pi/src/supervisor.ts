import { setImmediate } from "node:timers/promises";
import type { ExtensionContext, MessageEndEvent, MessageUpdateEvent } from "@earendil-works/pi-coding-agent";
import { type Decision, formatReport, type Intervention, type StuckReport } from "@unloop/core";
import { resumeMessage } from "@unloop/core/adapter";
import { callsOf } from "./content.ts";
import { askForDecision } from "./dialog.ts";
import { CUSTOM_TYPE, DIRECTION_TYPE } from "./markers.ts";
import { IS_LEGACY_PI } from "./running-pi.ts";
import type { Session } from "./session.ts";

type Message = MessageEndEvent["message"];

/** Why the guard aborted a run, and what follows once Pi has settled. */
interface Ending {
  reason: string;
  report?: StuckReport;
  afterwards?: () => unknown;
}

/** Acts on verdicts: reminds, cuts, stops, asks, and goes on. */
export class Supervisor {
  /** From a stop until somebody sends the run on. */
  isStopped = false;
  readonly #session: Session;
  #ending: Ending | undefined;
  #idleDialog = new AbortController();

  constructor(session: Session) {
    this.#session = session;
  }

  /** Pi shows an extension's abort just as it shows a person's. */
  get isEndingRun(): boolean {
    return this.#ending !== undefined;
  }

  onDelta({ assistantMessageEvent: event }: MessageUpdateEvent, ctx: ExtensionContext): void {
    if (this.#ending || (event.type !== "text_delta" && event.type !== "thinking_delta")) return;
    const { evidence, words } = this.#session;
    const verdict = evidence.readDelta(event.type === "text_delta" ? "text" : "reasoning", event.delta);
    if (verdict?.action === "stop") this.#stopThenAsk(verdict.report, ctx);
    else if (verdict) this.#end(ctx, { reason: words.cut, afterwards: () => this.#goOn(CUSTOM_TYPE, verdict.message) });
  }

  /** Returns the response to save in its place, when the guard has ended the run. */
  onResponse(message: Message & { role: "assistant" }, ctx: ExtensionContext): Message | undefined {
    const isAborted = message.stopReason === "aborted";
    // Its calls are about to run, and marking it as aborted would orphan their results.
    if (!isAborted && callsOf(message.content).length > 0) return undefined;
    if (!isAborted && !this.#ending) {
      const verdict = this.#session.evidence.readResponse(message);
      if (verdict?.action === "stop") this.#stopThenAsk(verdict.report, ctx);
      else if (verdict) this.#session.reminders.pending = verdict.message;
    }
    const ending: Ending | undefined = this.#ending;
    if (!ending) return undefined;
    const loopGuard = ending.report ? { stopped: true, report: ending.report } : { stopped: false };
    const marks = { stopReason: "aborted", errorMessage: `[unloop] ${ending.reason}`, loopGuard } as const;
    return { ...message, ...marks };
  }

  /** `signal` is the run's. The run waits for this. */
  async onStep(verdict: Intervention, ctx: ExtensionContext, signal: AbortSignal): Promise<void> {
    const { pi, reminders, words } = this.#session;
    if (this.#ending || signal.aborted) return;
    if (verdict.action !== "stop") {
      if (IS_LEGACY_PI) reminders.pending = verdict.message;
      else pi.sendMessage({ customType: CUSTOM_TYPE, content: verdict.message, display: true }, { triggerTurn: false });
      return;
    }

    const { report } = verdict;
    this.#announce(report, ctx);
    const decision = await this.#ask(report, ctx, signal);
    if (signal.aborted || decision?.choice === "allow") return;
    if (decision?.choice !== "guide") return this.#end(ctx, { reason: words.stopped, report });
    const guide = (): void => this.#goOn(DIRECTION_TYPE, decision.text);
    // Pi 0.73 has already looked for steering messages, so guidance would come a request late.
    if (IS_LEGACY_PI) this.#end(ctx, { reason: words.guided, afterwards: guide });
    else guide();
  }

  onSettled(): void {
    const afterwards = this.#ending?.afterwards;
    this.#ending = undefined;
    if (!afterwards) return;
    const { run } = this.#session.evidence;
    const goOn = async (): Promise<void> => {
      // Pi 0.73 sends agent_end a moment before it is idle.
      if (IS_LEGACY_PI) await setImmediate();
      await afterwards();
    };
    goOn().catch((error) => run.fault("the Pi extension", error));
  }

  /** A new run, or the end of the session, makes the question moot. */
  closeDialog(): void {
    this.#idleDialog.abort();
  }

  #end(ctx: ExtensionContext, ending: Ending): void {
    this.#ending = ending;
    ctx.abort();
  }

  /** Steers a run that is under way, and otherwise starts one. */
  #goOn(customType: string, content: string): void {
    this.#session.pi.sendMessage({ customType, content, display: true }, { triggerTurn: true });
  }

  /** For a run that is over either way. Pi is not kept waiting, as a dialog there would hang a client's abort. */
  #stopThenAsk(report: StuckReport, ctx: ExtensionContext): void {
    const { settings, words } = this.#session;
    const ask = async (): Promise<void> => {
      this.#idleDialog = new AbortController();
      const decision = await this.#ask(report, ctx, this.#idleDialog.signal);
      if (decision?.choice === "guide") this.#goOn(DIRECTION_TYPE, decision.text);
      if (decision?.choice === "allow") this.#goOn(DIRECTION_TYPE, resumeMessage(settings.options.language));
    };
    this.#announce(report, ctx);
    this.#end(ctx, { reason: words.stopped, report, afterwards: ask });
  }

  #announce(report: StuckReport, ctx: ExtensionContext): void {
    this.isStopped = true;
    this.#session.display.show(formatReport(report), "warning");
    // In JSON mode Pi exits with 0 after an abort.
    if (!ctx.hasUI) process.exitCode = 1;
  }

  async #ask(report: StuckReport, ctx: ExtensionContext, signal: AbortSignal): Promise<Decision | undefined> {
    const { evidence, words } = this.#session;
    const decision = await askForDecision(ctx, formatReport(report), words, signal);
    if (!decision) return undefined;
    this.isStopped = decision.choice === "stop";
    await evidence.decide(decision);
    return decision;
  }
}
