import { startModelServer, textOf } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { runBenchmark, scratchFolder } from "../run-benchmark.ts";
import { call, eventsOf, repeating } from "./story.ts";
import { suspectedStop } from "./suspected-stop.ts";

it("asks about a suspected stop, and not about a proven one", () => {
  const about = (made) => suspectedStop(eventsOf(repeating("Count the rows.", made)));
  expect(about(call("count", {}, "12 rows"))).toMatchObject({ task: "Count the rows.", finding: { step: 10 } });
  expect(about({ ...call("count", {}, "Error: no such table"), isError: true })).toBeUndefined();
});

it("counts the stops that are lifted, and the answers that cannot be read", { timeout: 60_000 }, async () => {
  await using server = await startModelServer({
    model: () => ({ status: 400 }),
    judge({ messages }) {
      const question = textOf(messages.at(-1));
      if (question.includes("rotate_tokens")) return { text: "Yes." };
      return { text: question.includes("get_document") ? "Bananas." : "No." };
    },
  });
  const env = { OPENAI_BASE_URL: server.url, OPENAI_MODEL: "scripted" };
  const { stdout } = await runBenchmark("judge", env, "--out", scratchFolder());
  expect(stdout).toMatch(/Deliberate stories \| \d+ of 12 \| 1 of \d+ \| 0 of/);
  expect(stdout).toMatch(/Stuck stories \| \d+ of 8 \| 0 of \d+ \| 1 of/);
});
