import { EventEmitter, once } from "node:events";
import { setImmediate } from "node:timers/promises";

/** Another extension's handler may itself be waiting for the run, so the wait has to end. */
const PATIENCE_MS = 5000;

/**
 * Pi 0.73 queues turn and message events and runs on, so behind a slow extension a request would leave before its
 * prompt is read, or the step before it is judged. It does wait for `context` and `session_shutdown`, which wait here
 * for the queue. On a Pi that waits for its extensions, there is never anything to wait for.
 */
export class TurnBarrier {
  readonly #events = new EventEmitter();
  readonly #expected = new Set<"prompt" | "turn">();
  #judging: Promise<void> | undefined;

  expect(what: "prompt" | "turn"): void {
    this.#expected.add(what);
  }

  arrived(what: "prompt" | "turn", judging: Promise<void> | undefined = this.#judging): void {
    this.#judging = judging;
    this.#expected.delete(what);
    if (this.#expected.size === 0) this.#events.emit("caught-up");
  }

  /** Judging may include a person's answer, so only the wait for the queue is limited. */
  async wait(): Promise<void> {
    const signal = this.#expected.size > 0 && AbortSignal.timeout(PATIENCE_MS);
    if (signal) await once(this.#events, "caught-up", { signal }).catch(() => this.#expected.clear());
    await Promise.allSettled([this.#judging]);
    // Lets the rest of the queue through, ahead of a run that a stop ends at once.
    await setImmediate();
  }
}
