import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import {
  automated,
  bash,
  call,
  edit,
  fileText,
  guardAfter,
  interventions,
  ladder,
  noun,
  PLAIN_LADDER,
  parallel,
  pick,
  read,
  reportOf,
  sameCall,
  say,
  step,
  stopStep,
  times,
  user,
} from "../../test/story.ts";
import { EXCUSES, SIGNALS } from "./index.ts";

const editAndTest = (rounds) =>
  times(rounds, (index) => [edit("a.c", `v${index}`, `v${index + 1}`), bash("make", "Error: no rule", true)]);
const uuid = (index) => `9b2e4c1a-77d0-4f3e-a1b2-${String(index).padStart(12, "0")}`;

it("gives each reason one code, and lets only one signal of a name keep state", () => {
  const codes = [...SIGNALS, ...EXCUSES].flatMap(({ reasons }) => Object.keys(reasons));
  const keepers = SIGNALS.filter((signal) => signal.nextState).map(({ name }) => name);
  expect([codes, keepers]).toEqual([[...new Set(codes)], [...new Set(keepers)]]);
});

describe.each([
  ["polling", times(45, () => step("job", {}, "status: running")), "Pause for longer between checks", "多等一会儿"],
  ["failed-again", times(3, () => bash("make", "Error: no rule")), "Read the error before you retry", "读懂错误信息"],
  ["unmoved-check", editAndTest(7), "the code you edit is the code that runs", "实际运行的代码"],
  [
    "cut-off",
    times(3, (index) => step("write", fileText(noun(index)), "Unterminated string in JSON", true)),
    "in several smaller pieces",
    "几个较小的部分",
  ],
  ["already-succeeded", times(3, (index) => step("refund", {}, `Refund ${index}`)), "already succeeded", "已经成功"],
])("a reminder for %s", (reason, events, english, chinese) => {
  it.each([
    ["en", english],
    ["zh", chinese],
  ])("gives advice that fits, in %s, and quotes nothing", (language, advice) => {
    const [{ finding, message }] = interventions(events, { language });
    expect(finding.reason).toBe(reason);
    expect(message).toContain(advice);
    expect(message).not.toMatch(/status|no rule|JSON|export|Refund|\n/);
  });
});

describe("what a reminder or a report says", () => {
  it("counts every check of a job", () => {
    const [{ finding, message }] = interventions(times(41, () => bash("sleep 60; ci status", "queued")));
    expect([finding.count, finding.times]).toEqual([3, 41]);
    expect(message).toContain("(41 times so far)");
  });

  it("gives the same count in a report's first line as beside its attempt", () => {
    expect(reportOf(editAndTest(30))).toMatchObject({
      difficulty: expect.stringContaining("(19 times so far)"),
      attempts: [{ action: "bash make", count: 19 }],
    });
  });

  it("does not call three different errors the same failure", () => {
    const errors = times(12, (index) =>
      bash(`cc main.c -l${noun(index)}`, `error: ${noun(index + 9)} ${noun(index + 18)}`),
    );
    const messages = interventions(errors).map(({ message }) => message);
    expect(messages).not.toEqual([]);
    expect(messages.join()).not.toContain("same failure");
  });

  it("names the edit or the assertion as the blocker, and not a test runner's totals", () => {
    const log = `TAP version 13\nnot ok 1 - rounds the tax\n  error: 'Expected 3 to equal 4'\n${times(9, (line) => `  at tax.js:${line}`).join("\n")}\n1..1\n# tests 1\n# pass 0\n# fail 1\n# duration_ms 41.5`;
    const round = [
      step("edit", { path: "a", oldText: "x", newText: "y" }, "Could not find the text", true),
      bash("node --test", log, true),
    ];
    expect(reportOf(times(9, () => round)).blocker).toMatch(/Could not find the text|not ok 1 - rounds the tax/);
    expect(reportOf(times(10, () => round[1])).blocker).toContain("Expected 3 to equal 4");
  });

  it("names only the tools whose calls it has counted", () => {
    const writes = (count) => times(count, () => step("write", { path: "a" }, "Error: read-only file system"));
    const events = [...writes(3), ...times(3, () => step("list", {}, [])), ...writes(2)];
    expect(interventions(events).at(-1).finding).toMatchObject({ tools: ["write"], times: 5 });
  });

  it("says where the loop began", () => {
    const events = [read("a"), read("b"), ...sameCall(10)];
    expect(interventions(events).map(({ finding }) => finding.sinceStep)).toEqual([3, 3, 3, 3]);
  });
});

