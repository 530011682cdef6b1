// The laws of detection that spare honest work, as docs/signals.md states them.
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AWKWARD_WORK } from "../generated/awkward-work.ts";
import { EVERYDAY_WORK, ONLY_BY_MEANING } from "../generated/everyday-work.ts";
import { iso, renamed } from "../generated/story.ts";
import { bash, edit, fileText, interventions, ladder, PLAIN_LADDER, read, step, stopStep, times } from "../story.ts";
import { check, sentence, uuid, vocabulary, word } from "./generate.ts";

describe("success answers failure:", () => {
  const receipt = fc.constantFrom(
    () => "ok",
    () => null,
    (index) => ({ id: uuid(index) }),
    (index) => `Done: ${index}`,
  );
  const attempt = (words, index, output) =>
    step(
      words.act,
      { to: word(index) },
      output === undefined ? `${words.broken} the gateway` : output,
      output === undefined,
    );

  it("a failure that a retry overcomes is no evidence", async () => {
    const failures = fc.array(fc.nat(4), { minLength: 60, maxLength: 60 });
    await check(
      fc.property(vocabulary, receipt, failures, (words, answer, counts) => {
        const item = (count, index) => [
          ...times(count, () => attempt(words, index)),
          attempt(words, index, answer(index)),
        ];
        expect(ladder([1, ...counts].flatMap(item))).toEqual([]);
      }),
    );
  });

  it("nor are failures of different calls among first-time successes", async () => {
    const failures = fc.array(fc.nat(3), { minLength: 40, maxLength: 40 });
    await check(
      fc.property(vocabulary, receipt, failures, (words, answer, counts) => {
        const fails = [0, ...counts].flatMap((count) => [...times(count, () => true), false]);
        expect(ladder(fails.map((failed, index) => attempt(words, index, failed ? undefined : answer(index))))).toEqual(
          [],
        );
      }),
    );
  });

  it("but one call that never stops failing still counts", async () => {
    await check(
      fc.property(vocabulary, receipt, fc.integer({ min: 1, max: 4 }), (words, answer, between) => {
        const round = (index) => [
          attempt(words, -1),
          ...times(between, (item) => attempt(words, 9 * index + item, answer(item))),
        ];
        expect(stopStep(times(20, round))).toBeDefined();
      }),
    );
  });

  it("and with nothing achieved in between, it is proven at 10, whatever went well before", async () => {
    await check(
      fc.property(vocabulary, fc.nat(20), (words, done) => {
        const events = [...times(done, (index) => attempt(words, index, "ok")), ...times(12, () => attempt(words, -1))];
        const findings = interventions(events).map(
          ({ finding }) => `${finding.certainty} ${finding.action} ${finding.step - done}`,
        );
        expect(findings).toEqual(PLAIN_LADDER.map((verdict) => `proven ${verdict}`));
      }),
    );
  });
});

describe("no stop rests on a name:", () => {
  const kinds = Object.entries({ ...EVERYDAY_WORK, ...AWKWARD_WORK }).filter(([name]) => !ONLY_BY_MEANING.has(name));

  it.each(["write_x", "send_x", "t"])("honest work is not stopped with its tools named %s", async (prefix) => {
    await check(
      fc.property(fc.nat(999), (seed) => {
        const stopped = kinds.filter(([, generate]) => stopStep(renamed(generate(seed).slice(0, 80), prefix)));
        expect(stopped.map(([name]) => name)).toEqual([]);
      }),
      1,
    );
  });
});

describe("what is masked is noise:", () => {
  const timeForm = fc.constantFrom(
    (words, seconds) => `${words.busy} ${iso(seconds)}`,
    (_, seconds) => ({ at: iso(seconds) }),
    (_, seconds) => ({ at: 1.75e9 + seconds }),
  );
  const polls = (words, result) => times(30, (index) => step(words.look, { id: 7 }, result(index)));

  it("a time is noise when it moves like a clock", async () => {
    await check(
      fc.property(vocabulary, timeForm, fc.integer({ min: 1, max: 120 }), (words, shown, stride) => {
        expect(ladder(polls(words, (index) => shown(words, stride * index)))).toEqual(PLAIN_LADDER);
      }),
    );
  });

  it("and news when it moves by hours or days, either way", async () => {
    await check(
      fc.property(
        vocabulary,
        timeForm,
        fc.integer({ min: 3600, max: 900_000 }),
        fc.constantFrom(1, -1),
        (words, shown, stride, sign) => {
          expect(ladder(polls(words, (index) => shown(words, sign * stride * index)))).toEqual([]);
        },
      ),
    );
  });

  it("a duration is noise when it has no trend", async () => {
    const jitter = fc.array(fc.integer({ min: 300, max: 900 }), { minLength: 30, maxLength: 30 });
    await check(
      fc.property(vocabulary, jitter, (words, durations) => {
        expect(stopStep(polls(words, (index) => `${words.busy} (${durations[index]}ms)`))).toBeLessThanOrEqual(20);
      }),
    );
  });

  it("a lag that falls, a size that grows and progress in structuredContent are news", async () => {
    const progress = fc.constantFrom(
      (words, done) => `${words.busy}, lag: ${9000 - done} seconds`,
      (_, done) => ({ bytes: 1.6e9 + 1000 * done }),
      (words, done) => ({ content: [{ type: "text", text: words.busy }], structuredContent: { done } }),
    );
    await check(
      fc.property(vocabulary, progress, fc.integer({ min: 2, max: 200 }), (words, shown, stride) => {
        expect(ladder(polls(words, (index) => shown(words, stride * index)))).toEqual([]);
      }),
    );
  });
});

describe("no nagging:", () => {
  it("work that goes on is reminded twice at most, and never told to stop trying", async () => {
    const round = fc.constantFrom(
      (words, index) => [edit(`${word(index)}.ts`, "a", "b"), bash("make check", words.red, true)],
      (words, index) => [
        read("rules.md"),
        read("style.md"),
        read("list.md"),
        step(words.look, { id: index }, fileText(index)),
      ],
      (words, index) => [
        ...times(3, () => step("press", { key: "Tab" }, "ok")),
        step(words.act, { text: sentence(index, 2) }, "ok"),
      ],
    );
    await check(
      fc.property(vocabulary, round, fc.integer({ min: 14, max: 60 }), (words, make, rounds) => {
        const verdicts = interventions(times(rounds, (index) => make(words, index)));
        expect(verdicts.length).toBeLessThanOrEqual(2);
        for (const { action, message } of verdicts) expect(`${action} ${message}`).toMatch(/^remind (?!.*Stop trying)/);
      }),
    );
  });
});
