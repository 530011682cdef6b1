import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { converse, drive, messagesOf, notesIn, startRun, writer } from "../../test/run.ts";
import {
  automated,
  bash,
  guardAfter,
  interventions,
  noun,
  PLAIN_LADDER,
  read,
  sameCall,
  say,
  step,
  stream,
  times,
  user,
} from "../../test/story.ts";
import { formatReport } from "../index.ts";
import { eventsOfMark } from "./mark.ts";

const RUNAWAY = "I must check the stock of crates once more before I answer. ".repeat(400);
const never = () => new Promise(() => {});

/** Streams until the guard ends the response, as a host would. */
function runAway(run) {
  if (stream(RUNAWAY).some(({ channel, text }) => run.delta(channel, text))) return run.stop ? "stop" : "cut";
}

describe("reminding", () => {
  it("puts earlier notes back for a request that is no step, and adds no new one", async () => {
    const { run } = startRun();
    const messages = [];
    await converse(
      run,
      messages,
      times(5, () => bash("make", "error")),
    );
    const reminded = run.withEarlierNotes(messages, writer).map(({ text }) => text?.includes("[unloop]"));
    expect(reminded.flatMap((hasNote, index) => (hasNote ? index : []))).toEqual([5]);
  });

  it("leaves a healthy run's requests alone", async () => {
    const plans = await drive(
      startRun().run,
      times(20, (index) => read(`${noun(index)}.ts`)),
    );
    expect(plans).toMatchObject(times(20, () => ({ action: "send", notes: [], model: undefined, mark: undefined })));
  });

  it.each([
    [undefined, "reminder in result"],
    ["message", "reminder in message"],
  ])("with deliver: %s, sends a %s, once", async (deliver, note) => {
    const plans = await drive(startRun({ deliver }).run, sameCall(4));
    expect(plans.map(notesIn)).toEqual([[], [], [note], []]);
    expect(plans[2].mark).toEqual({ notes: plans[2].notes, reminded: true });
  });

  it("gives a retried request the same notes, none of them new", async () => {
    const { run } = startRun();
    const first = (await drive(run, sameCall(3))).at(-1);
    run.add({ type: "retry" });
    expect(run.nextNow()).toMatchObject({ notes: first.notes, mark: first.mark, newNotes: [] });
  });

  it("keeps a reminder for later while the host can send none", async () => {
    const { run } = startRun();
    await run.replay(sameCall(3));
    expect(run.nextNow(undefined, { holdNotes: true })).toMatchObject({ notes: [], mark: undefined });
    run.add(read("ledger.txt"));
    expect(notesIn(run.nextNow())).toEqual(["reminder in result"]);
  });

  it("holds a reply's reminder for the next automated prompt, and drops it when a person writes", async () => {
    const chat = times(8, () => [automated("Continue."), say("I am waiting for your approval of the plan.")]);
    const replies = chat.slice(0, 2 * interventions(chat)[0].finding.step);
    const notesAfter = async (prompt) => {
      const { run } = startRun();
      await run.replay([...replies, prompt]);
      return notesIn(run.nextNow());
    };
    expect(await notesAfter(automated("Continue."))).toEqual(["reminder in message"]);
    expect(await notesAfter(user("Approved."))).toEqual([]);
  });

  it("adds the note of a cut to those already sent, and stops at the third cut", async () => {
    const { run } = startRun({}, { lastAnswer: true });
    await drive(run, sameCall(3));
    expect(runAway(run)).toBe("cut");
    const again = run.nextNow();
    expect([again.notes.length, again.newNotes.length]).toEqual([2, 1]);
    expect([runAway(run), run.nextNow().action, runAway(run)]).toEqual(["cut", "send", "stop"]);
    expect(run.nextNow().action).toBe("lastAnswer");
    // The last answer is watched too, but nothing is found against it.
    expect(runAway(run)).toBeDefined();
    expect(run.result().findings).toHaveLength(4);
    expect((await run.next()).action).toBe("end");
  });
});

it("says beforehand whether the next plan may have new notes", async () => {
  const { run } = startRun();
  const said = sameCall(4).map((call) => {
    run.add(call);
    return [run.mayAddNotes, run.nextNow().newNotes.length];
  });
  expect(said.map(String)).toEqual(["false,0", "false,0", "true,1", "false,0"]);
  expect(startRun({ judge: { every: 5 } }).run.mayAddNotes).toBe(true);
});

