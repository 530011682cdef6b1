import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ANSWER, lookup, remindedAfter, replies, shell, times } from "@unloop/test-kit";
import { describe, expect, it } from "vitest";
import { ANY_VERSION, write } from "./pi.ts";
import { connect } from "./running.ts";
import { crates, looping, meet, PROMPT, switchModel } from "./stories.ts";

const answer = { text: ANSWER };
const NOT_A_LOOP = { choice: "not a loop" };
const RULE = '"lookup({query: crates})": { "waiting": true }';
const settingsOf = (user) => join(user.project, ".pi/unloop.json");
const isDialog = ({ method }) => method === "select";

describe.each(ANY_VERSION)("$name, Not a loop", (version) => {
  it("shows a rule, goes on, and spares that call alone from then on, leaving the file as it was", async () => {
    const drums = times(10, () => lookup("drums"));
    const script = replies([...crates(14), answer, ...crates(12), answer, ...drums]);
    const { user, requests } = await meet(version, { model: script });
    const before = '\uFEFF{\r\n\t// Ours.\r\n\t"tools": {\r\n\t\t"refund": { "stopAt": 4 },\r\n\t},\r\n}\r\n';
    const inUtf16 = (text: string) => Buffer.from(text, "utf16le");
    write(settingsOf(user), inUtf16(before));
    const pi = await connect(user);
    await pi.prompt(PROMPT, [NOT_A_LOOP]);
    expect((await pi.next(isDialog)).title).toContain(RULE);
    expect(pi.lastResponse()).toMatchObject({ content: [answer], loopGuard: { stopped: false } });
    expect(readFileSync(settingsOf(user))).toEqual(inUtf16(before.replace('\t\t"refund"', `\t\t${RULE},\r\n$&`)));

    await pi.prompt("Once more.");
    expect(pi.lastResponse().loopGuard.outcome).toBe("clear");
    expect(remindedAfter(requests)).toEqual([3, 5, 8]);
    await pi.prompt("And the drums?");
    expect(pi.lastResponse().loopGuard.outcome).toBe("stopped");

    await switchModel(user, looping(12));
    expect(await user.print(PROMPT)).toEqual({ stdout: `${ANSWER}\n`, stderr: "", code: 0 });
  });

  it("goes on, and writes nothing, for a command with a secret or a settings file that is damaged", async () => {
    const polls = (command: string) => [...times(5, () => shell(command)), answer];
    const model = replies([...polls("API_KEY=abcdef123456 ./poll"), ...polls("./poll")]);
    const { user } = await meet(version, { model });
    user.configure({ stopAt: 3 });
    const pi = await connect(user);
    await pi.prompt(PROMPT, [NOT_A_LOOP]);
    expect((await pi.next(isDialog)).title).toContain("No narrow rule");
    expect(pi.lastResponse().content).toMatchObject([answer]);
    expect(existsSync(settingsOf(user))).toBe(false);

    write(settingsOf(user), '{ "stopAt": ');
    await pi.prompt("Without the key.", [NOT_A_LOOP]);
    expect(pi.notices().at(-1)).toContain("could not add the rule");
    expect(pi.lastResponse().content).toMatchObject([answer]);
    expect(readFileSync(settingsOf(user), "utf8")).toBe('{ "stopAt": ');
  });

  it("is a command too, which saves nothing until its rule is confirmed", async () => {
    const { user, requests } = await meet(version, looping());
    const pi = await connect(user);
    expect(await pi.command("/unloop not-a-loop")).toContain("No run has ended in a loop");
    await pi.prompt(PROMPT);
    for (const confirmed of [false, true]) {
      const started = pi.start("/unloop Not a loop");
      const from = pi.events.length;
      const { id, message } = await pi.next(({ method }) => method === "confirm", from);
      expect(message).toContain(RULE);
      expect([existsSync(settingsOf(user)), requests.length]).toEqual([false, 10]);
      pi.send({ type: "extension_ui_response", id, confirmed });
      await started;
      if (confirmed) await pi.runEnded(from);
    }
    expect(pi.lastResponse().content).toMatchObject([answer]);
    expect(readFileSync(settingsOf(user), "utf8")).toContain(RULE);
  });

  it("is not Carry on, which asks again after one more ladder", async () => {
    const { user, requests } = await meet(version, looping(30));
    const pi = await connect(user);
    await pi.prompt(PROMPT, [{ choice: "allow" }]);
    expect(pi.events.filter(isDialog)).toHaveLength(2);
    expect({ reminded: remindedAfter(requests), steps: requests.length }).toEqual({ reminded: [3, 5, 8], steps: 20 });
    expect(existsSync(settingsOf(user))).toBe(false);
  });
});

it.each(ANY_VERSION)("$name finishes a headless run that was stopped, given /unloop not-a-loop", async (version) => {
  const { user } = await meet(version, looping());
  expect((await user.print(PROMPT)).code).toBe(1);
  const { stdout, stderr, code } = await user.print("/unloop not-a-loop", { args: ["--continue"] });
  expect({ stdout, code }).toEqual({ stdout: `${ANSWER}\n`, code: 0 });
  expect(stderr).toContain(RULE);
  expect(readFileSync(settingsOf(user), "utf8")).toContain(RULE);
});
