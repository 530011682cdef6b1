import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { formatReport, withLoopGuard } from "@unloop/ai-sdk";
import { generateText, stepCountIs, tool } from "ai";
import { z } from "zod";
import { endpoint, PROMPT, readProjectFile } from "./task.ts";

const provider = createOpenAICompatible({ name: "example", baseURL: endpoint.baseURL, apiKey: endpoint.apiKey });
const read = tool({
  description: "Reads a file.",
  inputSchema: z.object({ path: z.string() }),
  execute: readProjectFile,
});

const generate = withLoopGuard(generateText);
const { text, loopGuard } = await generate({
  model: provider(endpoint.model),
  tools: { read },
  prompt: PROMPT,
  stopWhen: stepCountIs(50),
});

if (loopGuard.report) console.log(formatReport(loopGuard.report));
console.log(`Answer: ${text}`);
