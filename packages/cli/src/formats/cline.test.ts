import { times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { fixture, LADDER, scanInput, verdicts } from "../../test/run.ts";
import { cline } from "./cline.ts";

const text = (text) => ({ type: "text", text });
const surroundings = (minute) => text(`<environment_details>\n# Current Time\n10:${minute}\n</environment_details>`);
const task = { role: "user", content: [text("<task>\nBuild the site.\n</task>"), surroundings(0)] };
const xmlStep = (index, ...beside) => [
  {
    role: "assistant",
    content: [
      text(
        `<thinking>Once more.</thinking>\n\n<execute_command>\n<command>make</command>\n<task_progress>- [ ] ${index}</task_progress>\n</execute_command>`,
      ),
    ],
  },
  {
    role: "user",
    content: [text("[execute_command for 'make'] Result:"), text("Error: no rule"), ...beside, surroundings(index)],
  },
];

it("takes results that are saved as text for results, not for a person", async () => {
  const { run } = await scanInput(fixture("invented/cline-results-taken-for-a-person.json"));
  expect([run.format, run.prompt, verdicts(run)]).toEqual(["cline", "Build the site.", LADDER]);
});

it("reads calls that are written as XML", async () => {
  const messages = [task, ...times(12, (index) => xmlStep(index)).flat()];
  expect(verdicts((await scanInput(messages)).run)).toEqual(LADDER);
  expect(cline.read(messages)[0].events[1].calls).toEqual([
    { tool: "execute_command", input: { command: "make" }, output: "Error: no rule" },
  ]);
});

it("starts afresh where a person's feedback stands in a result", async () => {
  const feedback = text("The user provided the following feedback:\n<feedback>\nTry again now.\n</feedback>");
  const { run } = await scanInput([task, ...times(12, (index) => xmlStep(index, feedback)).flat()]);
  expect(verdicts(run).filter((verdict) => verdict.startsWith("stop"))).toEqual([]);
});

it("takes the cost that Cline recorded", async () => {
  const reply = {
    role: "assistant",
    content: "Done.",
    modelInfo: { id: "own" },
    metrics: { inputTokens: 9, cost: 0.13 },
  };
  expect((await scanInput([task, reply])).run.cost).toBe(0.13);
});
