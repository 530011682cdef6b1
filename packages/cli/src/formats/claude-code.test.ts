import { expect, it } from "vitest";
import { claudeCode } from "./claude-code.ts";

const line = (type, message, more) => ({ type, sessionId: "s", message, ...more });
const use = (response, id, more) =>
  line("assistant", { id: response, content: [{ type: "tool_use", id, name: "Read", input: { id } }] }, more);
const result = (id, content, more) =>
  line("user", { content: [{ type: "tool_result", tool_use_id: id, content, ...more }] });

it("makes one step of a response's parallel calls, though results lie between its lines", () => {
  const [{ events }] = claudeCode.read([
    use("m", "a"),
    result("a", "A"),
    use("m", "b"),
    result("b", "gone", { is_error: true }),
  ]);
  expect(events).toMatchObject([
    {
      calls: [
        { input: { id: "a" }, output: "A", isError: false },
        { input: { id: "b" }, output: "gone", isError: true },
      ],
    },
  ]);
});

it("does not take its own notices for a person or for the model", () => {
  const [{ events }] = claudeCode.read([
    line("user", { content: "Count." }),
    line("assistant", { model: "<synthetic>", content: [{ type: "text", text: "API Error" }] }),
    line("user", { content: "A hook asks to go on." }, { isMeta: true }),
    line("user", { content: "So far…" }, { isCompactSummary: true }),
  ]);
  expect(events).toMatchObject([
    { type: "user", automated: false },
    { type: "user", automated: true },
    { type: "compaction" },
  ]);
});

it("gives each subagent a run of its own", () => {
  const runs = claudeCode.read([
    use("m1", "a"),
    use("m2", "b", { isSidechain: true, uuid: "root", parentUuid: null }),
    use("m3", "c", { isSidechain: true, uuid: "other", agentId: "named" }),
    use("m4", "d", { isSidechain: true, uuid: "next", parentUuid: "root" }),
  ]);
  expect(runs.map(({ id, events }) => `${id}: ${events.length}`)).toEqual(["s: 1", "s/root: 2", "s/named: 1"]);
});