describe("stopping", () => {
  it("asks for no last answer that would have to fit a schema", async () => {
    const { run } = startRun({}, { lastAnswer: true });
    run.add(...sameCall(10));
    expect((await run.next(undefined, { isStructured: true })).action).toBe("end");
  });

  it("asks once for the last answer, which is no evidence and may call nothing", async () => {
    const { run, told } = startRun({}, { lastAnswer: true });
    const last = (await drive(run, sameCall(20))).at(-1);
    expect([last.action, notesIn(last), last.mark.last]).toEqual(["lastAnswer", ["stop in result"], true]);
    expect(run.check({ tool: "bash", input: {} }).action).toBe("refuse");
    expect(run.received({ text: "There are 12 crates.", hasCalls: false })).toBe(true);
    run.add(say("There are 12 crates."));
    expect(run.nextNow().action).toBe("end");
    expect(run.result()).toMatchObject({ stopped: true, report: last.stop.report });
    expect(told).toEqual(PLAIN_LADDER);
  });

  it.each([
    { error: new Error("overloaded") },
    { text: " \n", hasCalls: false },
    { text: "One more.", hasCalls: true },
  ])("takes %j for no answer, and ends with the report", async (response) => {
    const { run } = startRun({}, { lastAnswer: true });
    await drive(run, sameCall(10));
    expect([run.received(response), (await run.next()).action]).toEqual([false, "end"]);
  });

  it("sends no request for a prompt that finds the budget spent", async () => {
    const { run } = startRun({ budget: { steps: 2 } }, { lastAnswer: true });
    expect((await drive(run, [read("a.ts"), read("b.ts")])).at(-1).action).toBe("lastAnswer");
    expect((await drive(run, [automated("It is nine o'clock.")])).at(-1).action).toBe("end");
  });

  it("does nothing while it is paused, and starts afresh afterwards", async () => {
    const { run, told } = startRun({ tools: { refund: { maxIdentical: 1 } } });
    const refund = { tool: "refund", input: { order: 7 } };
    const plans = await drive(run, [...sameCall(2), { type: "pause" }, ...sameCall(20)]);
    expect([plans.length, told, run.check(refund).action, run.check(refund).action]).toEqual([
      23,
      [],
      "allow",
      "allow",
    ]);
    await drive(run, [{ type: "resume" }, ...sameCall(3)]);
    expect(told).toEqual(["remind 25"]);
  });

  it("goes on after a stop when any prompt comes, and only a person's clears the evidence", async () => {
    const actionsAfter = async (prompt) => {
      const { run } = startRun();
      await drive(run, sameCall(10));
      return (await drive(run, [prompt, ...sameCall(1)])).map(({ action }) => action);
    };
    expect(await actionsAfter(user("Try again."))).toEqual(["send", "send"]);
    expect(await actionsAfter(automated("Continue."))).toEqual(["send", "end"]);
  });

  it("in observe mode changes nothing, and keeps the report that it would have given", async () => {
    const onStuck = vi.fn();
    const { run, told } = startRun({ mode: "observe", onStuck, escalate: { model: "strong" } });
    const plans = await drive(run, sameCall(12));
    expect(plans.filter(({ action, mark }) => action !== "send" || mark)).toEqual([]);
    expect(run.result()).toMatchObject({ stopped: false, report: { attempts: [{ count: 10 }] } });
    expect(told).toEqual(PLAIN_LADDER);
    expect(onStuck).not.toHaveBeenCalled();
  });

  it("withholds tool errors from a report for a browser, and nothing else", async () => {
    const { run } = startRun({ wording: { report: ({ report }) => `Sorry: ${report.blocker}` } });
    const round = [
      step("query", { id: 7 }, "Error: no route to db-internal", true),
      bash("cat stock.txt", "12 crates"),
    ];
    const { report } = (
      await drive(
        run,
        times(20, () => round),
      )
    ).at(-1).stop;
    expect(formatReport(report)).toContain("db-internal");
    const shown = run.withoutErrors(report);
    expect(JSON.stringify(shown)).not.toContain("db-internal");
    expect(shown.text).toBe("Sorry: (error withheld)");
    expect(shown.attempts.map(({ outcome }) => outcome)).toEqual(["(error withheld)", "12 crates"]);
  });

  it("tells of a refusal without holding it as a reminder", () => {
    const { run, told } = startRun({ tools: { refund: { maxIdentical: 1 } } });
    const refund = { tool: "refund", input: { order: 7 } };
    expect([run.check(refund).action, run.check(refund).action]).toEqual(["allow", "refuse"]);
    expect(told).toEqual(["refuse 1"]);
    expect(run.nextNow().notes).toEqual([]);
  });
});

