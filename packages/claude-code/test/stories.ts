import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { ANSWER, type ModelRequest, type Reply, type Script, startModelServer, textOf } from "@unloop/test-kit";
import { expect, inject, onTestFinished } from "vitest";
import { sandbox } from "./claude.ts";

export const LADDER = ["remind 3", "remind 5", "remind 8", "stop 10"];

export const call = (tool: string, input: object): Reply => ({ calls: [{ tool, input }] });
export const bash = (command: string, more = {}): Reply => call("Bash", { command, ...more });

const SUBTASK = "Count the crates in hall B.";
export const delegate = (more = {}): Reply =>
  call("Agent", { description: "Count", prompt: SUBTASK, run_in_background: false, ...more });

/** Claude Code's list price of the model that it uses by default makes this many input tokens cost a dollar. */
const TOKENS_PER_DOLLAR = 250_000;
export const costing = (dollars: number, reply: Reply): Reply => ({
  ...reply,
  usage: { input: dollars * TOKENS_PER_DOLLAR, output: 0 },
});

/** Two fixes of one fault that fail, and the person's three reports of it. */
export const COMPLAINTS = [
  "The basket total shows as NaN. Please fix it.",
  "It still shows NaN.",
  "The total is still NaN.",
];
export const FIXES: Reply[] = ["Number(price)", "(price ?? 0)"].flatMap((newText) => [
  call("replace", { path: "basket.ts", oldText: "price", newText }),
  { text: "Fixed." },
]);

export function isSubagent({ messages }: ModelRequest): boolean {
  return messages.some((message) => message.role === "user" && textOf(message).trim() === SUBTASK);
}

/** A model that gives the main agent and its subagents each their own replies, and then answers. */
export function byAgent(main: Reply[], subagents: Reply[]): Script["model"] {
  return (request) => (isSubagent(request) ? subagents : main).shift() ?? { text: ANSWER };
}

/** A model server and a sandbox, which are gone after the test. */
export async function stage(script: Script) {
  const server = await startModelServer(script);
  const box = sandbox(server.url);
  onTestFinished(async () => {
    await server.close();
    box.remove();
    expect(server.refusals.map(({ message }) => message)).toEqual([]);
  });
  const flags = ["--plugin-dir", inject("plugin"), "--permission-mode", "default", "--allowedTools", "Bash,Read,Agent"];
  /** `claude -p` with the plugin and Claude Code's own tools. */
  const print = (...more: string[]) => box.run("-p", "Count the crates.", ...flags, ...more);
  async function stream(...more: string[]) {
    const { stdout } = await print("--output-format", "stream-json", "--verbose", ...more);
    return jsonLines(stdout);
  }
  return { server, box, flags, print, stream };
}

export const jsonLines = (text: string) => text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));

/** The runs that `unloop scan` finds, each with its findings as `findingsIn` gives the live ones. */
export async function scan(path: string, ...flags: string[]) {
  const command = [join(import.meta.dirname, "../../cli/src/bin.ts"), "scan", "--json", ...flags, path];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command).catch((failure) => failure);
  if (!stdout) throw new Error(`the scan printed nothing: ${stderr}`);
  return jsonLines(stdout).map((run) => ({
    ...run,
    found: run.findings.map(({ action, step, signal }) => `${action} ${step} ${signal}`),
  }));
}

export const withoutSignals = (findings: string[]) => findings.map((finding) => finding.replace(/ \w+$/, ""));
