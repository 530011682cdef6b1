import { ChatOpenAI } from "@langchain/openai";
import { formatReport, loopGuardMiddleware } from "@unloop/langchain";
import { createAgent, tool } from "langchain";
import { z } from "zod";
import { endpoint, PROMPT, readProjectFile } from "./task.ts";

const { apiKey, baseURL, model } = endpoint;
const read = tool(readProjectFile, {
  name: "read",
  description: "Reads a file.",
  schema: z.object({ path: z.string() }),
});

const agent = createAgent({
  model: new ChatOpenAI({ model, apiKey, configuration: { baseURL } }),
  tools: [read],
  middleware: [loopGuardMiddleware()],
});
const { messages, loopGuard } = await agent.invoke({ messages: [{ role: "user", content: PROMPT }] });

if (loopGuard.report) console.log(formatReport(loopGuard.report));
console.log(`Answer: ${messages.at(-1)?.text}`);
