import { ANSWER, lookup, replies, type Script } from "@unloop/test-kit";
import { describe, expect, it } from "vitest";
import { CURRENT_PI, EXTENSION, VERSIONS } from "./pi.ts";
import { connect } from "./running.ts";
import { extension, meet, PROMPT } from "./stories.ts";

const answer = { text: ANSWER };
const stockOf: Script["tool"] = ({ input }) => `stock of ${input.query}`;
const oneStepATurn: Script = { model: (_, step) => (step % 2 ? answer : lookup(`aisle ${step}`)), tool: stockOf };

describe("a session's budget", () => {
  it.each(VERSIONS)("covers scheduled prompts and a resume, and then sends nothing, in $name", async (version) => {
    const { user, requests } = await meet(version, oneStepATurn);
    user.configure({ budget: { steps: 5, per: "session" } });
    const extensions = version.isLegacy ? [extension("slow"), EXTENSION] : [EXTENSION];
    const pi = await connect(user, { extensions });
    await pi.prompt(PROMPT);
    await pi.prompt("/automate Check the aisles.");
    await pi.resume();
    for (const prompt of ["And the yard?", "/automate Check the yard.", "Please."]) {
      await pi.prompt(prompt);
      expect(pi.lastResponse().loopGuard.outcome).toBe("stopped");
      expect(requests).toHaveLength(5);
    }
  });

  // Each step costs $0.01, and each subagent $2.
  it.each(["details", "result", "session"])("counts subagents that report their usage in the %s", async (place) => {
    const delegate = (step: number) => ({ calls: [{ tool: "subagent", input: { task: `aisle ${step}`, place } }] });
    const { user, requests } = await meet(CURRENT_PI, { model: replies([0, 1, 2, 3, 4].map(delegate)) });
    user.configure({ budget: { cost: 5, per: "session" } });
    const pi = await connect(user, { extensions: [extension("subagent"), EXTENSION] });
    await pi.prompt(PROMPT);
    expect(requests).toHaveLength(3);
    expect(pi.notices().at(-1)).toMatch(/6\.0[23]/);
  });
});
