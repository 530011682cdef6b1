import { setImmediate } from "node:timers/promises";
import type { Evidence } from "./evidence.ts";

/**
 * Tells a person's interrupt from the abort that Pi 1.x makes when its client disconnects or it is terminated. The
 * two look alike until the run has settled; then the second is followed at once by `session_shutdown`.
 */
export class Interrupts {
  #remember: (() => Promise<void>) | undefined;
  #written: Promise<void> | undefined;

  aborted(evidence: Evidence): void {
    if (evidence.isOn && !process.stdin.readableEnded) this.#remember ??= evidence.interrupt();
  }

  /** Does not make Pi wait, or the shutdown could never come first. */
  settled(): void {
    if (!this.#remember) return;
    this.#written = setImmediate().then(() => {
      const remember = this.#remember;
      this.#remember = undefined;
      return remember?.();
    });
  }

  async shutDown(): Promise<void> {
    this.#remember = undefined;
    await this.#written;
  }
}
