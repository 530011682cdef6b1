import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "./checkout.ts";

const [, sample] = readFileSync(join(ROOT, "docs/adapters.md"), "utf8").match(/^```ts\n([\s\S]*?)^```/m);

async function play({ judgeSays, options }) {
  const folder = join(import.meta.dirname, ".samples");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "adapter.ts"), sample);
  const { runAgent } = await import(join(folder, "adapter.ts"));
  const seen = { requests: [], executed: 0 };
  const host = {
    async complete(messages, { withTools }) {
      if (!withTools) return { role: "assistant", text: judgeSays, calls: [] };
      const step = seen.requests.push(messages);
      return {
        role: "assistant",
        text: "",
        calls: step > 15 ? [] : [{ id: `call_${step}`, tool: "purge", input: {} }],
      };
    },
    execute: async () => ({ text: ++seen.executed < 15 ? "100 deleted, more left" : "None left.", isError: false }),
  };
  return { ...(await runAgent(host, [{ role: "user", text: "Purge the old rows." }], options)), ...seen };
}

it("is under 60 lines", () => expect(sample.split("\n").length).toBeLessThan(60));

it("reminds at 3, 5 and 8, keeps each reminder in its place, and stops at 10 with a report", async () => {
  const { outcome, report, requests } = await play({ judgeSays: "No." });
  const results = requests.at(-1).filter(({ role }) => role === "tool");
  expect(results.flatMap(({ text }, index) => (text.includes("[unloop]") ? [index + 1] : []))).toEqual([3, 5, 8]);
  expect([outcome, requests.length, report.attempts[0].count]).toEqual(["stopped", 10, 10]);
});

it("finishes when the judge says yes", async () => {
  expect(await play({ judgeSays: "Yes." })).toMatchObject({ outcome: "recovered", executed: 15 });
});

it("refuses a duplicate", async () => {
  expect((await play({ options: { tools: { purge: { maxIdentical: 1 } } } })).executed).toBe(1);
});
