import { HumanMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { createReactAgent, ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { runTool, TOOLS } from "@unloop/test-kit";
import { createAgent } from "langchain";
import * as z from "zod";

export function modelAt(url, fields = {}) {
  const configuration = { baseURL: url };
  return new ChatOpenAI({ model: "scripted", apiKey: "none", maxRetries: 0, configuration, ...fields });
}

export function toolsAt(url) {
  return TOOLS.map(({ name, description, arguments: names }) => {
    const schema = z.object(Object.fromEntries(names.map((argument) => [argument, z.string()])));
    return tool((input) => runTool(url, name, input), { name, description, schema });
  });
}

export function agentAt(url, params = {}) {
  return createAgent({ model: modelAt(url), tools: toolsAt(url), ...params });
}

/** `node` makes the model's node from the model. */
export function stateGraphAt(
  url,
  { model = modelAt(url), checkpointer, state = MessagesAnnotation, node = plainNode, retryPolicy } = {},
) {
  const tools = toolsAt(url);
  return new StateGraph(state)
    .addNode("agent", node(model.bindTools(tools)), { retryPolicy })
    .addNode("tools", new ToolNode(tools))
    .addEdge(START, "agent")
    .addConditionalEdges("agent", toolsCondition)
    .addEdge("tools", "agent")
    .compile({ checkpointer });
}

function plainNode(model) {
  return async ({ messages }) => ({ messages: [await model.invoke(messages)] });
}

export const GRAPHS = {
  createAgent: agentAt,
  createReactAgent: (url, { model = modelAt(url), ...params }) =>
    createReactAgent({ llm: model, tools: toolsAt(url), ...params }),
  StateGraph: stateGraphAt,
};

export function say(text = "How many crates are there?", { automated = false } = {}) {
  const additional_kwargs = automated ? { unloop: { automated } } : {};
  return { messages: [new HumanMessage({ content: text, additional_kwargs })] };
}

/** Each way to run a graph, as a function that gives the final state. */
export const RUNNERS = {
  invoke: (graph, input, config) => graph.invoke(input, config),
  async "stream tokens"(graph, input, config) {
    const chunks = await Array.fromAsync(await graph.stream(input, { ...config, streamMode: ["messages", "values"] }));
    return chunks.findLast(([mode]) => mode === "values")[1];
  },
  async "streamEvents v3"(graph, input, config) {
    return (await graph.streamEvents(input, { ...config, version: "v3" })).output;
  },
};
