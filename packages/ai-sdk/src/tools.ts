import type { CheckResult, ToolCall } from "@unloop/core";
import { limitsCalls, limitsTool } from "@unloop/core/adapter";
import type { ModelMessage, Tool, ToolSet } from "ai";
import type { GuardedCall } from "./call.ts";
import { runAsParent } from "./subagents.ts";

interface ToolContext {
  toolCallId: string;
  messages: ModelMessage[];
}

/** `ai` 7's `toolApproval`: one function for all tools, or a status or a function for each. */
export type ToolApproval =
  | ((event: { toolCall: { toolName: string; input: unknown }; messages: ModelMessage[] }) => unknown)
  | Record<string, unknown>;

/** Gives a call's tools their limits, and lets them hear of their stopped subagents. */
export class ToolGuard {
  readonly #call: GuardedCall;
  readonly #tools: ToolSet;
  /** By tool and input. A call is checked once, by whichever comes first of its input, its approval and its execution. */
  readonly #answers = new Map<string, Map<unknown, CheckResult>>();

  constructor(call: GuardedCall, tools: ToolSet) {
    this.#call = call;
    this.#tools = tools;
    const unreachable = Object.keys(tools).filter((name) => !tools[name]?.execute && limitsTool(call.options, name));
    if (unreachable.length > 0) {
      call.run.fault("maxIdentical", `a tool without execute cannot be refused: ${unreachable.join(", ")}`);
    }
  }

  /** A view, not a copy: the SDK sees a tool that the caller adds to the set in mid-run. */
  tools(): ToolSet {
    const tools = Object.isFrozen(this.#tools) ? { ...this.#tools } : this.#tools;
    return new Proxy(tools, { get: (_, name) => this.#guarding(String(name), Reflect.get(tools, name)) });
  }

  /** A duplicate needs no approval, and so goes straight to its refusal. */
  approval(own: ToolApproval): ToolApproval {
    if (typeof own === "function") {
      return (event) =>
        this.#refusal(event.toolCall.toolName, event.toolCall.input, event) ? "not-applicable" : own(event);
    }
    const given = Object.entries(own).filter(([, status]) => status != null);
    return Object.fromEntries(
      given.map(([name, status]) => [name, this.#unlessRefused(name, status, "not-applicable")]),
    );
  }

  #guarding(name: string, tool: Tool): Tool {
    const { options } = this.#call;
    // A copy of a class's instance lacks its private fields, so only a limit is worth one.
    if (!tool?.execute || (!isPlain(tool) && !limitsTool(options, name))) return tool;
    const changes: Partial<Tool> = { execute: (input, context) => this.#execute(name, tool, input, context) };
    if (limitsCalls(options)) {
      if (tool.needsApproval) changes.needsApproval = this.#unlessRefused(name, tool.needsApproval, false) as never;
      // Only this sees a step's calls in their order, which says whether something changes between two commands.
      changes.onInputAvailable = (event) => {
        this.#refusal(name, event.input, event);
        return tool.onInputAvailable?.(event);
      };
    }
    const properties = { ...Object.getOwnPropertyDescriptors(tool), ...Object.getOwnPropertyDescriptors(changes) };
    return Object.create(Object.getPrototypeOf(tool), properties);
  }

  #unlessRefused(name: string, own: unknown, noApproval: unknown): (input: unknown, context: ToolContext) => unknown {
    return (input, context) => {
      if (this.#refusal(name, input, context)) return noApproval;
      return typeof own === "function" ? own.call(this.#tools[name], input, context) : own;
    };
  }

  #refusal(tool: string, input: unknown, { messages }: { messages: ModelMessage[] }): string | undefined {
    const { run, plan, options } = this.#call;
    if (!limitsCalls(options) || !this.#tools[tool]?.execute) return undefined;
    const answers = this.#answers.get(tool) ?? new Map<unknown, CheckResult>();
    // With no id, since some providers give every call of a step the same one. An approved call runs before any plan.
    const answer = answers.get(input) ?? run.check({ tool, input }, plan ? undefined : messages);
    this.#answers.set(tool, answers.set(input, answer));
    return answer.action === "refuse" ? answer.message : undefined;
  }

  /** Not async: the SDK tells a generator tool by what `execute` returns. */
  #execute(name: string, tool: Tool, input: unknown, context: Parameters<NonNullable<Tool["execute"]>>[1]): unknown {
    const { run, options } = this.#call;
    const isLimited = limitsTool(options, name);
    const refusal = this.#refusal(name, input, context);
    this.#answers.get(name)?.delete(input);
    const execute = (): unknown => {
      // Thrown, because a returned value would be passed to the tool's `toModelOutput`.
      if (refusal) throw new Error(refusal);
      return tool.execute?.(isLimited ? copyOf(input) : input, context);
    };
    const record = (): unknown => recordingNested(this.#call, { tool: name, input, output: null }, context, execute);
    return runAsParent((report) => run.subagentStopped(name, report), isLimited ? record : execute);
  }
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
