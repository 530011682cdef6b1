import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createGuard } from "../src/index.ts";
import {
  automated,
  bash,
  COMPACTION,
  call,
  edit,
  fileText,
  interventions,
  noun,
  parallel,
  read,
  say,
  step,
  stream,
  times,
  user,
} from "./story.ts";

const check = (property, numRuns = 100) => fc.assert(property, { seed: 1, numRuns });
const verdictsOf = (guard, events) => events.map((event) => guard.observe(event));

const SENTENCES = [
  "I will look again. ",
  "Sorry, my fault. ",
  "Wait, no. ",
  "让我再检查一下配置。",
  "| a | b |\n",
  "```\n",
  "?!",
  "\n",
  "- item one\n",
  "the cat and ",
  "😀 ",
];
const sentence = fc.oneof(
  fc.constantFrom(...SENTENCES),
  fc.nat(99).map((index) => `The ${noun(index)} weighs ${index}. `),
);
const passage = fc.tuple(fc.array(sentence, { minLength: 1, maxLength: 4 }), fc.nat(70));
const text = fc
  .array(passage, { maxLength: 4 })
  .map((passages) => passages.map(([sentences, count]) => sentences.join("").repeat(count)).join(""));

const target = fc.nat(3).map(noun);
const anyStep = fc.oneof(
  target.map((path) => read(path)),
  target.map((name) => bash(`run ${name}`, "Error: 404 not found", true)),
  target.map((name) => step("search", { query: `find the ${name}` }, fileText("hits"))),
  target.map((name) => bash(`sleep 5; check ${name}`, "queued")),
  fc.tuple(target, target).map(([from, to]) => edit("a.ts", from, to)),
  fc.nat(99).map((index) => read(`${index}.ts`)),
);
const anyEvents = fc
  .array(
    fc.oneof(
      {
        weight: 8,
        arbitrary: fc
          .tuple(fc.array(anyStep, { maxLength: 3 }), fc.nat(5))
          .map(([steps, count]) => times(count, () => steps)),
      },
      text.map((said) => stream(said, 400)),
      text.map(say),
      fc.constantFrom(
        user(`Do ${noun(1)}.`),
        automated("Go on."),
        COMPACTION,
        { type: "retry" },
        { type: "interrupt" },
      ),
      fc.constantFrom("guide", "allow", "stop").map((choice) => ({ type: "decision", choice })),
    ),
    { minLength: 4, maxLength: 14 },
  )
  .map((parts) => parts.flat());

it("a snapshot and restore at any point changes no later verdict", async () => {
  const mode = fc.constantFrom("stop", "remind");
  await check(
    fc.property(anyEvents, fc.nat(), mode, (events, point, mode) => {
      const at = point % (events.length + 1);
      const [whole, first] = [createGuard({ mode }), createGuard({ mode })];
      const expected = verdictsOf(whole, events).slice(at);
      verdictsOf(first, events.slice(0, at));
      const second = createGuard({ mode }, JSON.parse(JSON.stringify(first.snapshot())));
      expect(verdictsOf(second, events.slice(at))).toEqual(expected);
      expect(JSON.parse(second.snapshot().state)).toEqual(JSON.parse(whole.snapshot().state));
    }),
    200,
  );
});

it("key order changes nothing", async () => {
  const reversed = (value) => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(reversed);
    return Object.fromEntries(
      Object.entries(value)
        .reverse()
        .map(([key, item]) => [key, reversed(item)]),
    );
  };
  const name = fc.constantFrom(
    "command",
    "path",
    "file",
    "oldText",
    "newText",
    "before",
    "content",
    "description",
    "q",
  );
  const value = fc.oneof(fc.constantFrom("a", "b", "401 expired", "sed -i 's/a/b/' f"), fc.jsonValue({ maxDepth: 2 }));
  const record = fc.dictionary(name, value, { noNullPrototype: true });
  const calls = fc.array(fc.tuple(record, record, fc.boolean()), { minLength: 1, maxLength: 3 });
  await check(
    fc.property(calls, fc.array(fc.boolean(), { minLength: 16, maxLength: 16 }), (made, flips) => {
      const events = flips.map((_, index) => step("tool", ...made[index % made.length]));
      const mixed = events.map((event, index) => (flips[index] ? reversed(event) : event));
      expect(interventions(mixed)).toEqual(interventions(events));
    }),
    300,
  );
});

it("steps that always bring new output never get a verdict", async () => {
  const made = fc.record({
    tool: fc.constantFrom("bash", "read"),
    input: fc.jsonValue({ maxDepth: 1 }),
    old: fc.constantFrom("", fileText("a")),
  });
  await check(
    fc.property(fc.array(made, { minLength: 1, maxLength: 4 }), (calls) => {
      const events = times(60, (index) => {
        const { tool, input, old } = calls[index % calls.length];
        return step(tool, input, `${old}\nrow ${index}`);
      });
      expect(interventions(events)).toEqual([]);
    }),
  );
});

it("any endless exact cycle is reminded, and then stopped", async () => {
  const odd = fc.tuple(fc.string(), fc.jsonValue(), fc.jsonValue(), fc.boolean()).map((parts) => call(...parts));
  const round = fc.array(fc.oneof(anyStep, fc.array(odd, { minLength: 1, maxLength: 3 }).map(parallel)), {
    minLength: 1,
    maxLength: 32,
    size: "max",
  });
  await check(
    fc.property(round, (steps) => {
      const verdicts = interventions(times(400, (index) => steps[index % steps.length]));
      expect([verdicts[0]?.action, verdicts.at(-1)?.action]).toEqual(["remind", "stop"]);
    }),
  );
});

it("a response gets the same finding however it is chunked, or if it is not streamed at all", async () => {
  const found = new Set();
  await check(
    fc.property(text, fc.integer({ min: 1, max: 300 }), (said, size) => {
      const first = (events) => interventions(events)[0]?.finding;
      const whole = first([...stream(said, said.length + 1), say(said)]);
      expect(first([...stream(said, size), say(said)])).toEqual(whole);
      expect(first([say(said)])?.signal).toBe(whole?.signal);
      found.add(whole?.signal);
    }),
    400,
  );
  expect(found).toEqual(new Set([undefined, "runaway", "bloat"]));
});
