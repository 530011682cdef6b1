import { setImmediate } from "node:timers/promises";
import type { MessageUpdateEvent } from "@earendil-works/pi-coding-agent";
import { formatReport, type StuckReport } from "@unloop/core";
import type { NextOptions, Plan, Stop } from "@unloop/core/adapter";
import { isTerminal, sendsSettled } from "./capabilities.ts";
import { isComplete, textOf } from "./content.ts";
import { askForDecision } from "./dialog.ts";
import { RESTART_TYPE, type Stamp } from "./markers.ts";
import type { Response } from "./model-view.ts";
import { runNotifyCommand } from "./notify.ts";
import { hasCallsToRun } from "./read-entry.ts";
import type { Session } from "./session.ts";

/** Carries out what the run decides, with the means that Pi has: abort, show a dialog, start again. */
export class RunControl {
  /** Why the guard aborted, and what follows once Pi has settled. Pi shows that abort just as it shows a person's. */
  ending: { ended: Stamp["ended"]; afterwards?: () => Promise<void> } | undefined;
  /** Without a terminal Pi exits straight after a stop, and the `notify` command must not be cut short. */
  notified: Promise<unknown> | undefined;
  readonly #session: Session;
  #idleDialog = new AbortController();
  #announced: Stop | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#announced = session.run.stop;
  }

  /** From a stop until somebody sends the run on. */
  get isStopped(): boolean {
    return this.#announced !== undefined && this.#announced === this.#session.run.stop;
  }

  /** Plans the next request. The run waits for the judge and for a person's answer. An aborted run sends nothing. */
  async plan(options: NextOptions): Promise<Plan | undefined> {
    const { run, signal } = this.#session;
    if (this.ending || signal.aborted) return undefined;
    const plan = await run.next(undefined, { ...options, signal });
    // Pi 0.73 may have yet to show the extension's message that started this run, and so ended the last one's stop.
    if (!plan.stop || this.isStopped || signal.aborted) return plan;
    this.#announce(plan.stop);
    if (await this.#ask(plan.stop, signal)) return this.plan(options);
    if (!signal.aborted) this.#abort({ ended: "before" });
    return undefined;
  }

  onDelta({ assistantMessageEvent: event }: MessageUpdateEvent): void {
    if (this.ending || (event.type !== "text_delta" && event.type !== "thinking_delta")) return;
    const session = this.#session;
    session.streaming = event.type === "text_delta" ? "text" : "reasoning";
    if (session.run.delta(session.streaming, event.delta)) this.#dropResponse();
    session.streaming = undefined;
  }

  /** A reply is judged before Pi saves it, while it can still be marked. Returns a promise only if it may be a stop. */
  onResponse(response: Response): Promise<void> | undefined {
    const { run, signal } = this.#session;
    if (this.ending || response.stopReason === "aborted" || hasCallsToRun(response)) return undefined;
    const came = isComplete(response)
      ? { text: textOf(response.content), hasCalls: false }
      : { error: response.errorMessage };
    if (run.isEscalated && !run.received(came)) return void this.#dropResponse();
    if (!isComplete(response)) return undefined;
    this.#session.catchUp(response);
    run.catchUp();
    if (!run.stop) return undefined;
    return run.finish(undefined, { signal }).then(() => run.stop && this.#stopThenAsk(run.stop, "after"));
  }

  /** The calls of a complete response are about to run, and marking it as ended would orphan their results. */
  endedAt(response: Response): Stamp["ended"] {
    return hasCallsToRun(response) ? undefined : this.ending?.ended;
  }

  /** Gives a run's last response the fields by which Pi, and Pi's client, can tell how the run ended. */
  close(response: Response): Response {
    if (hasCallsToRun(response)) return response;
    const { run, ctx, words, settings } = this.#session;
    const loopGuard = run.result();
    if (!this.ending) {
      const isStuck = loopGuard.outcome === "stuck" && isComplete(response) && settings.options.mode !== "observe";
      if (isStuck && loopGuard.report) this.#show(loopGuard.report, "stuck");
      return Object.assign({ loopGuard }, response);
    }
    // A terminal prints "Operation aborted" in place of an aborted response's own reason, and shows an error's.
    const fields = isTerminal(ctx)
      ? ({ stopReason: "error", errorMessage: run.stop ? words.stoppedInTerminal : words.cutInTerminal } as const)
      : ({ stopReason: "aborted", errorMessage: `[unloop] ${run.stop ? words.stopped : words.cut}` } as const);
    // After a cut the run goes on, so it has no outcome yet.
    return { ...response, ...fields, ...(run.stop && { loopGuard }) };
  }

  /** Returns a promise when Pi is to wait for it. */
  onSettled(): Promise<unknown> | undefined {
    const { pi, run, models, signal } = this.#session;
    const afterwards = this.ending?.afterwards;
    this.ending = undefined;
    const returned = Promise.all([run.finish(undefined, { signal }), models.escalateTo(undefined)]);
    // `agent_end`, which stands in for `agent_settled`, comes a moment before Pi is idle.
    const idle = sendsSettled(pi) ? returned : returned.then(() => setImmediate());
    const done = idle.then(afterwards).catch((error) => run.fault("the Pi extension", error));
    if (!sendsSettled(pi)) return undefined;
    // Without a terminal, Pi exits unless the next run is asked for by now. A dialog would hang a client's abort.
    return run.stop ? returned : done;
  }

  /** A new run, or the end of the session, makes the question moot. */
  closeDialog(): void {
    this.#idleDialog.abort();
  }

  async restart(): Promise<void> {
    await this.#session.followEscalation();
    this.#session.pi.sendMessage(
      { customType: RESTART_TYPE, content: "Go on.", display: false },
      { triggerTurn: true },
    );
  }

  #abort(ending: RunControl["ending"]): void {
    this.ending = ending;
    this.#session.ctx.abort();
  }

  /** For a response that was cut, or that the model of `escalate` failed to give. */
  #dropResponse(): void {
    const { run } = this.#session;
    run.catchUp();
    if (run.stop) this.#stopThenAsk(run.stop, "before");
    else this.#abort({ ended: "before", afterwards: () => this.restart() });
  }

  /** For a run that is over either way. The person is asked once Pi is idle. */
  #stopThenAsk(stop: Stop, ended: Stamp["ended"]): void {
    const afterwards = async (): Promise<void> => {
      this.#idleDialog = new AbortController();
      if (await this.#ask(stop, this.#idleDialog.signal)) await this.restart();
    };
    this.#announce(stop);
    this.#abort({ ended, afterwards });
  }

  #show(report: StuckReport, outcome: "stuck" | "stopped"): void {
    const { ctx, display } = this.#session;
    // A script can look for this line, whatever the language. Pi's exit code for any error is 1 too.
    display.show(formatReport(report) + (ctx.hasUI ? "" : `\nunloop-outcome: ${outcome}`), "warning");
  }

  #announce(stop: Stop): void {
    const { ctx, display } = this.#session;
    this.#announced = stop;
    this.#show(stop.report, "stopped");
    display.ringBell();
    this.notified = runNotifyCommand(this.#session, formatReport(stop.report));
    // In JSON mode Pi exits with 0 after an abort.
    if (!ctx.hasUI) process.exitCode = 1;
  }

  /** Returns whether the run goes on. A dialog that fails is one that nobody answered, so the stop stands. */
  async #ask(stop: Stop, signal: AbortSignal): Promise<boolean> {
    const session = this.#session;
    const decision = await askForDecision(session, stop, signal).catch((error) =>
      session.run.fault("the dialog", error),
    );
    if (decision) await session.decide(decision);
    return decision !== undefined && decision.choice !== "stop";
  }
}
