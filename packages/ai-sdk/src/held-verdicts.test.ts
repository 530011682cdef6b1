import { OpenTelemetry } from "@ai-sdk/otel";
import { context, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { stepCountIs } from "ai";
import { afterEach, beforeEach, expect, it } from "vitest";
import { call, looping, serve } from "../test/rig.ts";
import { addVerdictToSpan } from "./index.ts";

const onVerdict = (verdict) => addVerdictToSpan(trace.getActiveSpan(), verdict);
const exporter = new InMemorySpanExporter();
const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
const telemetry = { integrations: [new OpenTelemetry({ tracer: provider.getTracer("sdk") })] };

beforeEach(() => {
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  trace.setGlobalTracerProvider(provider);
});
afterEach(() => {
  exporter.reset();
  context.disable();
  trace.disable();
});

/** Each verdict, after the first word of its span's name. */
const traced = () =>
  exporter
    .getFinishedSpans()
    .flatMap(({ name, events }) =>
      events.map(
        ({ attributes }) => `${name.split(" ")[0]}: ${attributes["unloop.action"]} ${attributes["unloop.step"]}`,
      ),
    );

it.each(["generateText", "streamText", "hooks.generateText"])(
  "%s puts a verdict on the next request's span",
  async (way) => {
    const { settings } = await serve(looping());
    await call(way, { ...settings, telemetry }, { onVerdict });
    expect(traced()).toEqual(["chat: remind 3", "chat: remind 5", "chat: remind 8", "chat: stop 10"]);
  },
);

it("gives a verdict that no request follows a span of its own", async () => {
  const { settings } = await serve(looping());
  await call("generateText", { ...settings, telemetry, stopWhen: stepCountIs(3) }, { onVerdict });
  expect(traced()).toEqual(["unloop: remind 3"]);
});

it("puts it on the application's own span, where one is active", async () => {
  const { settings } = await serve(looping(3));
  await trace.getTracer("app").startActiveSpan("route", async (span) => {
    await call("generateText", { ...settings, telemetry }, { onVerdict });
    span.end();
  });
  expect(traced()).toEqual(["route: remind 3"]);
});

it("tells of a stop before a person is asked", async () => {
  const { settings } = await serve(looping());
  const heard = [];
  await call("generateText", settings, {
    onVerdict: ({ action }) => heard.push(action),
    onStuck: () => void heard.push("asked"),
  });
  expect(heard.slice(3)).toEqual(["stop", "asked"]);
});