describe("the last step", () => {
  const allowed = [...sameCall(10), { type: "decision", choice: "allow" }];

  it.each([
    ["new output", [read("a")], { novelty: "new" }],
    ["a replay", [read("a"), read("b"), read("a")], { novelty: "stale", reason: "same-result", sameAsStep: 1 }],
    ["a wait", times(2, () => bash("sleep 9; ps", "1 job")), { novelty: "waiting", reason: "waiting", sameAsStep: 1 }],
    ["a call with no result", [read("a"), step("read", {}, undefined)], { novelty: "unknown" }],
    [
      "the first replay after carry on",
      [...allowed, ...sameCall(1)],
      { novelty: "stale", reason: "same-result", sameAsStep: 10 },
    ],
  ])("is told for %s", (_, events, lastStep) => {
    expect(guardAfter(events).status()).toMatchObject({ lastStep, lastStepWasNew: lastStep.novelty === "new" });
  });
});

describe("is left alone:", () => {
  const NOTICE = `${fileText("notice")}\nA new release of pip is available.`;
  const failingTest = bash("pytest", "FAILED test_tax.py::test_rounding", true);

  it.each(
    Object.entries({
      "50 long requests that differ near their end, each answered with an id": times(50, (index) =>
        bash(`curl api.example -d '${"x".repeat(200)}${noun(index)}${index}'`, { id: uuid(index), status: "created" }),
      ),
      "installs that print the same notice, with a test after each": times(3, (index) => [
        bash(`pip install ${noun(index)}`, NOTICE),
        failingTest,
      ]),
      "a patch that is put on and taken off to compare": times(2, () => [
        bash("git apply fix.patch", ""),
        bash("pytest", "4 passed"),
        bash("git checkout .", ""),
        failingTest,
      ]),
      "retries that the error invites": times(8, (index) => bash("ls", `Error: busy. Try again in ${9 - index}s.`)),
      "a size that grows beside a process that stays": times(30, (index) => [
        bash("pgrep dump", "412"),
        bash("wc -l dump.sql", `${1000 + 37 * index} dump.sql`),
      ]),
      "the same label for one new item after another": times(25, (index) => [
        automated(`Is this spam? ${noun(index)}`),
        say("No."),
      ]),
      "a long list of URLs": [
        say(
          times(
            200,
            (index) => `- https://example.com/docs/the/same/long/way/down/${noun(index)}-${noun(index >> 4)}`,
          ).join("\n"),
        ),
      ],
      "a hundred listed names that all fail": [
        user(`Which are free? ${times(100, (index) => 7000 + index)}`),
        ...times(100, (index) => step("whois", { name: 7000 + index }, "404 Not Found", true)),
      ],
      "filling in a long form": times(20, (index) =>
        step(
          "type",
          { index, text: noun(index) },
          `${fileText("a")}\n${fileText("b")}\n${fileText("c")}\n${noun(index)}`,
        ),
      ),
      "every combination of two arguments, with no match": times(16, (index) =>
        step("grep", { pattern: noun(index % 4), path: noun(10 + (index >> 2)) }, "No matches found"),
      ),
      "a look at the same status after each edit": times(30, (index) => [
        edit("a.ts", `v${index}`, `v${index + 1}`),
        bash("git status", `On branch main\nChanges not staged for commit:\n${"  modified: a.ts\n".repeat(3)}`),
      ]),
      "a test that fails, and then passes, for each of many features": times(25, (index) => [
        ...times(2, (part) => [edit(`${index}-${part}.ts`, "a", "b"), failingTest]),
        edit(`${index}.ts`, "a", "b"),
        bash("pytest", `${index} passed`),
      ]),
      "a commit after each edit": times(15, (index) => [
        edit(`${noun(index)}.ts`, "a", "b"),
        bash("git commit -am wip", `[main 4f2a9${10 + index}] wip`),
        bash("git push", "main -> main"),
      ]),
      "a wait for the rest of the jobs when one has failed": times(20, () =>
        bash("sleep 60; ci", "3 running, 1 failed"),
      ),
      "a bare status": times(20, () => step("status", {}, "PENDING")),
      "a walk": times(30, (index) => step("move", { to: "north" }, `You are at 3, ${index}`)),
      "repeats with progress that the application reports": times(30, () => [...sameCall(1), { type: "progress" }]),
    }),
  )("%s", (_, events) => {
    expect(ladder(events)).toEqual([]);
  });

  it("what a prompt asks for, as often as it asks and no more", () => {
    const events = [user("Run the check 20 times."), ...sameCall(40)];
    expect(stopStep(events)).toBe(29);
  });
});

