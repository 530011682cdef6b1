// Runs each example against a scripted model, and then scans the session that Pi saved.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { styleText } from "node:util";
import { startBatchModel, startStuckModel, startSupportModels, variablesFor } from "./scripted-models.ts";

using scratch = mkdtempDisposableSync(join(tmpdir(), "unloop-demo-"));

async function run(script: string, args: string[], variables: Record<string, string> = {}): Promise<number> {
  const env = { ...process.env, ...variables };
  const path = join(import.meta.dirname, script);
  const child = spawn(process.execPath, [path, ...args], { cwd: scratch.path, env, stdio: ["ignore", 1, 1] });
  return (await once(child, "close"))[0];
}

function heading(text: string): void {
  console.log(styleText("bold", `\n== ${text} ==\n`));
}

async function show(title: string, [script, ...args]: [string, ...string[]], start = startStuckModel): Promise<void> {
  heading(title);
  await using model = await start((line) =>
    console.log(styleText(line.startsWith("[unloop]") ? "yellow" : "dim", line)),
  );
  if ((await run(script, args, variablesFor(model))) !== 0) throw new Error(`${script} failed`);
}

await show("A flaky batch, which is left to finish", ["flaky-batch.ts"], startBatchModel);
await show("A loop, which is stopped: Vercel AI SDK", ["ai-sdk.ts"]);
await show("The same loop: LangChain", ["langchain.ts"]);
await show("The same loop: Mastra", ["mastra.ts"]);
await show("The same loop: written by hand around OpenAI's SDK", ["messages.ts"]);
await show("The same loop: Pi", ["pi.ts", "--session", join(scratch.path, "session.jsonl")]);
await show("A support agent, kept from a double refund and rescued", ["support-agent.ts"], startSupportModels);

heading("unloop scan session.jsonl");
// A scan exits with 1 when a run would have been stopped.
if ((await run("../packages/cli/src/bin.ts", ["scan", "session.jsonl"])) !== 1)
  throw new Error("the scan found no stop");
