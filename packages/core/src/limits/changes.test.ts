import { expect, it } from "vitest";
import { bash, edit, guardAfter, parallel, read, step, times } from "../../test/story.ts";
import { createGuard } from "../index.ts";

const once = { maxIdentical: 1 };
const OPTIONS = { tools: { "Bash(git push*)": once, exec_refund: once, payments: once } };
const push = () => bash("git push", "main -> main");
const commit = (index = 0) => bash(`git commit -am "Part ${index}"`, "1 file changed");

/** Plays steps as a host does, with a restart before each, and returns the commands that were refused. */
function refusedIn(steps) {
  let guard = createGuard(OPTIONS);
  return steps.flatMap(({ calls }) => {
    guard = createGuard(OPTIONS, JSON.parse(JSON.stringify(guard.snapshot())));
    const answered = calls.map((call) => {
      const { action, message } = guard.check(call);
      return action === "allow" ? call : { ...call, output: message, isError: true, refused: true };
    });
    expect(guard.observe(parallel(answered)).action).not.toBe("stop");
    return answered.filter(({ refused }) => refused).map(({ tool, input }) => input.command ?? tool);
  });
}

it("pushes after each edit and commit, whether they share a step or a command", () => {
  const rounds = (make) => times(3, (index) => make(edit("a.ts", `v${index}`, `v${index + 1}`), commit(index)));
  expect(refusedIn(rounds((change, save) => [change, save, push()]))).toEqual([]);
  expect(refusedIn(rounds((change, save) => parallel([change, save, push()].flatMap(({ calls }) => calls))))).toEqual(
    [],
  );
  expect(refusedIn(rounds((change) => [change, bash("git commit -am wip && git push", "main -> main")]))).toEqual([]);
});

it.each([
  "git -C app commit --amend --no-edit",
  "git pull --rebase",
  "git checkout -b fix",
  "git tag v2",
  "sed -i 's/a/b/' a.ts",
  "cat > a.ts <<END\nx\nEND",
  "echo 2 >> VERSION",
  "npm version patch",
  "npx prettier --write .",
  "cd ../other",
])("takes %j for a change", (command) => {
  expect(refusedIn([push(), bash(command, "ok"), push(), push()])).toEqual(["git push"]);
});

it.each([
  read("a.ts"),
  step("todo_write", { todos: ["push"] }, "ok"),
  step("write_stdin", { chars: "" }, "ok"),
  step("edit", { path: "a.ts", oldText: "a", newText: "b" }, "No such text", true),
  bash("git commit -am wip", "nothing to commit, working tree clean"),
  bash("git pull", "Already up to date."),
  ...[
    "cd app && git status",
    "git log --grep commit",
    "git merge-base main fix",
    "git stash list",
    "git commit --dry-run",
    "grep install README.md",
    "cat a.ts 2>/dev/null",
    'echo "a -> b"',
    "npm test > test.log",
    "kubectl version",
    "sleep 5",
  ].map((command) => bash(command, "ok")),
])("still refuses a push after what changed nothing (%#)", (between) => {
  expect(refusedIn([push(), between, push()])).toEqual(["git push"]);
});

it("does not take a command's own change for a reason to run it again", () => {
  const command = "git commit --allow-empty -m wip && git push";
  expect(refusedIn(times(3, () => bash(command, "main -> main")))).toEqual([command, command]);
});

it("never renews a refund", () => {
  const refunds = [
    step("exec_refund", { order: 7 }, "Paid"),
    step("payments", { command: "refund", order: 7 }, "Paid"),
  ];
  expect(refusedIn([...refunds, push(), edit("a.ts", "a", "b"), commit(), ...refunds])).toEqual([
    "exec_refund",
    "refund",
  ]);
});

it("finds the same changes in saved steps, and does not add up slips that lie between them", () => {
  const steps = times(12, (index) => [commit(index), push(), push()]);
  expect(refusedIn(steps)).toHaveLength(12);
  expect(guardAfter([push(), commit()], OPTIONS).check(push().calls[0]).action).toBe("allow");
});