describe("asking a person", () => {
  it.each([
    [undefined, "guidance in result", "[unloop] The user has seen the report and says: Read ledger.txt."],
    ["message", "guidance in message", "Read ledger.txt."],
  ])("with deliver: %s, passes on %s", async (deliver, note, text) => {
    const { run } = startRun({ deliver, onStuck: () => ({ choice: "guide", text: "Read ledger.txt." }) });
    const next = (await drive(run, sameCall(10))).at(-1);
    expect([next.action, notesIn(next), next.notes[0].text]).toEqual(["send", [note], text]);
    expect(eventsOfMark(next.mark)).toEqual([{ type: "decision", choice: "guide" }]);
    expect(run.result().stopped).toBe(false);
  });

  it("carries on after results with no note, and after a cut with one", async () => {
    const afterResults = startRun({ onStuck: () => "allow" }).run;
    expect((await drive(afterResults, sameCall(10))).at(-1)).toMatchObject({ action: "send", notes: [] });
    const afterCut = startRun({ onStuck: () => "allow" }, { cutsStop: true }).run;
    expect(runAway(afterCut)).toBe("stop");
    expect(notesIn(await afterCut.next())).toEqual(["resume in message"]);
  });

  it.each([
    ["says stop", () => ({ choice: "stop" }), []],
    ["gives nothing", () => undefined, []],
    ["throws", () => Promise.reject(new Error("no pager")), [expect.stringContaining("onStuck: no pager")]],
    ["makes no sense", () => ({ choice: "guide" }), [expect.stringContaining("the decision")]],
    ["never answers", never, [expect.stringContaining("onStuck: no answer within 0.02 s")]],
  ])("asks once, and stops when onStuck %s", async (_, answer, expectedFaults) => {
    const onStuck = vi.fn(answer);
    const { run, faults } = startRun({ onStuck, askTimeoutMs: 20 });
    expect((await drive(run, sameCall(20))).at(-1).action).toBe("end");
    await run.next();
    expect(onStuck).toHaveBeenCalledOnce();
    expect(faults).toEqual(expectedFaults);
  });

  it("asks once, and gives one answer, to a host that calls again meanwhile", async () => {
    const onStuck = vi.fn(async () => ({ choice: "allow" }));
    const { run } = startRun({ onStuck });
    run.add(...sameCall(10));
    const plans = await Promise.all([run.next(), run.next()]);
    expect([plans.map(({ action }) => action), onStuck.mock.calls.length]).toEqual([["send", "send"], 1]);
  });

  it("gives one more climb of the ladder for a carry-on that is meant once, in a replay too", async () => {
    const answers = [{ choice: "allow", once: true }];
    const { run, told } = startRun({ onStuck: () => answers.shift() });
    const plans = await drive(run, sameCall(40));
    expect(told.slice(-2)).toEqual(["stop 10", "stop 20"]);
    expect(eventsOfMark(plans[9].mark)).toEqual([{ type: "decision", choice: "allow", once: true }]);
  });

  it("stops waiting when the run is aborted, and ignores a late answer", async () => {
    const controller = new AbortController();
    let answer = (_) => {};
    const onStuck = () =>
      new Promise((resolve) => {
        answer = resolve;
        controller.abort();
      });
    const { run, faults } = startRun({ onStuck }, { signal: controller.signal });
    await drive(run, sameCall(10));
    answer({ choice: "allow" });
    await new Promise((resolve) => setTimeout(resolve));
    expect([run.result().stopped, faults]).toEqual([true, []]);
  });
});

