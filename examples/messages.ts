// A hand-written loop around OpenAI's SDK. The guard adds the three lines that are marked.
import { formatReport, guardMessages } from "@unloop/messages";
import OpenAI from "openai";
import { endpoint, PROMPT, readProjectFile } from "./task.ts";

const { apiKey, baseURL, model } = endpoint;
const client = new OpenAI({ apiKey, baseURL });
const parameters = { type: "object", properties: { path: { type: "string" } }, required: ["path"] };
const tools: OpenAI.ChatCompletionTool[] = [
  { type: "function", function: { name: "read", description: "Reads a file.", parameters } },
];
const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: PROMPT }];

const guard = guardMessages({ format: "openai-chat", client, model }); // 1
for (;;) {
  const next = await guard.next(messages); // 2
  if (next.action === "end") break; // 3

  const { choices } = await client.chat.completions.create({ model, tools, messages: next.messages });
  const reply = choices[0]?.message;
  if (!reply) throw new Error("the model gave no reply");
  messages.push(reply);
  if (!reply.tool_calls?.length) {
    console.log(`Answer: ${reply.content}`);
    break;
  }
  for (const call of reply.tool_calls.filter((made) => made.type === "function")) {
    const content = await readProjectFile(JSON.parse(call.function.arguments)).catch(String);
    messages.push({ role: "tool", tool_call_id: call.id, content });
  }
}

if (guard.loopGuard.report) console.log(formatReport(guard.loopGuard.report));
