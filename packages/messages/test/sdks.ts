import Anthropic from "@anthropic-ai/sdk";
import { TOOLS } from "@unloop/test-kit";
import OpenAI from "openai";

const schemaOf = (tool) => ({
  type: "object",
  properties: Object.fromEntries(tool.arguments.map((name) => [name, { type: "string" }])),
  required: tool.arguments,
});
const openAi = (baseURL) => new OpenAI({ baseURL, apiKey: "dummy", maxRetries: 0 });
const resultText = ({ output, isError }) => (isError ? `Error: ${output}` : output);

/** Each API as a hand-written loop uses it, through the provider's own SDK. */
export const SDKS = {
  "openai-chat": {
    clientAt: openAi,
    tools: TOOLS.map((tool) => ({
      type: "function",
      function: { name: tool.name, description: tool.description, parameters: schemaOf(tool) },
    })),
    send: (client, body, messages) => client.chat.completions.create({ ...body, messages }),
    read({ choices: [{ message }] }) {
      const calls = (message.tool_calls ?? []).map((call) => ({
        call,
        name: call.function.name,
        input: JSON.parse(call.function.arguments),
      }));
      return { added: [message], text: message.content ?? "", calls };
    },
    results: (results) =>
      results.map((result) => ({ role: "tool", tool_call_id: result.call.id, content: resultText(result) })),
    startsResponse: ({ role }) => role === "assistant",
  },
  "openai-responses": {
    clientAt: openAi,
    tools: TOOLS.map((tool) => ({ type: "function", name: tool.name, parameters: schemaOf(tool) })),
    send: (client, body, input) => client.responses.create({ ...body, input, store: false }),
    read({ output, output_text: text }) {
      const calls = output.filter(({ type }) => type === "function_call");
      return {
        added: output,
        text,
        calls: calls.map((call) => ({ call, name: call.name, input: JSON.parse(call.arguments) })),
      };
    },
    results: (results) =>
      results.map((result) => ({
        type: "function_call_output",
        call_id: result.call.call_id,
        output: resultText(result),
      })),
    startsResponse: ({ type }) => type === "reasoning",
  },
  anthropic: {
    clientAt: (url) => new Anthropic({ baseURL: url.replace(/\/v1$/, ""), apiKey: "dummy", maxRetries: 0 }),
    tools: TOOLS.map((tool) => ({ name: tool.name, description: tool.description, input_schema: schemaOf(tool) })),
    send: (client, body, messages) => client.messages.create({ ...body, messages, max_tokens: 1024 }),
    read({ role, content }) {
      const calls = content.filter(({ type }) => type === "tool_use");
      const text = content.map((block) => block.text ?? "").join("");
      return {
        added: [{ role, content }],
        text,
        calls: calls.map((call) => ({ call, name: call.name, input: call.input })),
      };
    },
    results: (results) => [
      {
        role: "user",
        content: results.map(({ call, output, isError }) => ({
          type: "tool_result",
          tool_use_id: call.id,
          content: output,
          ...(isError && { is_error: true }),
        })),
      },
    ],
    startsResponse: ({ role }) => role === "assistant",
  },
};
