import type { CheckResult, ToolCall } from "@unloop/core";
import { limitsCalls, limitsTool } from "@unloop/core/adapter";
import type { ModelMessage, Tool, ToolSet } from "ai";
import type { GuardedCall } from "./call.ts";
import { runAsParent } from "./subagents.ts";

type ToolContext = Parameters<NonNullable<Tool["execute"]>>[1];

/** `ai` 7's `toolApproval`: one function for all tools, or a status or a function for each. */
type ToolApproval =
  | ((event: { toolCall: { toolName: string; input: unknown }; messages: ModelMessage[] }) => unknown)
  | Record<string, unknown>;

export interface ToolSettings {
  tools?: ToolSet;
  toolApproval?: ToolApproval;
}

/** Gives a call's tools their limits, and lets them hear of their stopped subagents. */
export function guardTools(call: GuardedCall, { tools = {}, toolApproval }: ToolSettings): ToolSettings {
  const { run, options } = call;
  /** By tool and input. A call is checked once, by whichever comes first of its input, its approval and its execution. */
  const answers = new Map<string, Map<unknown, CheckResult>>();
  const unreachable = Object.keys(tools).filter((name) => !tools[name]?.execute && limitsTool(options, name));
  if (unreachable.length > 0) {
    run.fault("maxIdentical", `a tool without execute cannot be refused: ${unreachable.join(", ")}`);
  }

  function refusalOf(tool: string, input: unknown, { messages }: { messages: ModelMessage[] }): string | undefined {
    if (!limitsCalls(options) || !tools[tool]?.execute) return undefined;
    const byInput = answers.get(tool) ?? new Map<unknown, CheckResult>();
    // With no id, since some providers give every call of a step the same one. An approved call runs before any plan.
    const answer = byInput.get(input) ?? run.check({ tool, input }, call.plan ? undefined : messages);
    answers.set(tool, byInput.set(input, answer));
    return answer.action === "refuse" ? answer.message : undefined;
  }

  /** A duplicate needs no approval, and so goes straight to its refusal. */
  function unlessRefused(name: string, own: unknown, noApproval: unknown = "not-applicable") {
    return (input: unknown, context: ToolContext): unknown => {
      if (refusalOf(name, input, context)) return noApproval;
      return typeof own === "function" ? own.call(tools[name], input, context) : own;
    };
  }

  function guardApproval(own: ToolApproval): ToolApproval {
    if (typeof own === "function") {
      return (event) =>
        refusalOf(event.toolCall.toolName, event.toolCall.input, event) ? "not-applicable" : own(event);
    }
    const given = Object.entries(own).filter(([, status]) => status != null);
    return Object.fromEntries(given.map(([name, status]) => [name, unlessRefused(name, status)]));
  }

  /** Not async: the SDK tells a generator tool by what `execute` returns. */
  function execute(name: string, tool: Tool, input: unknown, context: ToolContext): unknown {
    const isLimited = limitsTool(options, name);
    const refusal = refusalOf(name, input, context);
    answers.get(name)?.delete(input);
    const runTool = (): unknown => {
      // Thrown, because a returned value would be passed to the tool's `toModelOutput`.
      if (refusal) throw new Error(refusal);
      return tool.execute?.(isLimited ? copyOf(input) : input, context);
    };
    const record = (): unknown => recordingNested(call, { tool: name, input, output: null }, context, runTool);
    return runAsParent((report) => run.subagentStopped(name, report), isLimited ? record : runTool);
  }

  function guardTool(name: string, tool: Tool): Tool {
    // A copy of a class's instance lacks its private fields, so only a limit is worth one.
    if (!tool?.execute || (!isPlain(tool) && !limitsTool(options, name))) return tool;
    const changes: Partial<Tool> = { execute: (input, context) => execute(name, tool, input, context) };
    if (limitsCalls(options)) {
      if (tool.needsApproval) changes.needsApproval = unlessRefused(name, tool.needsApproval, false) as never;
      // Only this sees a step's calls in their order, which says whether something changes between two commands.
      changes.onInputAvailable = (event) => {
        refusalOf(name, event.input, event);
        return tool.onInputAvailable?.(event);
      };
    }
    const properties = { ...Object.getOwnPropertyDescriptors(tool), ...Object.getOwnPropertyDescriptors(changes) };
    return Object.create(Object.getPrototypeOf(tool), properties);
  }

  // A view, not a copy: the SDK sees a tool that the caller adds to the set in mid-run.
  const viewed = Object.isFrozen(tools) ? { ...tools } : tools;
  const view = new Proxy(viewed, { get: (_, name) => guardTool(String(name), Reflect.get(viewed, name)) });
  return { tools: view, ...(toolApproval && { toolApproval: guardApproval(toolApproval) }) };
}

/**
 * No step shows the calls that a script makes in code mode, whose ids begin with the script's own. Each counts as done
 * until it fails. Its marker is for later calls, and holds no output, since it goes to a browser too.
 */
function recordingNested(call: GuardedCall, made: ToolCall, context: ToolContext, execute: () => unknown): unknown {
  const { toolCallId } = context;
  const script = call.openCalls.has(toolCallId)
    ? undefined
    : [...call.openCalls].find(([id]) => toolCallId.startsWith(`${id}:`))?.[1];
  if (!script) return execute();
  const asJson = (_: string, value: unknown): unknown => (typeof value === "bigint" ? String(value) : value);
  const saved = JSON.parse(JSON.stringify({ tool: made.tool, input: made.input }, asJson));
  script.nested.push(made);
  script.marker.nested = [...(script.marker.nested ?? []), saved];
  const failed = (error: unknown): void => {
    Object.assign(made, { output: String(error), isError: true });
    saved.isError = true;
  };
  try {
    const output = execute();
    Promise.resolve(output).then((value) => Object.assign(made, { output: value ?? null }), failed);
    return output;
  } catch (error) {
    failed(error);
    throw error;
  }
}

/** The SDK saves the input as the tool leaves it, and a changed one would not match the model's next call. */
function copyOf(input: unknown): unknown {
  if (Array.isArray(input)) return input.map(copyOf);
  if (!isPlain(input)) return input;
  return Object.fromEntries(Object.entries(input).map(([key, value]) => [key, copyOf(value)]));
}

function isPlain(value: unknown): value is object {
  return value != null && Object.getPrototypeOf(value) === Object.prototype;
}
