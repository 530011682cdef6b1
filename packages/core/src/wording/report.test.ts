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

const PASSING = times(12, (index) => `ok ${index + 2} - handles the ${noun(index)}`).join("\n");

it.each([
  [
    `# Subtest: tax\nnot ok 1 - tax\n  ---\n  duration_ms: 1.2\n  type: 'test'\n  location: '/app/test/${"deep/".repeat(20)}tax.test.js:4:1'\n  failureType: 'testCodeFailure'\n  error: |-\n    Expected values to be strictly equal:\n\n    3 !== 4\n${PASSING}\n# fail 1`,
    "3 !== 4",
  ],
  [
    `ℹ tests 13\nℹ fail 1\nℹ duration_ms 41.5\n${PASSING}\n✖ failing tests:\n  AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:\n\n  3 !== 4\n      at run (tax.js:4:1)`,
    "3 !== 4",
  ],
  [
    `FAIL tax.test.js\n${PASSING}\n  ● rounds\n\n    expect(received).toBe(expected)\n\n    Expected: 4\n    Received: 3\nTests: 1 failed, 12 passed`,
    "Received: 3",
  ],
  [
    `collected 13 items\n${PASSING}\n===== FAILURES =====\n>       assert tax(10) == 4\nE       assert 3 == 4\n===== 1 failed, 12 passed =====`,
    "assert 3 == 4",
  ],
  [`--- FAIL: TestTax (0.00s)\n${PASSING}\n    tax_test.go:9: got 3, want 4\nFAIL`, "got 3, want 4"],
])("gives the assertion of a failing test, and not the runner's counters (%#)", (log, assertion) => {
  expect(reportOf(failing(log)).blocker).toContain(assertion);
});

it.each([
  [
    "in its own words",
    `${"I went through the deployment scripts with care. ".repeat(5)}I cannot deploy because the signing key is missing.`,
  ],
  ["in a report", formatReport(reportOf(failing("Error: the signing key is missing")))],
])("gives what blocks a subagent, %s", (_, answer) => {
  expect(reportOf(times(10, () => step("task", { prompt: "Deploy." }, answer))).blocker).toContain(
    "signing key is missing",
  );
});

it.each([
  "Claude requested permissions to use Bash, but you haven't granted it yet.",
  "This command requires approval",
  "The user doesn't want to proceed with this tool use.",
  "Blocked by policy: no network",
])("asks for access after %s", (denial) => {
  expect(reportOf(failing(denial)).helpNeeded).toContain("Grant the access");
});
