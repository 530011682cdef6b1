import { describe, expect, it } from "vitest";
import {
  automated,
  bash,
  COMPACTION,
  edit,
  fileText,
  guardAfter,
  interventions,
  ladder,
  noun,
  PLAIN_LADDER,
  pick,
  read,
  sameCall,
  say,
  signals,
  step,
  stream,
  times,
  user,
} from "../../test/story.ts";

const CIRCLING = "I will check the settings once more before I change anything at all. ".repeat(100);

describe("repeat", () => {
  it("takes a tool that returns nothing as a result", () => {
    expect(ladder(times(12, () => step("ping", {}, null)))).toEqual(PLAIN_LADDER);
  });

  it("with compareResults off, counts consecutive identical calls whatever they return", () => {
    const polls = times(12, (done) => bash("ci status", `${done}/30`));
    expect(ladder(polls, { compareResults: false })).toEqual(PLAIN_LADDER);
    const broken = [...polls.slice(0, 2), bash("ls", "a"), ...polls.slice(2, 4)];
    expect(ladder(broken, { compareResults: false })).toEqual([]);
  });

  it("ignores the arguments that it is told to", () => {
    const calls = times(12, (nonce) => step("fetch", { url: "a", nonce }, "ok"));
    expect(ladder(calls)).toEqual([]);
    expect(ladder(calls, { tools: { fetch: { ignoreArguments: ["nonce"] } } })).toEqual(PLAIN_LADDER);
  });

  it("keeps a title that is the payload", () => {
    expect(ladder(times(12, (index) => step("create_issue", { repo: "a", title: noun(index) }, "Created.")))).toEqual(
      [],
    );
  });

  it("gives a wait a far larger budget, but not an endless one", () => {
    const verdicts = ladder(times(300, () => bash("sleep 60; ci status", "queued")));
    expect([verdicts[0], verdicts.at(-1)]).toEqual(["remind 41", "stop 145"]);
  });

  it("lets the caller say what is a wait", () => {
    expect(ladder(sameCall(30), { tools: { bash: { waiting: true } } })).toEqual([]);
    const sleeps = times(12, () => bash("sleep 60; ci status", "queued"));
    expect(ladder(sleeps, { tools: { bash: { waiting: false } } })).toEqual(PLAIN_LADDER);
  });

  it("takes a result that is only a checksum as the answer, and one that is only the time as nothing new", () => {
    expect(ladder(times(12, (index) => bash("checksum out.bin", `9b2e4c1a77d04f3e${10 + index}`)))).toEqual([]);
    expect(ladder(times(12, (second) => bash("date +%T", `10:15:${10 + second}`)))).toEqual(PLAIN_LADDER);
  });
});

describe("cycle", () => {
  it("counts repeated steps, not rounds", () => {
    const events = times(14, (index) => read(noun(index % 2)));
    expect([ladder(events), signals(events)]).toEqual([["remind 4", "remind 6", "remind 9", "stop 11"], ["cycle"]]);
  });

  it.each([
    [3, 12],
    [7, 16],
    [32, 64],
  ])("stops a cycle of %i steps at step %i", (period, stop) => {
    expect(ladder(times(100, (index) => read(`${index % period}.ts`))).at(-1)).toBe(`stop ${stop}`);
  });
});

it("oscillation: stops edits that undo each other", () => {
  const swings = times(20, (swing) => edit("a.ts", pick(["x", "y"], swing), pick(["y", "x"], swing)));
  expect([signals(swings), ladder(swings).at(-1)]).toEqual([["oscillation"], "stop 11"]);
});

