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

  /** The same options, with an `onVerdict` that can wait. It hears of a stop at once if a person may be asked next. */
  holding(options: LoopGuardOptions): LoopGuardOptions {
    const onVerdict: LoopGuardOptions["onVerdict"] = (verdict, run) => {
      const context = Reflect.get(globalThis, REGISTERED)?.context?.active();
      const isForPerson = verdict.action === "stop" && options.onStuck;
      const tell = async (): Promise<unknown> => options.onVerdict?.(verdict, run);
      if (!context || context.getValue(ACTIVE_SPAN) || isForPerson) return tell();
      return new Promise((resolve) => this.#held.push(() => resolve(tell())));
    };
    return { ...options, onVerdict };
  }

  release(): void {
    for (const tell of this.#held.splice(0)) tell();
  }
}
