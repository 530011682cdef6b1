// The six laws of detection, as docs/signals.md states them.
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatReport } from "../../src/index.ts";
import { bash, fileText, interventions, ladder, PLAIN_LADDER, read, step, stopStep, times, user } from "../story.ts";
import { check, FORMS, idMaker, mapCalls, sentence, uuid, vocabulary, word } from "./generate.ts";

const findingsOf = (events) => interventions(events).map(({ finding }) => finding);
const ordinaryWork = [read("a.ts"), bash("ls src", "a.ts\nb.ts"), read("b.ts"), bash("git log", "Add b\nAdd a")];

describe("form changes nothing:", () => {
  const story = fc.tuple(vocabulary, fc.nat(4)).map(([words, kind]) => {
    const kinds = [
      () => step(words.look, { id: 7 }, words.busy),
      () => step(words.look, { id: 7 }, '{"status":"running"}'),
      (index) => step(words.look, { query: sentence(index, 3) }, `${words.broken} the index`, true),
      (index) => step(words.act, { to: "desk" }, `${words.created} ${uuid(index)}`),
      (index) => read(`${index % 3}.ts`),
    ];
    return times(45, kinds[kind]);
  });

  it("a result reads the same in every envelope, and so does its error flag", async () => {
    await check(
      fc.property(story, fc.constantFrom(...Object.values(FORMS)), (events, form) => {
        const wrapped = mapCalls(events, ({ output, isError }) => ({ isError: undefined, ...form(output, isError) }));
        expect(interventions(events)).not.toEqual([]);
        expect(interventions(wrapped)).toEqual(interventions(events));
      }),
    );
  });

  it("a name reads the same however its words are joined", async () => {
    const joiners = [
      (first, second) => `${first}-${second}`,
      (first, second) => `${first}${second[0].toUpperCase()}${second.slice(1)}`,
      (first, second) => `mcp__jobs__${first}.${second}`.toUpperCase(),
    ];
    const name = fc.constantFrom(["queue", "pop"], ["agent", "wait"], ["mail", "send"], ["file", "read"]);
    await check(
      fc.property(name, fc.constantFrom(...joiners), (parts, join) => {
        const run = (tool) => ladder(times(20, (index) => step(tool, {}, { id: uuid(index), status: "queued" })));
        expect(run(join(...parts))).toEqual(run(parts.join("_")));
      }),
    );
  });

  it("a line that the host puts on every result is no news", async () => {
    const frame = fc.constantFrom(
      (text, index) => `Aufruf ${index}, bisher ${(index * 0.013).toFixed(3)} EUR\n${text}`,
      (text, index) => `${text}\n剩余额度 ${9000 - 37 * index}`,
      (text, index) => `${text}\n\n[step ${index}/100]`,
    );
    await check(
      fc.property(story, frame, (events, framed) => {
        const plain = [...ordinaryWork, ...events];
        const withFrame = mapCalls(plain, ({ output }, index) => ({ output: framed(output, index) }));
        expect(findingsOf(withFrame)).toEqual(findingsOf(plain));
      }),
    );
  });
});

describe("new work is never stopped:", () => {
  it("different calls with different results, however long the arguments and even if only ids differ", async () => {
    const receipt = fc.constantFrom(
      (words, id) => `${words.created} ${id}`,
      (_, id) => ({ id, status: "created", created_at: "2026-03-01T10:00:00Z" }),
      (words, id) => `${words.created} ${id}\n${fileText("terms")}`,
      (words, id) => `${times(30, (line) => sentence(line, 6)).join("\n")}\n${words.created} ${id}`,
    );
    await check(
      fc.property(vocabulary, idMaker, receipt, fc.nat(400), fc.boolean(), (words, idOf, answer, padding, isShell) => {
        const callFor = (index) => {
          const body = `${sentence(1, padding)} ${word(index)} ${sentence(2, padding)}`;
          return isShell ? ["bash", { command: `curl api.example -d '${body}'` }] : [words.act, { body }];
        };
        expect(stopStep(times(60, (index) => step(...callFor(index), answer(words, idOf(index)))))).toBeUndefined();
      }),
    );
  });

  it("paging through lists of ids gets no verdict", async () => {
    await check(
      fc.property(vocabulary, fc.integer({ min: 1, max: 30 }), (words, size) => {
        const page = (index) => ({ items: times(size, (item) => uuid(100 * index + item)), next: uuid(-index - 1) });
        expect(ladder(times(40, (index) => step(words.look, { cursor: uuid(-index) }, page(index))))).toEqual([]);
      }),
      15,
    );
  });
});

