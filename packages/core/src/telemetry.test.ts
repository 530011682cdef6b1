import { setImmediate } from "node:timers/promises";
import { context, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { expect, it, onTestFinished } from "vitest";
import { ladder, PLAIN_LADDER, sameCall } from "../test/story.ts";
import { addVerdictToSpan, createGuard } from "./index.ts";

const onVerdict = (verdict) => addVerdictToSpan(trace.getActiveSpan(), verdict);

it("puts each verdict on the span of its own run, with no arguments and no outputs", async () => {
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  const exporter = new InMemorySpanExporter();
  const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer("test");
  const run = (steps) =>
    tracer.startActiveSpan("run", async (span) => {
      const guard = createGuard({ onVerdict });
      for (const step of sameCall(steps)) guard.observe(await setImmediate(step));
      span.end();
    });
  await Promise.all([run(3), run(10)]);

  const [short, long] = exporter.getFinishedSpans().map(({ events }) => events);
  expect([short.length, long.length]).toEqual([1, 4]);
  expect(long.at(-1)).toMatchObject({
    name: "unloop.verdict",
    attributes: { "unloop.action": "stop", "unloop.signal": "repeat", "unloop.step": 10, "unloop.tools": ["bash"] },
  });
  expect(JSON.stringify(long)).not.toMatch(/stock|crates/);
});

it("does nothing outside a span, when no provider is registered", () => {
  expect(ladder(sameCall(10), { onVerdict })).toEqual(PLAIN_LADDER);
});

it("gives a verdict a span of its own where none is active", () => {
  const exporter = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
  onTestFinished(() => trace.disable());
  ladder(sameCall(3), { onVerdict });
  expect(exporter.getFinishedSpans()).toMatchObject([{ name: "unloop", events: [{ name: "unloop.verdict" }] }]);
});
