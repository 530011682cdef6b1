import type { AgentEvent, ToolCall } from "@unloop/core";

/** An invented run in which the same round of calls comes again and again, so that only its meaning decides. */
export interface Story {
  task: string;
  round(index: number): ToolCall[];
}

export interface Stories {
  deliberate: Story[];
  stuck: Story[];
}

export function call(tool: string, input: object, output: unknown): ToolCall {
  return { tool, input, output };
}

export function repeating(task: string, ...calls: ToolCall[]): Story {
  return { task, round: () => calls };
}

/** Enough for a wait to run out. */
const ROUNDS = 200;

export function eventsOf({ task, round }: Story): AgentEvent[] {
  const calls = Array.from({ length: ROUNDS }, (_, index) => round(index)).flat();
  return [{ type: "user", text: task }, ...calls.map((made): AgentEvent => ({ type: "step", calls: [made] }))];
}