describe("the outcome", () => {
  const failing = (count) => times(count, () => bash("npm test", "Error: Cannot find module 'tax'", true));
  const outcomeOf = async (events, options, finishOptions) => {
    const { run } = startRun(options);
    await drive(run, events.slice(0, -1));
    run.add(events.at(-1));
    const { outcome, stopped, report } = await run.finish(undefined, finishOptions);
    return [outcome, stopped, report !== undefined];
  };

  it.each([
    ["clear", [read("a.ts"), say("Done.")], false],
    ["recovered", [...failing(3), read("a.ts"), bash("npm test", "4 passed"), say("Done.")], false],
    ["stuck", [...failing(3), say("I cannot fix this.")], true],
    ["stopped", failing(10), true],
  ])("is %s", async (outcome, events, hasReport) => {
    expect(await outcomeOf(events)).toEqual([outcome, outcome === "stopped", hasReport]);
  });

  it("is stuck when the host's limit ends a loop, and stopped when no other model could take over", async () => {
    const options = { escalate: { model: "strong" } };
    expect(await outcomeOf(failing(5), options, { atLimit: true })).toEqual(["stuck", false, true]);
    expect(await outcomeOf(failing(10), options, { atLimit: true })).toEqual(["stopped", true, true]);
  });

  it("is never recovered in observe mode, where the guard does not speak", async () => {
    expect((await outcomeOf([...failing(3), read("a.ts"), bash("npm test", "4 passed")], { mode: "observe" }))[0]).toBe(
      "clear",
    );
    expect(await outcomeOf(failing(12), { mode: "observe" })).toEqual(["stuck", false, true]);
  });

  it("is that of the session's latest run", async () => {
    const { run } = startRun();
    await drive(run, failing(10));
    await drive(run, [user("Read a.ts instead."), read("a.ts")]);
    expect(await run.finish()).toEqual({ outcome: "clear", stopped: false, findings: [] });
  });
});

describe("saving", () => {
  it("gives the same plans when each event comes in a new process", async () => {
    const options = { escalate: { model: "strong" } };
    const gist = ({ action, model, notes, mark }) => ({ action, model, notes, mark });
    const expected = (await drive(startRun(options).run, sameCall(30))).map(gist);
    let saved = null;
    const plans = sameCall(expected.length).map((event) => {
      const observing = startRun(options, { saved }).run;
      observing.add(event);
      const sending = startRun(options, { saved: JSON.parse(JSON.stringify(observing.save())) }).run;
      const plan = sending.nextNow();
      saved = JSON.parse(JSON.stringify(sending.save()));
      return gist(plan);
    });
    expect(plans).toEqual(expected);
  });

  it("opens version 1", async () => {
    const saved = JSON.parse(
      readFileSync(new URL("../../test/fixtures/conversation-v1.json", import.meta.url), "utf8"),
    );
    const { run, told, faults } = startRun({}, { saved });
    expect(notesIn(run.nextNow())).toEqual(["reminder in result"]);
    await drive(run, sameCall(2));
    expect([told, faults]).toEqual([["remind 5"], []]);
  });

  it("opens version 2, with its place in the messages and the marks that it kept", async () => {
    const { saved, messages } = JSON.parse(
      readFileSync(new URL("../../test/fixtures/run-v2.json", import.meta.url), "utf8"),
    );
    const { run, told, faults } = startRun({}, { saved }, { write: { ...writer, markOf: undefined } });
    const plan = await run.next([...messages, ...messagesOf(sameCall(1)[0])]);
    expect(plan.messages.filter(({ text }) => text?.includes("[unloop]"))).toHaveLength(2);
    expect([told, faults]).toEqual([["remind 5"], []]);
  });

  it("opens a guard's bare snapshot", async () => {
    const { run, told } = startRun({}, { saved: guardAfter(sameCall(2)).snapshot() });
    await drive(run, sameCall(1));
    expect(told).toEqual(["remind 3"]);
  });

  it.each([
    [{ conversation: "{}" }, "damaged"],
    [{ version: 3 }, "newer release"],
  ])("starts afresh from one changed to %j", (change, cause) => {
    const { run, faults } = startRun({}, { saved: { ...startRun().run.save(), ...change } });
    expect([run.nextNow().action, faults]).toEqual(["send", [expect.stringContaining(cause)]]);
  });
});

it("still asks the judge about a stop whose result has been looked at", async () => {
  const { run } = startRun({}, { askModel: async () => ({ text: "yes" }) });
  await drive(run, sameCall(9));
  run.add(...sameCall(1));
  run.catchUp();
  expect(run.result().outcome).toBe("stopped");
  expect([(await run.next()).action, run.result().stopped]).toEqual(["send", false]);
});

it.each([
  ["stop", ["subagent in result"]],
  ["observe", []],
])("in %s mode, follows a stopped subagent with the notes %j", async (mode, notes) => {
  const { stop } = (await drive(startRun().run, sameCall(10))).at(-1);
  const { run } = startRun({ mode });
  run.subagentStopped("research", stop.report);
  const [plan] = await drive(run, sameCall(1));
  expect(notesIn(plan)).toEqual(notes);
  for (const { text } of plan.notes) expect(text).toMatch(/research was stopped.+10 times/);
});