describe("error", () => {
  it("stops when ever-new calls meet the same failure, with no error flag", () => {
    const calls = times(20, (line) =>
      bash(`python try_${noun(line)}.py`, `Traceback:\n  line ${line}\nKeyError: 'id'`),
    );
    expect([signals(calls), ladder(calls).at(-1)]).toEqual([["error"], "stop 12"]);
  });

  it.each([
    ["a warning", "warning: cannot find a newer version"],
    ["a count of no errors", "0 errors, build failed nowhere"],
    ["a numbered listing", "12: raise Error('failed')"],
    ["JSON data", '{"title": "Fatal error in checkout"}'],
  ])("does not take %s for a failure", (_, output) => {
    expect(ladder(times(20, (index) => step("look", { at: noun(index) }, output)))).toEqual([]);
  });

  it("takes a bare HTTP status for a failure", () => {
    expect(signals(times(9, (index) => step("get", { page: noun(index) }, "401 Unauthorized")))).toEqual(["error"]);
  });

  it("never stops work through a list whose items all get the same refusal", () => {
    const checks = times(25, (index) => step("check_coupon", { code: noun(index) }, "Invalid coupon"));
    expect(ladder([user(`Check ${times(25, noun)}`), ...checks]).join()).not.toContain("stop");
    expect(ladder(checks).join()).toContain("stop");
  });

  it("is patient with failures that keep changing", () => {
    const calls = times(40, (index) =>
      bash(`cc main.c -DMODE=${index}`, `error: symbol ${noun(index)}${index * 7} is undefined`),
    );
    expect(ladder(calls).join()).not.toContain("stop");
  });
});

describe("stall", () => {
  it("reminds, and never stops, when new targets that nobody listed give a known output", () => {
    const calls = times(30, (index) => step("search", { query: noun(index) }, fileText("a")));
    expect([signals(calls), ladder(calls).join().includes("stop")]).toEqual([["stall"], false]);
  });

  it("stops automated prompts that get the same reply", () => {
    const turns = times(20, () => [automated("Continue."), say("I need the password.")]);
    expect([signals(turns), ladder(turns).at(-1)]).toEqual([["stall"], "stop 12"]);
  });

  it("allows one reread after a compaction, and counts the next", () => {
    expect(ladder([read("a"), COMPACTION, ...times(3, () => read("a"))])).toEqual(["remind 4"]);
  });

  const searchTurns = (message) =>
    times(30, () => [
      step("search", { query: "Venn" }, "No results."),
      say("Nobody has that name."),
      automated(message),
    ]);

  it.each([
    "Call a tool.",
    " continue\r\n",
    "[auto] Please keep going!",
    "The goal is still open. Keep working on it.",
    "No tool was run. Carry on with the current task.",
    "请继续。",
  ])("stops one call that is made again after each nudge: %j", (message) => {
    expect(ladder(searchTurns(message))).toEqual(["remind 5", "remind 9", "remind 15", "stop 19"]);
    expect(signals(searchTurns(message))).toEqual(["repeat"]);
  });

  it.each([
    "Tick.",
    "Continue to watch for a customer called Venn.",
    "Look for Venn. If there is nobody, carry on.",
    "Use a tool to see whether Venn has signed up.",
    "继续监控客户列表。",
  ])("leaves the same turns alone after a scheduled prompt: %j", (message) => {
    expect(ladder(searchTurns(message))).toEqual([]);
  });

  it.each([
    ["short", (count) => `I will now check the job (try ${count}).`],
    ["long", (count) => `I looked at job ${count}.\n${times(90, noun).join(" ")}\nTell me more about job ${count}.`],
  ])("stops nudges that get the same %s reply with only a counter in it", (_, reply) => {
    const turns = times(30, (index) => [automated("Continue."), say(reply(index + 1))]);
    expect([signals(turns), ladder(turns)]).toEqual([["stall"], ["remind 6", "remind 9", "remind 12", "stop 14"]]);
  });

  it("takes a new number for news when a question asked for it, or when it is the answer itself", () => {
    const doubles = times(30, (index) => [
      automated(`Double ${index}.`),
      say(`Twice that number comes to ${2 * index}.`),
    ]);
    const squares = times(30, (index) => [automated("Continue."), say(`Next: ${index * index}`)]);
    const sums = times(30, (index) => [
      automated("Continue."),
      say(`The square of ${index + 2} is ${(index + 2) ** 2}.`),
    ]);
    expect([ladder(doubles), ladder(squares), ladder(sums)]).toEqual([[], [], []]);
  });

  it("does not take a reminded turn for a heartbeat", () => {
    expect(ladder([...sameCall(4), automated("Continue."), ...sameCall(1)])).toEqual(["remind 3", "remind 5"]);
  });
});

