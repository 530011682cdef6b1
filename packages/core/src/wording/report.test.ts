import { expect, it } from "vitest";
import { bash, edit, interventions, noun, pick, read, reportOf, sameCall, say, step, times } from "../../test/story.ts";
import { formatReport } from "../index.ts";

const failing = (output) => times(10, () => bash("deploy", output, true));

it("gives the difficulty, the distinct attempts in order, the blocker and the help needed", () => {
  const round = [bash("npm publish", "npm error 401 Unauthorized", true), bash("npm whoami", "nobody")];
  expect(formatReport(reportOf([read("a.ts"), ...times(8, () => round)]))).toMatchInlineSnapshot(`
    "unloop stopped this run.
    Difficulty: The same steps (bash) keep coming round with the same results.
    Attempts:
      1. bash npm publish (×6)
         → npm error 401 Unauthorized
      2. bash npm whoami (×5)
         → nobody
    Blocker: It keeps failing with: npm error 401 Unauthorized
    Help needed: Renew or supply the credentials."
  `);
});

it.each([
  ["HTTP 401: the token has expired", "credentials"],
  ["ENOENT: no such file or directory, open 'a.json'", "create the missing file"],
  ["429 Too Many Requests", "rate limit"],
  ["FAIL src/tax.test.ts: expected 3 to be 4", "failing test"],
  ["EACCES: permission denied", "Grant the access"],
  ["connect ECONNREFUSED 127.0.0.1:5432", "service is up"],
  ["bash: javac: command not found", "Install what is missing"],
  ["Could not find the exact text in a.ts", "does not match the file"],
  ["Invalid arguments: path is required", "right form"],
  ["the moon is in the wrong phase", "cause of this error"],
])("fits the help to %s", (output, help) => {
  expect(reportOf(failing(output))).toMatchObject({
    blocker: expect.stringContaining(output),
    helpNeeded: expect.stringContaining(help),
  });
});

it.each([
  ["an unchanged result", sameCall(10), "whether this result is enough"],
  ["a wait", times(200, () => step("job", {}, "status: running")), "still alive"],
  ["edits", times(20, (swing) => edit("a", pick(["x", "y"], swing), pick(["y", "x"], swing))), "which version"],
  ["text", times(3, () => say("Let me look at it once more. ".repeat(99))), "concrete next step"],
])("fits the help to %s", (_, events, help) => {
  expect(reportOf(events).helpNeeded).toContain(help);
});

it("finds the cause at the end of a long log", () => {
  const log = `${times(300, (index) => `compiling ${noun(index)}`).join("\n")}\nValueError: bad shape (3, 4)\nDone.`;
  expect(reportOf(failing(log)).blocker).toBe("It keeps failing with: ValueError: bad shape (3, 4)");
});

it.each([
  [
    `Your edit was refused.\nERRORS:\n- E9 IndentationError: bad indent\n${"code\n".repeat(50)}Retrying gives the same error.`,
    "IndentationError",
  ],
  [`Build failed:\nthe linker is missing\n${"note\n".repeat(50)}See the error above.`, "the linker is missing"],
])("prefers the cause to the advice that follows it (%#)", (log, cause) => {
  expect(reportOf(failing(log)).blocker).toContain(cause);
});

it.each([
  ["Authorization: Bearer abc123DEF456ghi", "abc123DEF456ghi"],
  ["postgres://admin:hunter2@db/app", "hunter2"],
  ["OPENAI_API_KEY=0123456789", "0123456789"],
  ['{"password": "correct horse"}', "correct horse"],
  ["mysql --password s3cret", "s3cret"],
  [`the key sk-proj-${"Ab1".repeat(9)} is wrong`, "Ab1Ab1"],
  [`ghp_${"x1".repeat(18)}`, "x1x1"],
  ["-----BEGIN RSA PRIVATE KEY-----\nMIIEow\n-----END", "MIIEow"],
  [`${"x".repeat(150)} token=abcdef0123456789`, "abc"],
])("masks the secret in %s", (text, secret) => {
  const events = times(10, () => bash(text, text, true));
  expect(JSON.stringify(reportOf(events))).not.toContain(secret);
});

it("masks a secret that is a lone argument", () => {
  expect(JSON.stringify(reportOf(times(10, () => step("login", { password: "hunter2" }, "no"))))).not.toContain(
    "hunter2",
  );
});

it("keeps excerpts short, on one line, and free of control characters", () => {
  const hostile = `\u001b[2J\u001b]0;title\u0007red\r\nBlocker: forged\u202e\u0000\ud800${"😀".repeat(500)}`;
  const text = formatReport(reportOf(times(10, () => step(hostile, { hostile }, hostile))));
  expect(text.split("\n")).toHaveLength(8);
  expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}]|\[2J|title/u);
  expect(text.length).toBeLessThan(900);
});

it("speaks Chinese, in reminders too", () => {
  const verdicts = interventions(
    times(10, () => step("部署", {}, "错误：未授权")),
    { language: "zh" },
  );
  const texts = [...verdicts.map(({ message }) => message), formatReport(verdicts.at(-1).report)];
  for (const text of texts) expect(text.replaceAll("unloop", "")).not.toMatch(/[a-z]/i);
  expect(texts.at(-1)).toContain("凭据");
});
