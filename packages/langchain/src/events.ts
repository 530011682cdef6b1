import type { AgentEvent, StepEvent, ToolCall } from "@unloop/core";
import { isReminder, splitReminder } from "@unloop/core/adapter";
import { markOf } from "./mark.ts";
import { fieldsOf, listOf, type Message, readMessage, reasoningOf, stringOf, textOf } from "./message.ts";

export interface ReplayHooks<Saved> {
  /** Called on passing a recorded reminder, after the step that it answers was yielded. */
  onReminder?(): void;
  /** Called with the saved assistant message just before its step is yielded. */
  onStep?(saved: Saved): void;
}

/**
 * Translates LangChain messages: instances, their plain fields, their `toJSON()` or their `toDict()`. Each assistant
 * message gives one step, except the last answer of a stopped run. Whatever is not a message is skipped.
 */
export function* toEvents<Saved>(saved: Iterable<Saved>, hooks: ReplayHooks<Saved> = {}): Generator<AgentEvent> {
  let turn: { saved: Saved; reply: Message; results: Message[] } | undefined;

  function* endTurn(): Generator<AgentEvent> {
    if (!turn) return;
    hooks.onStep?.(turn.saved);
    yield toStep(turn.reply, turn.results);
    turn = undefined;
  }

  let reminded = false;
  for (const item of saved) {
    const message = readMessage(item);
    if (message.kind === "other") continue;
    if (message.kind === "tool") {
      turn?.results.push(message);
      reminded ||= splitReminder(stringOf(message.fields.content)).reminder !== undefined;
      continue;
    }
    yield* endTurn();
    if (message.kind === "summary") yield { type: "compaction" };
    else if (message.kind === "human") {
      const { text, reminder } = splitReminder(textOf(message.fields));
      reminded ||= reminder !== undefined || isReminder(text);
      if (!isReminder(text)) yield { type: "user", text, automated: isAutomated(message) };
    } else {
      const mark = markOf(message.fields);
      if (mark.decision) yield { type: "decision", choice: mark.decision };
      if (mark.reminded || (reminded && !mark.last)) hooks.onReminder?.();
      if (!mark.last) turn = { saved: item, reply: message, results: [] };
      reminded = false;
    }
  }
  yield* endTurn();
  if (reminded) hooks.onReminder?.();
}

function isAutomated({ fields }: Message): boolean {
  return fieldsOf(fieldsOf(fields.additional_kwargs).unloop).automated === true;
}

function toStep({ fields }: Message, results: Message[]): StepEvent {
  // Some providers give every call of a step the same id, or none.
  const byId = new Map<string, Message[]>();
  for (const result of results) {
    const id = stringOf(result.fields.tool_call_id);
    if (!byId.get(id)?.push(result)) byId.set(id, [result]);
  }
  const calls = [...listOf(fields.tool_calls), ...listOf(fields.invalid_tool_calls)].map(fieldsOf).map(
    (call): ToolCall => ({
      tool: stringOf(call.name),
      input: call.args,
      ...outcomeOf(byId.get(stringOf(call.id))?.shift()),
    }),
  );
  return { type: "step", text: textOf(fields), reasoning: reasoningOf(fields), calls };
}

function outcomeOf(result: Message | undefined): Pick<ToolCall, "output" | "isError"> {
  if (!result) return { output: undefined };
  const { content, status } = result.fields;
  const output = typeof content === "string" ? splitReminder(content).text : (content ?? null);
  return { output, isError: status === "error" };
}
