import { expect, it } from "vitest";
import { fixture, jsonLines, LADDER, parseLines, scanInput, verdicts } from "../../test/run.ts";

const [header, ...records] = parseLines(fixture("recorded/gemini-cli-loop.jsonl"));
const messages = [...new Map(records.filter(({ id }) => id).map((message) => [message.id, message])).values()];
const responses = messages.filter(({ type }) => type === "gemini");

it("reads the one document that earlier releases save", async () => {
  const { run } = await scanInput({ ...header, messages });
  expect([run.id, verdicts(run)]).toEqual([header.sessionId, LADDER]);
});

it("leaves out what a person rewound, and keeps what was only dropped from the model's context", async () => {
  const after = async (record) => (await scanInput(jsonLines([header, ...records, record]))).run.steps;
  expect(await after({ $rewindTo: responses[2].id })).toBe(2);
  expect(await after({ $set: { messages: messages.slice(-1) } })).toBe(12);
  expect(await after({ $patch: { removeIds: [responses[0].id] } })).toBe(12);
});

it("prices thinking as output", async () => {
  const tokens = { input: 1000, cached: 0, output: 100, thoughts: 900, tool: 0, total: 2000 };
  const { run } = await scanInput({ ...header, messages: [{ ...responses[0], tokens }] });
  // A million tokens of Gemini 2.5 Pro cost $1.25 as input and $10 as output.
  expect(run).toMatchObject({ tokens: 2000, cost: expect.closeTo(0.01125, 8) });
});
