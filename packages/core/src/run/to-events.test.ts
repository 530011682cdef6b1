import { expect, it } from "vitest";
import { appendNote, toEvents } from "../adapter.ts";

const eventsOf = (entries, hooks) => [...toEvents(entries, (entry) => [entry], hooks)];
const response = (ids, more) => ({
  type: "response",
  calls: ids.map((id) => ({ id, tool: "read", input: {} })),
  ...more,
});
const result = (id, output, more) => ({ type: "result", id, output, ...more });
const outputs = (...entries) => eventsOf(entries).flatMap(({ calls }) => calls.map(({ output }) => output));

it("pairs results that come in any order", () => {
  expect(outputs(response(["a", "b"]), result("b", 2), result("a", 1))).toEqual([1, 2]);
});

it.each(["call_0", undefined])("answers calls that share the id %s in order", (id) => {
  expect(outputs(response([id, id]), result(id, 1), result(id, 2), result(id, 3))).toEqual([1, 2]);
});

it("tells a result with no value from no result", () => {
  expect(outputs(response(["a", "b"]), result("a", undefined), result("stranger", 1))).toEqual([null, undefined]);
});

it("joins a response that is saved block by block, with results between the blocks", () => {
  const first = response(["a"], { text: "Let me ", time: 1000 });
  const second = response(["b"], { text: "look.", continues: true, time: 2000 });
  const events = eventsOf([first, result("a", 1), second, result("b", 2, { isError: true, time: 9000 })]);
  expect(events).toMatchObject([{ text: "Let me look.", durationMs: 7000, calls: [{ output: 1 }, { isError: true }] }]);
});

it("charges a step with what its tools spent", () => {
  const [step] = eventsOf([
    response(["a"], { usage: { tokens: 5 } }),
    result("a", 1, { usage: { tokens: 7, cost: 1 } }),
  ]);
  expect(step.usage).toEqual({ tokens: 12, cost: 1 });
});

it("takes a note off a result, leaves text that only mentions one, and tells of each reminder once", () => {
  const order = [];
  const hooks = { onStep: () => order.push("step"), onReminder: () => order.push("reminder") };
  const mentions = "a\n\n[unloop] Stop.\nb";
  const entries = [
    response(["a"]),
    result("a", appendNote("{}", "[unloop] Stop.")),
    response(["b"], { mark: { reminded: true } }),
    result("b", mentions),
    { type: "user", text: "[unloop] Stop." },
  ];
  expect(eventsOf(entries, hooks).map(({ calls }) => calls[0].output)).toEqual(["{}", mentions]);
  expect(order).toEqual(["step", "reminder", "step", "reminder"]);
});

it("gives what a mark records before its step, and no step for a last answer", () => {
  const entries = [response([], { mark: { decision: "allow" } }), { type: "mark", mark: { last: true } }, response([])];
  expect(eventsOf(entries).map(({ type }) => type)).toEqual(["decision", "step"]);
});

it("tells of a recorded stop, with the message that holds its mark", () => {
  const lastAnswer = response([], { text: "I could not.", mark: { last: true } });
  const order = [];
  const hooks = { onStep: () => order.push("step"), onStop: (message) => order.push(message) };
  eventsOf([response(["a"]), result("a", 1), lastAnswer], hooks);
  expect(order).toEqual(["step", lastAnswer]);
});
