import { times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { answer, chat, loop, person, progress } from "../../test/chat.ts";
import { fixture, jsonLines, LADDER, scanInput, verdicts } from "../../test/run.ts";

const sizes = async (lines) => (await scanInput(jsonLines(lines))).runs.map(({ steps }) => steps);

it("reads a log of one run's requests as one run", async () => {
  const { runs } = await scanInput(fixture("invented/one-run-as-a-request-log.jsonl"));
  expect(runs).toMatchObject([{ id: "-", steps: 9, reminders: { recorded: 3 } }]);
});

it("tells apart the conversations in a server's log, with its retries and an id for each request", async () => {
  const requests = times(11, (steps) => [
    chat(loop(steps)),
    [...person("Other"), ...progress(steps).flat()],
    chat(loop(steps)),
  ]);
  expect(
    await sizes(
      requests
        .flat()
        .slice(0, -1)
        .map((messages, id) => ({ id, messages })),
    ),
  ).toEqual([9, 10, 10]);
  expect(await sizes([0, 1, 2, 2, 3].map((steps) => ({ messages: chat(loop(steps)) })))).toEqual([3]);
});

it("reads a gateway's log, with each response and its usage", async () => {
  const lines = times(12, (steps) => ({
    request: { model: "gpt-4o", messages: chat(loop(steps)) },
    response: { choices: [{ message: loop(1)[0][0] }], usage: { prompt_tokens: 90, completion_tokens: 10 } },
  }));
  const { runs } = await scanInput(jsonLines(lines));
  expect(runs.map((run) => [run.steps, run.tokens, verdicts(run)])).toEqual([[12, 1200, LADDER]]);
});

it("leaves runs apart that only begin alike", async () => {
  const runs = [chat(loop(3)), chat(loop(3)), chat(loop(6)), chat(loop(5), answer(), answer())];
  expect(await sizes([...runs, { id: "a", messages: chat(loop(1)) }, { id: "b", messages: chat(loop(2)) }])).toEqual([
    3, 3, 6, 7, 1, 2,
  ]);
});

it("says so when a request holds only the end of its conversation", async () => {
  const call = { type: "function_call", call_id: "b", name: "read", arguments: "{}" };
  const input = [{ type: "function_call_output", call_id: "a", output: "12 crates" }];
  const { run } = await scanInput({ previous_response_id: "r1", input, output: [call] });
  expect(run.warning).toContain("earlier steps could not be read");
});