it.each([
  ["already-succeeded", "two actions in turn", (index) => step("send", { to: noun(index % 2) }, { id: index })],
  ["only-a-counter", "an unknown tool's receipts", (index) => step("buchen", {}, `Gebucht: AB${7 * index}K`)],
  ["failed-again", "a numbered failure", (index) => bash("deploy", `Error: deploy #${index} failed`)],
  ["every-step-fails", "unrelated failures", (index) => step(noun(index), {}, `Error: ${noun(index)} ${index}`)],
  ["polling", "a limit that resets much later", () => step("api", {}, "429: retry after 30 seconds", true)],
  [
    "unmoved-check",
    "an edit and its check in one step",
    (index) => parallel([...edit("a", `v${index}`, `v${index + 1}`).calls, ...bash("make", "Error: no rule").calls]),
  ],
  [
    "unmoved-check",
    "edits, and checks in other words that fail alike",
    (index) => [edit("a", `v${index}`, `v${index + 1}`), bash(`make -j${index}`, "Error: no rule")],
  ],
])("stops for %s: %s", (reason, _, make) => {
  expect(interventions(times(50, make)).at(-1)).toMatchObject({ action: "stop", finding: { reason } });
});

it.each([
  ["rewriting", "one file written anew", (index) => step("write", { path: "a.md", content: fileText(index) }, "ok")],
  ["known-result", "one page at ever-new addresses", (index) => step("fetch", { url: `a?${index}` }, fileText("a"))],
])("only reminds for %s, since honest work under another name looks the same: %s", (reason, _, make) => {
  expect(interventions(times(30, make)).at(-1)).toMatchObject({ action: "remind", finding: { reason } });
});

it("lets a benchmark be sampled for longer than a plain repeat", () => {
  expect(stopStep(times(14, (index) => step("benchmark", {}, `${400 + ((37 * index) % 90)}ms`)))).toBeUndefined();
});

it("goes on counting a loop across a compaction", () => {
  expect(stopStep([...sameCall(7), { type: "compaction" }, ...sameCall(9)])).toBe(11);
});

describe("a tool's own settings", () => {
  const checks = times(12, (index) => step("status", {}, { state: "stuck", checked: 3 * index }));

  it.each([[{ ignoreResultFields: ["checked"] }], [{ compareResults: false }]])(
    "say what the same result is: %j",
    (own) => {
      expect(ladder(checks)).toEqual([]);
      expect(ladder(checks, { tools: { status: own } })).toEqual(PLAIN_LADDER);
      expect(ladder(checks, { tools: { other: own } })).toEqual([]);
    },
  );
});

it("counts copies of an action in one step, whatever their receipts", () => {
  const copies = parallel(times(6, (index) => call("refund", { order: 7 }, `Refund ${index}`)));
  expect(interventions([copies])[0].finding).toMatchObject({ reason: "copies-in-one-step", times: 6 });
});

it("stops two agents that hand a task back and forth with new notes", () => {
  const handOffs = times(20, (index) =>
    step("transferToAgent", { agent: pick(["a", "b"], index), message: `This is about the ${noun(index)}.` }, "Done."),
  );
  expect(stopStep(handOffs)).toBe(11);
});

it("does not speak of edits to a run that has made none", () => {
  const failing = step("check_load", { feed: "ledger" }, "Error: no target table", true);
  const verdicts = interventions(times(20, (index) => [failing, step("check_load", { feed: noun(index) }, "loaded")]));
  expect(new Set(verdicts.map(({ finding }) => finding.reason))).toEqual(new Set(["failed-again"]));
});

it.each([
  ["a number", (index) => index],
  ["a word", noun],
])("calls one call that fails with only %s changing a retry, and not different calls", (_, detail) => {
  const events = times(8, (index) => bash("npm test", `Error: connection refused\nattempt ${detail(index)}`, true));
  expect(interventions(events)[0].finding.reason).toBe("failed-again");
});

it.each([
  ["a flaky test that is rerun until it fails", () => bash("npm test", "48 passed")],
  ["one item that is added to a cart twelve times", () => step("add_to_cart", { sku: "A7" }, { ok: true })],
  ["a purge that has more", () => step("purge", {}, { deleted: 100, hasMore: true })],
  ["a parcel in transit", () => step("track", { id: 7 }, { status: "in_transit" })],
])("only suspects %s", (_, make) => {
  expect(interventions(times(12, make)).at(-1).finding).toMatchObject({ action: "stop", certainty: "suspected" });
});

describe.each([
  ["with no prototype", (fields) => Object.assign(Object.create(null), fields)],
  ["from another realm", (fields) => runInNewContext(`(${JSON.stringify(fields)})`)],
])("arguments %s", (_, objectOf) => {
  it("can make a wait", () => {
    expect(ladder(times(20, () => step("bash", objectOf({ command: "sleep 30; cat state" }), "busy")))).toEqual([]);
  });

  it("can be ignored", () => {
    const events = times(10, (nonce) => step("find", objectOf({ id: 7, nonce }), "12 crates"));
    expect(ladder(events, { tools: { find: { ignoreArguments: ["nonce"] } } })).toEqual(PLAIN_LADDER);
  });
});
