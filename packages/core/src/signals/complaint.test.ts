import { expect, it } from "vitest";
import { messagesOf, startRun } from "../../test/run.ts";
import { edit, interventions, read, say, user } from "../../test/story.ts";

const fix = (index) => [edit("basket.ts", `v${index}`, `v${index + 1}`), say(`Fixed it, in way ${index}.`)];
const chat = (messages, answer = fix) => messages.flatMap((text, index) => [user(text), ...answer(index)]);
const REPORTS = ["The basket total shows as NaN.", "It still shows NaN.", "Still NaN in the basket."];

it.each([
  ["en", REPORTS, "reproduce the fault"],
  ["en", ["Saving a draft hangs.", "That didn't work.", "Same problem when it saves."], "two fixes have failed"],
  ["en", Array(3).fill("TypeError: cart.items is undefined"), "reproduce the fault"],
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
  ["a choice, in Chinese", ["把标题改成蓝色。", "标题还是用红色吧。", "标题还是改成绿色。"]],
])("is silent on %s", (_, messages) => {
  expect(interventions(chat(messages))).toEqual([]);
});

it("is silent when nothing was changed in between, or when it is turned off", () => {
  expect(interventions(chat(REPORTS, (index) => [read(`${index}.ts`)]))).toEqual([]);
  expect(interventions(chat(REPORTS), { signals: { complaint: false } })).toEqual([]);
});

it("never stops a run, and does not speak at every report", () => {
  const actions = interventions(chat([REPORTS[0], ...Array(11).fill(REPORTS[1])])).map(({ action }) => action);
  expect(actions).toEqual(Array(4).fill("remind"));
});

it("reaches the model of a resumed run before it answers the third report", async () => {
  const messages = [...chat(REPORTS.slice(0, 2)), user(REPORTS[2])].flatMap((event) => messagesOf(event));
  const plan = await startRun().run.next(messages);
  expect(JSON.stringify(plan.messages.at(-1))).toContain("reproduce the fault");
});