describe("every endless loop ends:", () => {
  it("within 60 steps when every step fails", async () => {
    await check(
      fc.property(vocabulary, fc.nat(3), fc.nat(12), (words, tools, length) => {
        const failing = (index) =>
          step(
            word(index % (tools + 1)),
            { text: sentence(index, 2) },
            `${words.broken} ${sentence(-index, length)}`,
            true,
          );
        expect(stopStep(times(60, failing))).toBeLessThanOrEqual(60);
      }),
    );
  });

  it("within 60 steps when ever-different edits never move their failing check", async () => {
    await check(
      fc.property(vocabulary, fc.boolean(), fc.boolean(), (words, isFlagged, readsFirst) => {
        const round = (index) => [
          ...(readsFirst ? [read("a.ts", fileText(`version ${index}`))] : []),
          step(words.edit, { path: "a.ts", old: word(index), new: word(index + 1) }, "ok"),
          step(words.test, {}, words.red, isFlagged),
        ];
        const last = interventions(times(80, round)).at(-1);
        expect(last).toMatchObject({ action: "stop", finding: { reason: "unmoved-check" } });
        // Unknown words that are not flagged as a failure may well say that the check has passed.
        if (isFlagged) expect(last.finding.step).toBeLessThanOrEqual(60);
      }),
    );
  });

  it("within 25 steps when an action is repeated with only an id or a counter changing", async () => {
    await check(
      fc.property(vocabulary, idMaker, fc.boolean(), (words, idOf, isJson) => {
        const receipt = (id) => (isJson ? { id, amount: 4999, status: "queued" } : `${words.created} ${id}`);
        const events = times(25, (index) => step(words.act, { order: 58213 }, receipt(idOf(index))));
        expect(stopStep(events)).toBeLessThanOrEqual(25);
      }),
      100,
    );
  });

  it("but a count that rises towards an end is progress", async () => {
    const progress = fc.constantFrom(
      (words, done) => `${words.busy}: ${done} ${words.of} 80`,
      (words, done) => `${words.busy} (${done}%)`,
      (_, done) => ({ done, total: 80 }),
    );
    await check(
      fc.property(vocabulary, progress, fc.constantFrom("act", "look"), (words, shown, tool) => {
        expect(ladder(times(80, (done) => step(words[tool], {}, shown(words, done))))).toEqual([]);
      }),
    );
  });
});

describe("unknown words err on the side of patience:", () => {
  /** Each puts a real pause before a check, or into it. */
  const pause = fc.constantFrom(
    (check) => [bash("sleep 30", ""), check],
    (check) => [step("waitFor", { seconds: 20 }, "ok"), check],
    (check) => mapCalls([check], ({ input }) => ({ input: { ...input, duration: 10 } })),
    (check) => mapCalls([check], ({ input }) => ({ input: { ...input, waitMs: 15_000 } })),
    (check) => [{ ...check, durationMs: 45_000 }],
  );

  it("after a real pause, an unchanged result is a wait, even one that is flagged as an error", async () => {
    await check(
      fc.property(vocabulary, pause, fc.boolean(), (words, paused, isError) => {
        const events = times(18, () => paused(step(words.look, { id: 7 }, words.busy, isError)));
        expect(ladder(events)).toEqual([]);
      }),
    );
  });

  it("unless it is known to be permanent", async () => {
    const permanent = fc.constantFrom("401 Unauthorized", "jobctl: command not found", "state: FAILED", "错误：未授权");
    await check(
      fc.property(vocabulary, pause, permanent, (words, paused, result) => {
        expect(stopStep(times(18, () => paused(step(words.look, { id: 7 }, result, true))))).toBeLessThanOrEqual(25);
      }),
    );
  });
});

