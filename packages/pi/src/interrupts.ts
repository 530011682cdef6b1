import { setImmediate } from "node:timers/promises";
import { describePatterns } from "./patterns.ts";
import type { Session } from "./session.ts";

/**
 * Tells a person's interrupt from the abort that Pi 1.x makes when its client disconnects or it is terminated. The
 * two look alike until the run has settled; then the second is followed at once by `session_shutdown`.
 */
export class Interrupts {
  readonly #session: Session;
  #isPending = false;
  #remembered: Promise<void> | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  aborted(): void {
    if (this.#isPending || process.stdin.readableEnded) return;
    this.#isPending = true;
    this.#session.branch.mark({ type: "interrupt" });
  }

  /** Does not make Pi wait, or the shutdown could never come first. */
  settled(): void {
    if (this.#isPending) this.#remembered = this.#remember().catch((error) => this.#session.run.fault("Esc", error));
  }

  async shutDown(): Promise<void> {
    this.#isPending = false;
    await this.#remembered;
  }

  async #remember(): Promise<void> {
    await setImmediate();
    if (!this.#isPending) return;
    this.#isPending = false;
    const { run, history, display, words } = this.#session;
    const patterns = await run.interrupt();
    if (patterns.length === 0) return;
    const entries = (await history.get()).entries.filter(({ pattern }) => patterns.includes(pattern));
    display.show(describePatterns(words.rememberedNow, entries, this.#session));
  }
}
