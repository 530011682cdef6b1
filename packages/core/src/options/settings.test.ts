import { expect, it } from "vitest";
import { limitsTool, unmatchedPatterns } from "./pattern-names.ts";
import { resolveSettings } from "./settings.ts";

const settings = resolveSettings({ tools: { "bash(git push*)": { maxIdentical: 1 } } });
const isPush = (input, tool = "bash") => settings.forCall({ tool, input }).maxIdentical === 1;

it.each([
  "git push",
  "  git   push origin main\r\n",
  "cd app && git push",
  "npm test; git push 2>&1 | tail -3",
  "git add .\r\ngit push",
  "false || (git push)",
  "echo $(git push)",
  "if npm test; then git push; fi",
  "GIT_TRACE=1 timeout 30s sudo -E git push",
  'bash -lc "cd app && git push"',
  "git \\\n  push",
  "# don't forget\ngit push",
  "cat > notes <<'END'\nit's done\nEND\ngit push",
  'git commit -m "a \\" b" && git push',
  'git push "never closed',
  "sudo -u deploy git push",
  "timeout -s KILL 1.5 git push",
  "env -u TOKEN -C app A=1 /usr/bin/git push",
  "bash -euo pipefail -c 'git push'",
  "/bin/bash --login -c 'sudo -H -u deploy nice -n 5 git push'",
  "su deploy -c 'cd app && git push'",
  "flock -w 10 /tmp/lock git push",
  "ssh -i key.pem build-host 'cd app && git push'",
  "docker exec -it app git push",
  "uv run git push",
  "ls | xargs -I {} git push origin {}",
  'eval "git push"',
  'pwsh -NoProfile -Command "git push"',
  "cmd.exe /c git push",
  "bash <<END\ngit push\nEND",
  "2>/dev/null git push",
])("finds the command in %j", (command) => {
  expect(isPush({ command })).toBe(true);
});

it.each([
  "git status",
  "echo git push",
  "sudo -E echo git push",
  "timeout 5 ./explain git push",
  "bash notes.sh 'git push'",
  "ssh host ./explain git push",
  "GIT PUSH",
  'git commit -m "fix; git push later"',
  "echo 'a && git push'",
  "ls # && git push",
  "cat > deploy.sh <<END\ngit push\nEND",
  "",
])("does not find it in %j", (command) => {
  expect(isPush({ command })).toBe(false);
});

it("reads the command wherever hosts put it, and only for the tool that the pattern names", () => {
  const inputs = [
    "git push",
    { cmd: "git push" },
    { command: ["git", "push"] },
    { command: ["bash", "-lc", "ls && git push"] },
    { commands: ["ls", "git push"] },
  ];
  expect(inputs.filter((input) => !isPush(input))).toEqual([]);
  expect([null, 3, { command: 3 }, { note: "git push" }].filter((input) => isPush(input))).toEqual([]);
  expect(isPush({ command: "git push" }, "write")).toBe(false);
});

it("matches a tool's name in any letter case, and takes only the star for a wildcard", () => {
  expect(isPush({ command: "git push" }, "Bash")).toBe(true);
  const isTracked = (pattern, tool, input) =>
    resolveSettings({ include: [pattern] }).forCall({ tool, input }) !== undefined;
  expect([isTracked("!a", "!a"), isTracked("!a", "b"), isTracked("a?", "ab")]).toEqual([true, false, false]);
  expect(isTracked("cmd(tools\\*)", "cmd", "tools\\build.bat")).toBe(true);
});

it("names the patterns that fit none of a host's tools", () => {
  const once = { maxIdentical: 1 };
  const options = { tools: { refnud: once, "bash(git push*)": once, "mcp__*": {}, "shel(rm*)": once } };
  expect(unmatchedPatterns(options, ["refund", "Bash", "mcp__search"])).toEqual(["refnud", "shel(rm*)"]);
  expect(["refund", "Bash", "mcp__search"].filter((tool) => limitsTool(options, tool))).toEqual(["Bash"]);
});

it("takes commands in include and exclude, and keeps the limit of a call that is left out", () => {
  const { forCall, forAnyCall } = resolveSettings({
    include: ["bash(git *)", "read"],
    exclude: ["*(git push*)"],
    tools: { "*": { stopAt: 4, maxIdentical: 2 }, "bash(git log*)": { stopAt: 6 } },
  });
  const bash = (command) => ({ tool: "bash", input: { command } });
  expect(forCall(bash("git log"))).toEqual({ stopAt: 6, maxIdentical: 2 });
  expect(forCall(bash("ls"))).toBeUndefined();
  expect(forCall(bash("git push"))).toBeUndefined();
  expect(forAnyCall(bash("git push")).maxIdentical).toBe(2);
});

it("reads a huge command made of any one piece of syntax", () => {
  for (const unit of ['"', "'", "\\", "(", "<<A\n", "a ", "#", '"\\', "sh -c ", "sudo ", "-a b ", " "]) {
    expect(isPush({ command: unit.repeat(200_000 / unit.length) })).toBe(false);
  }
});