describe("passing words do not switch the guard off:", () => {
  it("not a number of times in a prompt", async () => {
    const prompt = fc.constantFrom(
      (count) => `It failed ${count} times today. Find out why.`,
      (count) => `The nightly run has crashed ${count} times.`,
      (count) => `We call this endpoint ${count} times a second, so make it faster.`,
      (count) => `I tried to run it ${count} times already.`,
      (count) => `这个任务今天运行失败了 ${count} 次。`,
    );
    await check(
      fc.property(vocabulary, prompt, fc.integer({ min: 10, max: 999 }), (words, promptFor, count) => {
        const events = [user(promptFor(count)), ...times(12, () => step(words.look, {}, words.red))];
        expect(ladder(events)).toEqual(PLAIN_LADDER);
      }),
    );
  });

  const waitingWords = fc.constantFrom(
    "work in progress",
    "status: pending",
    "still running",
    "not yet done",
    "进行中",
  );

  it("not the words of a file that is read", async () => {
    const reader = fc.constantFrom(
      (text) => read("NOTES.md", text),
      (text) => step("readFile", { file_path: "docs/roadmap.md" }, text),
      (text) => bash("cat TODO.txt", text),
    );
    await check(
      fc.property(waitingWords, reader, fc.nat(80), (phrase, reading, length) => {
        expect(ladder(times(12, () => reading(`${sentence(1, length)}\nThe importer: ${phrase}`)))).toEqual(
          PLAIN_LADDER,
        );
      }),
    );
  });

  it("not the receipt of an action", async () => {
    const tool = fc.constantFrom("send_email", "postMessage", "sms.send", "create-ticket");
    const status = fc.constantFrom("queued", "pending", "processing");
    await check(
      fc.property(tool, status, idMaker, (name, word, idOf) => {
        const events = times(12, (index) => step(name, { to: "desk" }, { id: idOf(index), status: word }));
        expect(ladder(events)).toEqual(PLAIN_LADDER);
      }),
    );
  });
});

describe("what is said is true:", () => {
  const anyStep = fc.tuple(vocabulary, fc.nat(4), fc.nat(2)).map(([words, kind, target]) => {
    const kinds = [
      () => read(`${target}.ts`),
      () => step(words.look, { id: target }, "status: running"),
      () => step(words.test, { part: target }, words.red, true),
      (index) => step(words.look, { query: word(index) }, `${words.broken} the index`, true),
      (index) => step(words.edit, { path: "a.ts", old: word(index), new: word(index + 1) }, "ok"),
    ];
    return kinds[kind];
  });
  const rounds = fc.tuple(fc.array(anyStep, { minLength: 1, maxLength: 3 }), fc.integer({ min: 1, max: 45 }));
  const story = fc
    .array(rounds, { minLength: 1, maxLength: 3 })
    .map((parts) => parts.flatMap(([round, count]) => times(count, () => round)).map((make, index) => make(index)));

  it("every number in a reminder or a report can be counted in the transcript", async () => {
    let numbersChecked = 0;
    await check(
      fc.property(story, (events) => {
        for (const { finding, message, report } of interventions(events)) {
          const calls = events.slice(0, finding.step).map(({ calls: [call] }) => call);
          const count = (isSame) => calls.filter(isSame).length;
          const latest = calls.at(-1);
          const countable = [
            count((call) => JSON.stringify(call) === JSON.stringify(latest)),
            count((call) => call.isError && call.output === latest.output),
            calls.length - 1 - calls.findLastIndex((call) => !call.isError),
          ];
          for (const number of `${message} ${report?.difficulty ?? ""}`.match(/\d+/g) ?? []) {
            expect(countable).toContain(Number(number));
            numbersChecked++;
          }
          for (const { action, count: stated } of report?.attempts ?? []) {
            const isShown = ({ tool, input }) =>
              action.startsWith(tool) && Object.values(input).every((value) => action.includes(value));
            expect(stated, formatReport(report)).toBe(count(isShown));
          }
        }
      }),
      80,
    );
    expect(numbersChecked).toBeGreaterThan(50);
  });

  it("evidence from one loop is not charged to another", async () => {
    await check(
      fc.property(vocabulary, fc.integer({ min: 2, max: 9 }), fc.nat(3), (words, repeats, between) => {
        const before = [...times(repeats, () => read("a.ts")), ...times(between, (index) => read(`${index}.md`))];
        const second = findingsOf([...before, ...times(12, () => step(words.look, {}, words.busy))]).filter(
          (finding) => finding.step > before.length,
        );
        expect(second.map((finding) => finding.step - before.length)).toEqual([3, 5, 8, 10]);
        for (const finding of second)
          expect(finding).toMatchObject({ sinceStep: before.length + 1, tools: [words.look] });
      }),
    );
  });
});
