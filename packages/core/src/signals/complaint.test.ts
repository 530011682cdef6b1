import { expect, it } from "vitest";
import { converse, messagesOf, readMessage, startRun } from "../../test/run.ts";
import { edit, interventions, read, say, times, user } from "../../test/story.ts";

const fix = (index) => [edit("basket.ts", `v${index}`, `v${index + 1}`), say(`Fixed it, in way ${index}.`)];
const chat = (messages, answer = fix) => messages.flatMap((text, index) => [user(text), ...answer(index)]);
const REPORTS = ["The basket total shows as NaN.", "It still shows NaN.", "Still NaN in the basket."];

it.each([
  ["en", REPORTS, "reproduce the fault"],
  ["en", ["Saving a draft hangs.", "That didn't work.", "Same problem when it saves."], "two fixes have failed"],
  ["en", Array(3).fill("TypeError: cart.items is undefined"), "reproduce the fault"],
  ["en", ["Export doesn't work.", "Export doesn't work!", "The export isn't working."], "reproduce the fault"],
  ["en", ["Look at this.", "Still no avatar.", "I still get no avatar, and can you restart the server?"], "two fixes"],
  ["en", times(3, (run) => `${"ok\n".repeat(200)}Error: job a${run}f3 has no owner (jobs.go:${run}17)`), "two fixes"],
  ["zh", ["点击登录按钮没有反应。", "登录按钮还是没反应。", "依然不行，点登录没反应。"], "复现"],
])("reminds at the third report of a fault (%s, %#)", (language, messages, advice) => {
  expect(interventions(chat(messages), { language })).toMatchObject([
    { action: "remind", finding: { reason: "same-complaint", step: 5 }, message: expect.stringContaining(advice) },
  ]);
});

it.each([
  ["three different faults", ["The total is NaN.", "The logo is still blurry.", "Login still hangs."]],
  ["three different errors", ["TypeError: a is undefined", "RangeError: bad length", "TypeError: items is null"]],
  ["work that is still to do", ["Port the parser.", "The parser tests are still to do.", "We still need parser docs."]],
  ["the same request again", ["Make the title bigger.", "Make the title bigger again.", "Again, the same thing."]],
  [
    "three faults in like words",
    ["The login button is grey.", "The logout button is still grey.", "The help button is still not round."],
  ],
  ["the same, in Chinese", ["登录按钮没反应。", "注册按钮还是没反应。", "退出按钮还是没反应。"]],
  [
    "a build that fails for new reasons",
    ["port", "host", "path"].map((key) => `The build still fails.\nKeyError: ${key}`),
  ],
  [
    "errors that share an exit code",
    ["lint", "types", "docs"].map((job) => `${job}\nError: Process completed with exit code 1.`),
  ],
  ["a request, and two reports", ["Add an export.", "Export doesn't work.", "Export still doesn't work."]],
  [
    "a standing order",
    times(3, () => "Port the next module. If the build fails, fix it, and make sure it still starts."),
  ],
  ["a bare complaint about a newer fault", [...REPORTS.slice(0, 2), "Now login hangs.", "Still broken."]],
  ["a choice, in Chinese", ["把标题改成蓝色。", "标题还是用红色吧。", "标题还是改成绿色。"]],
])("is silent on %s", (_, messages) => {
  expect(interventions(chat(messages))).toEqual([]);
});

it("is silent when nothing was changed in between, or when it is turned off", () => {
  expect(interventions(chat(REPORTS, (index) => [read(`${index}.ts`)]))).toEqual([]);
  expect(interventions(chat(REPORTS), { signals: { complaint: false } })).toEqual([]);
});

it("is silent after one fix, however often the fault is reported", () => {
  for (const fixed of [0, 1]) {
    expect(
      interventions(chat([...REPORTS, REPORTS[1]], (index) => (index === fixed ? fix(index) : [say("Hm.")]))),
    ).toEqual([]);
  }
});

it("never stops a run", () => {
  const actions = interventions(chat([REPORTS[0], ...Array(21).fill(REPORTS[1])])).map(({ action }) => action);
  expect(actions).toEqual(Array(20).fill("remind"));
});

const aside = (text, steps = 1) => [user(text), ...times(steps, (index) => read(`${text}${index}.ts`))];
const around = (...asides) => [
  ...chat([REPORTS[0]]),
  ...aside("Commit it."),
  user(REPORTS[1]),
  ...fix(1),
  ...asides.flat(),
];

it.each([
  ["a question in between", around(aside("Which branch is this?")), REPORTS[2], ["remind 7"]],
  ["a go-ahead before a bare complaint", around(aside("Yes, push it.")), "Still broken.", ["remind 7"]],
  ["as many messages as are kept", around(...times(4, () => aside("Go on."))), REPORTS[2], ["remind 10"]],
  ["one message too many", around(...times(5, () => aside("Go on."))), REPORTS[2], []],
  ["as many steps as are kept", around(aside("Go on.", 194)), REPORTS[2], ["remind 200"]],
  ["one step too many", around(aside("Go on.", 195)), REPORTS[2], []],
])("gives one verdict live and in a replay, with %s", async (_, earlier, report, verdicts) => {
  const events = [...earlier, user(report)];
  const live = startRun();
  for (const event of events) live.run.add(event);
  await live.run.next();
  const resumed = startRun();
  const plan = await resumed.run.next(events.flatMap((event) => messagesOf(event)));
  expect([live.told, resumed.told]).toEqual([verdicts, verdicts]);
  expect(plan.messages.at(-1).text.includes("reproduce the fault")).toBe(verdicts.length > 0);
});

it("replays no more of a long chat of complaints than of a short one", async () => {
  const readsFor = async (turns) => {
    let reads = 0;
    const read = (message) => (reads++ >= 0 ? readMessage(message) : []);
    const { run, told } = startRun({}, {}, { read, stepsIn: ({ role }) => Number(role === "assistant") });
    await run.next([...chat(times(turns, () => REPORTS[1])), user(REPORTS[1])].flatMap((event) => messagesOf(event)));
    expect(told).toEqual([`remind ${2 * turns + 1}`]);
    return reads;
  };
  expect(await readsFor(500)).toBe(await readsFor(20));
});

it("does not count a report twice when a person goes back in the chat", async () => {
  const { run, told } = startRun();
  const first = chat([REPORTS[0]]).flatMap((event) => messagesOf(event));
  const messages = [...first, ...messagesOf(user(REPORTS[1]))];
  await converse(run, messages, [...fix(1), read("total.ts")]);
  await run.finish(messages);
  await run.next([...first, ...messagesOf(user(REPORTS[2]))]);
  expect(told).toEqual([]);
});