describe("runaway", () => {
  function actionsOn(responses, options) {
    const guard = guardAfter([], options);
    return responses.map((events) => {
      for (const event of events) {
        const { action } = guard.observe(event);
        if (action !== "continue") return action;
      }
      return "continue";
    });
  }

  it("cuts a stream early, and stops at the third cut", () => {
    const deltas = stream(CIRCLING.slice(0, 1500));
    expect(actionsOn([deltas, deltas, deltas])).toEqual(["cut", "cut", "stop"]);
  });

  it("counts cuts afresh after progress", () => {
    const deltas = stream(CIRCLING, 20, "reasoning");
    expect(actionsOn([deltas, deltas, [read("a")], deltas])).toEqual(["cut", "cut", "continue", "cut"]);
  });

  it("judges a response that was not streamed", () => {
    expect(ladder(times(3, () => say(CIRCLING)))).toEqual(["remind 1", "remind 2", "stop 3"]);
  });

  it("in remind mode lets the stream finish, and then reminds", () => {
    const verdicts = interventions([...stream(CIRCLING), say(CIRCLING)], { mode: "remind" });
    expect(verdicts.map(({ action }) => action)).toEqual(["remind"]);
  });

  it("does not count streamed text again in its step, or text that was retried", () => {
    const part = CIRCLING.slice(0, 900);
    expect(ladder([...stream(part), say(part)])).toEqual([]);
    expect(ladder(times(5, () => [...stream(part), { type: "retry" }]))).toEqual([]);
  });

  it("gives fenced data a far longer budget, but not an endless one", () => {
    const block = (lines) => say(`\`\`\`\n${"0, 0, 0, 0, 0, 0, 0\n".repeat(lines)}`);
    expect([ladder([block(900)]), ladder([block(1100)])]).toEqual([[], ["remind 1"]]);
  });
});

it("bloat: waits for the end of the response, and does not cut", () => {
  const text = times(12, (index) => `I am sorry about the ${noun(index)}.`).join(" ");
  const [verdict, ...more] = interventions([...stream(text), say(text)]);
  expect([verdict.action, verdict.finding.signal, more]).toEqual(["remind", "bloat", []]);
});

describe("history", () => {
  const remembered = (events) =>
    guardAfter(events)
      .status()
      .stoppedPatterns.map((pattern) => ({ pattern, count: 1, stoppedAt: "2026-01-01T00:00:00Z" }));
  const INTERRUPT = { type: "interrupt" };

  it("reminds from the first repeat of an interrupted loop, and stops sooner", () => {
    const history = remembered([...sameCall(4), INTERRUPT]);
    expect(ladder(sameCall(12), { history })).toEqual(["remind 2", "remind 3", "stop 5"]);
    expect(interventions(sameCall(2), { history })[0].message).toContain("the user stopped before");
  });

  it("knows the same error from other calls, despite noise", () => {
    const failing = (from) =>
      times(6, (index) => bash(`deploy ${noun(from + index)}`, `fatal: lock is held (10:00:${10 + from + index})`));
    const history = remembered([...failing(0), INTERRUPT]);
    expect(ladder(failing(10), { history })[0]).toBe("remind 2");
  });

  it("leaves other loops to the usual ladder, and a single call alone", () => {
    const history = remembered([...sameCall(10), { type: "decision", choice: "stop" }]);
    expect(history).not.toEqual([]);
    expect(
      ladder(
        times(12, () => read("a")),
        { history },
      ),
    ).toEqual(PLAIN_LADDER);
    expect(ladder([...sameCall(1), read("a")], { history })).toEqual([]);
  });

  it("records nothing for a healthy run, or one that recovered", () => {
    expect(remembered([read("a"), read("b"), INTERRUPT])).toEqual([]);
    expect(remembered([...sameCall(4), ...times(10, (index) => read(noun(index))), INTERRUPT])).toEqual([]);
  });
});

describe("after a stop", () => {
  const goOn = (decision, events) => {
    const guard = guardAfter([...sameCall(10), { type: "decision", ...decision }]);
    return events.map((event) => guard.observe(event).action).join(" ");
  };

  it("counts afresh after guidance", () => {
    expect(goOn({ choice: "guide", text: "Try the annex." }, sameCall(3))).toBe("continue continue remind");
  });

  it("leaves an allowed pattern alone until a person writes, and still guards against others", () => {
    expect(goOn({ choice: "allow" }, sameCall(30))).not.toMatch(/remind|stop/);
    expect(
      goOn(
        { choice: "allow" },
        times(3, () => read("a")),
      ),
    ).toMatch(/remind$/);
    expect(goOn({ choice: "allow" }, [user("Next job."), ...sameCall(3)])).toMatch(/remind$/);
  });
});
