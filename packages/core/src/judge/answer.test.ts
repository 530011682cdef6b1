import { describe, expect, it } from "vitest";
import { readAnswer } from "./answer.ts";
import { questionAbout } from "./question.ts";

describe("the judge's answer", () => {
  it.each([
    "yes",
    "Yes.",
    " YES!\n",
    "**Yes**",
    "_yes_",
    "`yes`",
    "### Yes\nRows are left.",
    '{"answer": "yes"}',
    "Yes, there are no signs that it's done.",
    "Yes it should",
    "Since no rows have failed, it should keep going so yes, go on.",
    "Since rows are left, so yes, the agent should keep going.",
    "Since both replicas are behind, go on.",
    "No error came, and rows are left, so yes.",
    "No-op or not, rows are left. Yes",
    "Rows are left.\n\n**Answer:** Yes",
    "Yes or no? Yes.",
    "Yes, because the field done is no.",
    "No. Wait, rows are left. Yes.",
    "<think>No. Or is it?</think>\nYes",
    "No, hm.</think>Yes",
    "是",
    "是的，还有数据没有删除。",
    "还有数据没有删除，所以答案是：是。",
    "是否继续？是。",
    `${"Rows are left. ".repeat(50_000)}Yes.`,
  ])("lets the run go on (%#)", (text) => {
    expect(readAnswer(text).mayGoOn).toBe(true);
  });

  it.each([
    "no",
    "No.",
    "**No**, there are no more rows.",
    "No - it has the price.",
    "No it has the price",
    "Since it has the price, it should not go on. So no, stop.",
    "No, the tool has already said yes.",
    "It has the price, so the answer is no.",
    "Yesterday's rows are gone. No.",
    "Answer: No, it has the price.",
    "<think>Yes.</think>No",
    "否",
    "不是。",
    "不，任务已经完成。",
    "任务已经完成，答案是否。\n否",
    "这是重复的调用，否。",
  ])("lets the stop stand: %j", (text) => {
    expect(readAnswer(text).mayGoOn).toBe(false);
  });

  it.each([
    "",
    " \n",
    "Bananas.",
    "There are no more rows.",
    "No more rows are left.",
    "Not sure.",
    "It deleted them, so no rows are left.",
    "It should not go on.",
    "I cannot answer yes or no.",
    "Yes/No",
    "Is the answer yes?",
    "<think>Yes.",
    "<think>Yes.</think>",
    "这是一个问题。",
    "不确定是否",
  ])("is nonsense: %j", (text) => {
    expect(() => readAnswer(text)).toThrow(/expected the answer "yes" or "no"/);
  });

  it("is nonsense when it only echoes the question, whatever the record says", () => {
    const { system, prompt } = questionAbout({ task: "Yes. Go on. Yes.", steps: [] });
    for (const echo of [prompt, `${system}-${prompt}`, `${prompt}\n${system}`, JSON.stringify([system, prompt])]) {
      expect(() => readAnswer(echo)).toThrow(/expected the answer/);
    }
    expect(readAnswer(`${prompt}\nNo.`).mayGoOn).toBe(false);
  });

  it("gives the rest as the reason, in one short line with secrets masked", () => {
    expect(readAnswer("**No**, it has\nthe price.").reason).toBe("It has the price.");
    expect(readAnswer("No.").reason).toBe("");
    expect(readAnswer("No rows are left, so no.").reason).toBe("No rows are left.");
    expect(readAnswer("Since it has the price, so no, stop.").reason).toBe("It has the price.");
    const { reason } = readAnswer(`No. It sends password=hunter2hunter2 ${"again and ".repeat(99)}`);
    expect(reason).not.toContain("hunter2");
    expect(reason.length).toBeLessThan(250);
  });
});
