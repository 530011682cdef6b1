import { execFile } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { tool as langChainTool } from "@langchain/core/tools";
import { ChatOpenAI } from "@langchain/openai";
import { withLoopGuard } from "@unloop/ai-sdk";
import { loopGuardMiddleware } from "@unloop/langchain";
import { runTool } from "@unloop/test-kit";
import { generateText, readUIMessageStream, stepCountIs, streamText, tool } from "ai";
import { createAgent } from "langchain";
import { z } from "zod";
import { folderWith, parseLines } from "./run.ts";

// Each runs a real host with the guard on, and returns what a user would save and the findings given live.

const PROMPT = "How many crates are in the warehouse?";
const MAX_STEPS = 40;
const LOOKUP = { description: "Looks something up.", schema: z.object({ query: z.string() }) };

/** One run gives both the saved session and the JSON log. */
export async function recordPi(url, settings = {}) {
  const provider = { baseUrl: url, api: "openai-completions", apiKey: "none", models: [{ id: "scripted" }] };
  const home = folderWith({
    ".pi/agent/models.json": { providers: { scripted: provider } },
    ".pi/agent/unloop.json": settings,
    ".pi/agent/settings.json": { defaultProvider: "scripted", defaultModel: "scripted" },
  });
  const modules = join(import.meta.dirname, "../node_modules");
  const host = join(modules, "@earendil-works/pi-coding-agent");
  const cli = join(host, JSON.parse(readFileSync(join(host, "package.json"), "utf8")).bin.pi);
  const extensions = ["-e", join(import.meta.dirname, "pi-tool.ts"), "-e", join(modules, "@unloop/pi/src/unloop.ts")];
  const env = { PATH: process.env.PATH, HOME: home, PI_OFFLINE: "1", MODEL_URL: url };
  const printed = await new Promise((resolve) => {
    const args = [cli, ...extensions, "--mode", "json", "-p", PROMPT];
    execFile(process.execPath, args, { cwd: home, env, maxBuffer: 1e8 }, (_error, out) => resolve(out)).stdin.end();
  });
  const saved = readFileSync(globSync(join(home, ".pi/agent/sessions/*/*.jsonl"))[0], "utf8");
  const findings = parseLines(saved).flatMap(({ data }) => (data?.type === "finding" ? [data.finding] : []));
  return { saved: [saved, printed], findings };
}

function aiSdkCall(url) {
  const execute = (input) => runTool(url, "lookup", input);
  return {
    model: createOpenAICompatible({ name: "scripted", baseURL: url })("scripted"),
    tools: { lookup: tool({ description: LOOKUP.description, inputSchema: LOOKUP.schema, execute }) },
    prompt: PROMPT,
    stopWhen: stepCountIs(MAX_STEPS),
  };
}

export async function recordAiSdk(url, settings) {
  const result = await withLoopGuard(generateText, settings)(aiSdkCall(url));
  const saved = JSON.stringify([{ role: "user", content: PROMPT }, ...result.responseMessages], null, 2);
  return { saved: [saved], findings: result.loopGuard.findings };
}

export async function recordAiSdkUi(url, settings) {
  const result = withLoopGuard(streamText, settings)(aiSdkCall(url));
  const reply = (await Array.fromAsync(readUIMessageStream({ stream: result.toUIMessageStream() }))).at(-1);
  const saved = JSON.stringify(
    [{ id: "prompt", role: "user", parts: [{ type: "text", text: PROMPT }] }, reply],
    null,
    2,
  );
  return { saved: [saved], findings: (await result.loopGuard).findings };
}

export async function recordLangChain(url, settings) {
  const agent = createAgent({
    model: new ChatOpenAI({ model: "scripted", apiKey: "none", configuration: { baseURL: url } }),
    tools: [langChainTool((input) => runTool(url, "lookup", input), { name: "lookup", ...LOOKUP })],
    middleware: [loopGuardMiddleware(settings)],
  });
  const result = await agent.invoke(
    { messages: [{ role: "user", content: PROMPT }] },
    { recursionLimit: 2 * MAX_STEPS },
  );
  return { saved: [JSON.stringify({ messages: result.messages }, null, 2)], findings: result.loopGuard.findings };
}
