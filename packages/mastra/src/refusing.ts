import { limitsCalls, limitsTool, type Run } from "@unloop/core/adapter";
import type { LoopGuardOptions } from "./options.ts";

type Tools = Record<string, unknown> | undefined;

/**
 * The same tools, where each asks the guard before it runs. The agent's own `beforeToolCall` hook would do too, but it
 * is a second setting, and one that a call's hook replaces.
 */
export function refusingTools(tools: Tools, run: Pick<Run, "check" | "fault">, options: LoopGuardOptions): Tools {
  if (!tools || !limitsCalls(options)) return tools;
  const refusing = { ...tools };
  for (const [name, tool] of Object.entries(tools)) {
    if (typeof Object(tool).execute === "function") refusing[name] = refusingTool(name, tool, run);
    else if (limitsTool(options, name)) {
      run.fault("maxIdentical", `the provider or the client runs ${name}, so its calls cannot be refused`);
    }
  }
  return refusing;
}

function refusingTool(name: string, tool: unknown, run: Pick<Run, "check">): unknown {
  const started = new Set<unknown>();

  function execute(input: unknown, context: unknown): unknown {
    const { toolCallId, resumeData } = { ...Object(context).agent, ...Object(context) };
    // A tool that suspended itself is executed again when it is resumed, and that is no second call.
    const isResumed = resumeData !== undefined && started.has(toolCallId);
    const answer = isResumed ? undefined : run.check({ tool: name, input });
    // Thrown, since a returned value would be taken for the tool's own output.
    if (answer?.action === "refuse") throw new Error(answer.message);
    started.add(toolCallId);
    return Object(tool).execute(input, context);
  }
  // With its prototype, by which Mastra knows a tool that it has yet to convert.
  return Object.assign(Object.create(Object.getPrototypeOf(tool)), tool, { execute });
}
