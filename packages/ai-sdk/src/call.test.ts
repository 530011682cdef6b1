import { getEventListeners } from "node:events";
import { ANSWER, LAST_ANSWER, lookup, remindedAfter, replies, times, unansweredCalls } from "@unloop/test-kit";
import { generateText, streamText } from "ai";
import { describe, expect, it, vi } from "vitest";
import { actions, CLEAR, call, FUNCTIONS, looping, major, serve } from "../test/rig.ts";
import { withLoopGuard } from "./index.ts";

const broken = () => {
  throw new Error("out of order");
};
const rejecting = async () => broken();
const never = () => new Promise(() => {});

describe.runIf(major === 7).each(FUNCTIONS)("%s", (way) => {
  it.each([
    ["onVerdict throws", { onVerdict: broken }],
    ["onVerdict rejects", { onVerdict: rejecting }],
    ["onStuck rejects", { onStuck: rejecting }],
    ["threadId throws", { threadId: broken }],
    ["threadId rejects", { threadId: rejecting }],
    ["scope throws", { store: new Map(), scope: broken }],
    [
      "the store rejects",
      { store: { get: rejecting, set: rejecting }, scope: "u1", onStuck: () => ({ choice: "stop" }) },
    ],
  ])("reports it once and guards on when %s", async (_, options) => {
    const { settings, requests } = await serve(looping());
    const onError = vi.fn();
    const { text, loopGuard } = await call(way, settings, { ...options, onError });
    expect([text, loopGuard.stopped, remindedAfter(requests)]).toEqual([LAST_ANSWER, true, [3, 5, 8]]);
    expect(onError.mock.calls.map(([error]) => error.message)).toEqual([expect.stringContaining("out of order")]);
    expect(requests.flatMap(unansweredCalls)).toEqual([]);
  });

  it("repeats the same request when the SDK retries, and counts no extra step", async () => {
    const { settings, requests } = await serve(
      replies(times(5, (n) => (n === 3 ? { status: 503 } : lookup("crates")))),
    );
    const onError = vi.fn();
    const { text, loopGuard } = await call(way, { ...settings, maxRetries: 1 }, { onError });
    expect([text, actions(loopGuard), onError.mock.calls]).toEqual([ANSWER, ["remind 3"], []]);
    expect(requests[4].raw).toBe(requests[3].raw);
  });

  const circular = {};
  circular.self = circular;
  it.each([
    ["circular", circular],
    ["100,000 deep", times(100_000, () => 0).reduce((inner) => [inner], [])],
    ["a BigInt", { crates: 12n }],
    ["a throwing getter", Object.defineProperty({}, "crates", { get: broken, enumerable: true })],
    ["a Map, a Date and bytes", [new Map([[1, 2]]), new Date(0), new Uint8Array(3)]],
    ["a __proto__ key and a lone surrogate", JSON.parse('{"__proto__": "\\ud800"}')],
    ["one line of 5 MB", "a".repeat(5_000_000)],
    ["nothing", undefined],
  ])("ends as it would unguarded when a result is %s", async (_, output) => {
    const onError = vi.fn();
    const outcome = async (options) => {
      const { settings } = await serve(looping(2));
      const tools = { lookup: { ...settings.tools.lookup, execute: () => output } };
      return call(way, { ...settings, tools, onError() {} }, options).then(
        ({ text }) => text,
        (error) => error.name,
      );
    };
    expect(await outcome({ onError })).toBe(await outcome(null));
    expect(onError).not.toHaveBeenCalled();
  });

  /** Aborts while the 5th call's tool runs, and returns once the call has ended. */
  async function abortLoop(reason, options) {
    const controller = new AbortController();
    const { settings, requests } = await serve(looping(), (_, index) => {
      if (index === 4) controller.abort(reason);
      return "12 crates";
    });
    const aborted = { ...settings, abortSignal: controller.signal };
    if (way === "generateText") await expect(withLoopGuard(generateText, options)(aborted)).rejects.toBe(reason);
    else expect((await withLoopGuard(streamText, options)(aborted).loopGuard).stopped).toBe(false);
    expect(requests).toHaveLength(5);
  }

  it("remembers an abort only when isInterrupt says that a person made it", async () => {
    const options = { store: new Map(), scope: "u1", onError: vi.fn() };
    const isInterrupt = (reason) => reason === "stop button";
    await abortLoop("stop button", options);
    await abortLoop("disconnected", { ...options, isInterrupt });
    expect(options.store.size).toBe(0);
    await abortLoop("stop button", { ...options, isInterrupt });

    const { settings, requests } = await serve(looping(2));
    await call(way, settings, options);
    expect([remindedAfter(requests), options.onError.mock.calls]).toEqual([[2], []]);
  });

  it("reports an isInterrupt that throws", async () => {
    const onError = vi.fn();
    await abortLoop("stop button", { isInterrupt: broken, onError });
    expect(onError).toHaveBeenCalledOnce();
  });

  it("does not wait for a person once the call is aborted", async () => {
    const controller = new AbortController();
    const { settings, requests } = await serve(looping());
    const onStuck = () => {
      controller.abort("gone");
      return never();
    };
    await call(way, { ...settings, abortSignal: controller.signal }, { onStuck }).catch((error) => {
      expect(error).toBe("gone");
    });
    expect(requests).toHaveLength(10);
  });

  it.each([
    ["ends", { text: ANSWER }],
    ["fails", { status: 400 }],
  ])("leaves no listener on a signal that outlives a call that %s", async (_, reply) => {
    const { signal } = new AbortController();
    const { settings } = await serve(replies([lookup("crates"), reply]));
    const add = vi.spyOn(signal, "addEventListener");
    const isInterrupt = () => true;
    await call(way, { ...settings, abortSignal: signal, onError() {} }, { isInterrupt }).catch(() => {});
    expect(getEventListeners(signal, "abort")).not.toContain(add.mock.calls[0][1]);
  });
});

describe("the loopGuard of a stream", () => {
  const stream = withLoopGuard(streamText);

  it.each([
    ["the provider fails", { status: 400 }],
    ["the connection drops", { text: "So far", drop: true }],
  ])("resolves with the findings so far when %s", async (_, reply) => {
    const { settings } = await serve(replies([...times(3, () => lookup("crates")), reply]));
    expect(actions(await stream({ ...settings, onError() {} }).loopGuard)).toEqual(["remind 3"]);
  });

  it("resolves inside onFinish, as text does", async () => {
    const { settings } = await serve(looping());
    const inside = [];
    const result = stream({
      ...settings,
      async onFinish() {
        inside.push(await result.loopGuard);
      },
    });
    await result.toUIMessageStreamResponse().text();
    expect(inside).toMatchObject([{ stopped: true }]);
  });

  it("resolves when the call fails before its first step", async () => {
    const { settings } = await serve(looping());
    const result = stream({ ...settings, prompt: [], onError() {} });
    expect(await result.loopGuard).toEqual(CLEAR);
  });

  it("resolves on an abort, though a tool never returns", async () => {
    const controller = new AbortController();
    const { settings } = await serve(looping());
    const execute = () => {
      controller.abort();
      return never();
    };
    const tools = { lookup: { ...settings.tools.lookup, execute } };
    expect((await stream({ ...settings, tools, abortSignal: controller.signal }).loopGuard).stopped).toBe(false);
  });
});
