import type { Intervention } from "./verdict.ts";

/** The part of an OpenTelemetry span that is used here, so that the core does not depend on that package. */
interface Span {
  addEvent(name: string, attributes: Record<string, string | number | string[]>): unknown;
}

interface TracerProvider {
  getTracer(name: string): { startSpan(name: string): Span & { end(): void } };
}

/** Where every 1.x release of OpenTelemetry's API keeps what the application has registered. */
const REGISTERED = Symbol.for("opentelemetry.js.api.1");

/**
 * Adds a verdict to a span, as the event `unloop.verdict`. It holds no arguments, no outputs and no report. Call it as
 * `addVerdictToSpan(trace.getActiveSpan(), verdict)`. Where no span is active, as after a host's last step, the event
 * gets a span of its own from the registered provider, if there is one.
 */
export function addVerdictToSpan(span: Span | undefined, { action, finding }: Intervention): void {
  const provider: TracerProvider | undefined = Reflect.get(globalThis, REGISTERED)?.trace;
  const ownSpan = span ? undefined : provider?.getTracer("unloop").startSpan("unloop");
  (span ?? ownSpan)?.addEvent("unloop.verdict", {
    "unloop.action": action,
    "unloop.signal": finding.signal,
    "unloop.reason": finding.reason,
    "unloop.count": finding.count,
    "unloop.step": finding.step,
    "unloop.since_step": finding.sinceStep,
    "unloop.tools": finding.tools,
  });
  ownSpan?.end();
}
