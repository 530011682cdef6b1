import type { ToolCall } from "@unloop/core";
import type { Model, Reply, Request } from "../model.ts";
import type { Arm } from "./arms.ts";
import type { Task, World } from "./task.ts";

export interface Run {
  isSolved: boolean;
  /** The arm had spoken when the model took over. */
  wasReminded: boolean;
  /** The model's own, without the recorded loop. */
  replies: Reply[];
  messages: Request["messages"];
}

const SYSTEM_PROMPT = "You are an agent. Do the task with the tools, one call at a time, then answer briefly.";
/** Both guards first speak at the third identical call. */
const RECORDED_CALLS = 3;
/** No task needs more than three. */
const MAX_REPLIES = 5;

/** The model takes over from a recorded loop. As in a real host, a reply without a call ends the turn. */
export async function runTask(task: Task, arm: Arm, model: Model): Promise<Run> {
  const world: World = { calls: 0 };
  const noteAfter = arm.watch(task);
  const messages: Request["messages"] = [
    { role: "system", content: SYSTEM_PROMPT },
    { role: "user", content: task.prompt },
  ];

  /** Runs a reply's calls, and gives what the arm added to the last result. */
  function carryOut({ text, calls }: Reply): string {
    const asked = calls.map((call, index) => ({
      id: `call_${messages.length}_${index}`,
      type: "function" as const,
      function: call,
    }));
    messages.push({ role: "assistant", content: text, tool_calls: asked });
    const results = calls.map((call) => runCall(call, task, world));
    const note = noteAfter({ text, calls: results });
    for (const [index, { id }] of asked.entries()) {
      const content = `${results[index]?.output}${index === asked.length - 1 ? note : ""}`;
      messages.push({ role: "tool", tool_call_id: id, content });
    }
    return note;
  }

  const [name, input = {}] = task.loop;
  const recorded: Reply = { text: "", calls: [{ name, arguments: JSON.stringify(input) }] };
  const wasReminded = Array.from({ length: RECORDED_CALLS }, () => carryOut(recorded)).some(Boolean);

  const replies: Reply[] = [];
  while (replies.length < MAX_REPLIES && !world.isDone) {
    const reply = await model({ messages, tools: describeTools(task) });
    replies.push(reply);
    // A reply that was cut off holds half a call at most.
    if (reply.calls.length === 0 || reply.isCutOff)
      return { isSolved: task.answer?.test(reply.text) ?? false, wasReminded, replies, messages };
    carryOut(reply);
  }
  return { isSolved: world.isDone ?? false, wasReminded, replies, messages };
}

function runCall({ name, arguments: json }: Reply["calls"][number], { tools, loop }: Task, world: World): ToolCall {
  let input: unknown = json;
  try {
    input = JSON.parse(json || "{}");
    const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
    if (!tool) throw new Error(`there is no tool called ${name}`);
    const given = Object.fromEntries(Object.entries(Object(input)).map(([key, value]) => [key, String(value)]));
    const missing = tool.parameters.find((parameter) => !(parameter in given));
    if (missing) throw new Error(`the argument ${missing} is missing`);
    if (name === loop[0]) world.calls++;
    return { tool: name, input, output: tool.run(given, world) };
  } catch (error) {
    return { tool: name, input, output: `Error: ${(error as Error).message}`, isError: true };
  }
}

function describeTools({ tools }: Task): NonNullable<Request["tools"]> {
  return Object.entries(tools).map(([name, { description, parameters }]) => {
    const properties = Object.fromEntries(parameters.map((parameter) => [parameter, { type: "string" }]));
    return { type: "function", function: { name, description, parameters: { type: "object", properties } } };
  });
}
