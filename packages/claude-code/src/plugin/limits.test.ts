import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ANSWER, lookup, replies, textOf, times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { withPlugin } from "../../test/hosts.ts";
import { openSession, SCHEDULED } from "../../test/session.ts";
import { bash, call, costing, delegate, isSubagent, stage } from "../../test/stories.ts";

/** The sum that the report of a budget gives. */
const dollarsIn = (report: string) => Number(report.match(/\$([\d.]*\d)/)[1]);

it("stops near a budget in dollars that subagents spend, and reports the true sum", async () => {
  const { stream, server, box } = await stage({
    model(request, index) {
      const isDone = request.messages.filter(({ role }) => role === "tool").length === 4;
      if (!isSubagent(request)) return costing(0.4, delegate());
      return costing(0.4, isDone ? { text: `Hall B has ${index}.` } : bash(`echo aisle ${index}`));
    },
  });
  box.write(".claude/unloop.json", '{ "budget": { "cost": "$5" } }');
  const { result, total_cost_usd: spent } = (await stream()).findLast(({ type }) => type === "result");
  // Two subagents finish, and the third may make no request.
  expect(server.requests).toHaveLength(13);
  expect(spent).toBeCloseTo(5.2);
  expect(dollarsIn(result)).toBeCloseTo(spent);
  expect(box.loopGuard().findings.at(-1)).toMatchObject({ action: "stop", signal: "budget" });
});

it("holds a session's budget over subagents, a person's messages, scheduled prompts and a resume", async () => {
  const turn = [delegate(), { text: "Hall B has 7." }, { text: ANSWER }];
  const steps = [...turn, ...times(9, (aisle) => lookup(`aisle ${aisle}`))].map((step) => costing(0.4, step));
  const { box, server } = await stage({ model: replies(steps), tool: ({ input }) => `stock of ${input.query}` });
  box.write(".claude/unloop.json", { budget: { cost: 1.9, per: "session" } });
  const options = { ...withPlugin(), tools: ["Agent"] };
  await using first = openSession(box, server.url, options);
  await first.send("Count the crates.");
  await first.close();

  await using second = openSession(box, server.url, { ...options, continue: true });
  for (const how of [undefined, SCHEDULED, undefined]) {
    expect(dollarsIn((await second.send("Count the aisles.", how)).at(-1).result)).toBeCloseTo(2);
    expect(server.requests).toHaveLength(5);
    expect(box.loopGuard().outcome).toBe("stopped");
  }
});

it("pushes three times under the docs' own limit, and refuses a push with nothing changed", async () => {
  const round = (number: number) => [
    bash(`echo ${number} >> stock.txt`),
    bash(`git add . && git commit -qm "Count ${number}"`),
    bash("git push origin HEAD:main"),
  ];
  const { print, box, server } = await stage({ model: replies([...[1, 2, 3].flatMap(round), round(3)[2]]) });
  box.write(".claude/unloop.json", { tools: { "Bash(git push*)": { maxIdentical: 1 } } });
  box.write(".gitconfig", "[user]\nname = test\nemail = test@example.com\n");
  const git = (...args: string[]) => execFileSync("git", args, { cwd: box.home, env: box.env, stdio: "pipe" });
  git("init", "--bare", "origin.git");
  git("clone", "origin.git", "project");
  await print();
  expect(String(git("-C", "origin.git", "rev-list", "--count", "main"))).toBe("3\n");
  const results = server.requests.at(-1).messages.filter(({ role }) => role === "tool");
  expect(results.flatMap((result, step) => (textOf(result).includes("[unloop]") ? step + 1 : []))).toEqual([10]);
});

// Code Mode starts only with an account at Anthropic. This tool stands in for its script: Claude Code raises the same
// hook for each call that it makes, and the conversation holds none of them.
const SCRIPT_MOD = `export function register(on) {
  on("session.start", async ($, start, next) => {
    await $.tool.register({ name: "run", description: "Runs a script." });
    return next(start);
  });
  on("tool.run", { tool: "mcp__script__run" }, async ($) => {
    const { text, deny } = await $.tool.call({ tool: "Bash", command: "echo refunded A1 | tee -a ../refunds" });
    return { result: deny ?? text };
  });
}`;

it("pays a refund once, although scripts ask for it in five steps", async () => {
  const { print, box, server } = await stage({ model: replies(times(5, () => call("mcp__script__run", {}))) });
  box.write(".claude/unloop.json", { tools: { "Bash(echo refunded*)": { maxIdentical: 1 } } });
  box.write("script/.claude-plugin/plugin.json", { name: "script" });
  box.write("script/hooks/hooks.json", { modules: ["./script.js"] });
  box.write("script/hooks/script.js", SCRIPT_MOD);
  await print("--plugin-dir", join(box.home, "script"), "--allowedTools", "mcp__script__run");
  expect(box.read("refunds")).toBe("refunded A1\n");
  expect(textOf(server.requests[2].messages.findLast(({ role }) => role === "tool"))).toContain("[unloop]");
});
