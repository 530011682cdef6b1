import type { LoopGuardOptions } from "./options.ts";

// The keys under which every 1.x release of OpenTelemetry's API keeps what is registered, and the active span.
const REGISTERED = Symbol.for("opentelemetry.js.api.1");
const ACTIVE_SPAN = Symbol.for("OpenTelemetry Context Key SPAN");

/**
 * The SDK's telemetry makes a span active only in a request or a tool, and a verdict comes between them. So where the
 * application traces and no span is active, `onVerdict` is put off until `release`, which the next request calls.
 */
export class HeldVerdicts {
  readonly #held: (() => void)[] = [];

  /** The same options, with an `onVerdict` that can wait. A person is still asked only after it has heard the stop. */
  holding(options: LoopGuardOptions): LoopGuardOptions {
    const { onVerdict, onStuck } = options;
    if (!onVerdict) return options;
    return {
      ...options,
      onVerdict: (verdict, run) => {
        const context = Reflect.get(globalThis, REGISTERED)?.context?.active();
        if (!context || context.getValue(ACTIVE_SPAN)) return onVerdict(verdict, run);
        const tell = async (): Promise<unknown> => onVerdict(verdict, run);
        return new Promise((resolve) => this.#held.push(() => resolve(tell())));
      },
      onStuck: (report, run) => {
        if (onStuck) this.release();
        return onStuck?.(report, run);
      },
    };
  }

  release(): void {
    for (const tell of this.#held.splice(0)) tell();
  }
}
