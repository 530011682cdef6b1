import { createGuard, type Finding, type ToolCall } from "@unloop/core";
import { createRepeatToolGuard } from "pi-repeat-tool-guard";
import { describeFinding, REMINDER_PREFIX, reasonOf } from "../../../packages/core/src/wording/reminder.ts";
import type { Task } from "./task.ts";

/** Gives the text to add to a step's last result, or "". */
type Watcher = (step: { text: string; calls: ToolCall[] }) => string;

export interface Arm {
  name: string;
  watch(task: Task): Watcher;
}

/** A run ends before the tenth call, so no arm stops it. */
function unloop({ prompt, tools }: Task, reword?: (finding: Finding) => string): Watcher {
  const guard = createGuard();
  guard.observe({ type: "tools", names: Object.keys(tools) });
  guard.observe({ type: "user", text: prompt });
  return (step) => {
    const verdict = guard.observe({ type: "step", ...step });
    return verdict.action === "continue" ? "" : `\n\n${reword?.(verdict.finding) ?? verdict.message}`;
  };
}

/** What was noticed and advised, followed by the requests of unloop's first release. */
function askingForWords(finding: Finding): string {
  const request =
    finding.count < 5
      ? "Before you go on, say what the next step should reveal that you do not know yet."
      : "Test a different hypothesis, ask for what is missing, or finish with what you know.";
  return (
    REMINDER_PREFIX + [describeFinding(finding), reasonOf(finding.reason)?.en.advice, request].filter(Boolean).join(" ")
  );
}

/** The published extension, driven as Pi drives it. */
function repeatToolGuard(): Watcher {
  const handlers: Record<string, (event: object) => { content: { text: string }[] } | undefined> = {};
  const pi = { on: (name: string, handler: never) => Object.assign(handlers, { [name]: handler }) };
  createRepeatToolGuard({ env: {} })(pi as never);
  return ({ calls }) => {
    const reminders = calls.map(({ tool, input }) => {
      handlers.tool_call?.({ toolName: tool, toolCallId: "id", input });
      return handlers.tool_result?.({ toolCallId: "id", content: [] })?.content[0]?.text ?? "";
    });
    return reminders.join("");
  };
}

export const ARMS: Arm[] = [
  { name: "No reminder", watch: () => () => "" },
  { name: "unloop's first release", watch: (task) => unloop(task, askingForWords) },
  { name: "pi-repeat-tool-guard", watch: repeatToolGuard },
  { name: "unloop", watch: (task) => unloop(task) },
];
