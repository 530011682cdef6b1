import { expectTypeOf } from "vitest";
import { createGuard, detectLoop, parseOptions, type StuckReport } from "./index.ts";

const guard = createGuard({ thresholds: [3, 5] as const, signals: { bloat: false } });
const verdict = guard.observe({ type: "step", calls: [{ tool: "bash", input: {}, output: undefined }] });

// The action tells which fields a verdict has.
if (verdict.action === "stop") expectTypeOf(verdict.report).toEqualTypeOf<StuckReport>();
if (verdict.action === "remind") expectTypeOf(verdict).not.toHaveProperty("report");
if (verdict.action === "continue") expectTypeOf(verdict).not.toHaveProperty("message");

const loop = detectLoop([]);
if (loop.looping) expectTypeOf(loop.pattern).toBeString();

createGuard(parseOptions({}).options, guard.snapshot());

// @ts-expect-error: no such signal
createGuard({ signals: { boredom: false } });
// @ts-expect-error: a call says what came back, even if nothing did
guard.observe({ type: "step", calls: [{ tool: "bash", input: {} }] });
