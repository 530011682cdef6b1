import type { StepEvent, ToolCall, Usage } from "../events.ts";
import type { Entry, ResponseEntry, ResultEntry } from "./entry.ts";
import { isNote, withoutNote } from "./note-text.ts";

/** An entry, once each response has been joined with its results. `source` is the response's last message. */
export type Joined<Source = unknown> =
  Exclude<Entry, ResponseEntry | ResultEntry | StepEvent> | (StepEvent & { source?: Source | undefined });

interface OpenStep<Source> {
  step: StepEvent & { source?: Source | undefined };
  /** By id. Calls that share one are answered in the order in which they were made. */
  unanswered: Map<unknown, ToolCall[]>;
  respondedAt?: number | undefined;
  /** A result ended with the guard's own words. */
  hadNote?: true;
  /** The last answer of a stopped run is no evidence. */
  isLastAnswer: boolean;
}

/** These can come between a response and its results. */
const ASIDES: Entry["type"][] = ["usage", "pause", "resume"];

/** Joins each response with its results, which may come one by one and in any order. */
export class StepJoiner<Source = unknown> {
  #open: OpenStep<Source> | undefined;
  #nextIsLastAnswer = false;

  /** A step is given when an entry shows that it is over, or by `close`. */
  add(entry: Entry, source?: Source): Joined<Source>[] {
    if (entry.type === "result") {
      if (this.#open) addResult(this.#open, entry);
      return [];
    }
    if (entry.type === "response") return this.#addResponse(entry, source);
    if (ASIDES.includes(entry.type)) return [entry];

    const closed = this.close();
    if (entry.type === "mark") this.#nextIsLastAnswer = entry.mark.last === true;
    if (entry.type !== "user") return [...closed, entry];
    this.#nextIsLastAnswer = false;
    if (entry.text === undefined) return [...closed, entry];
    if (isNote(entry.text)) return [...closed, { type: "note" }];
    const text = withoutNote(entry.text);
    return text === entry.text ? [...closed, entry] : [...closed, { ...entry, text }, { type: "note" }];
  }

  /** Gives the step under way, if there is one. Its unanswered calls have no output. */
  close(): Joined<Source>[] {
    const open = this.#open;
    this.#open = undefined;
    if (!open || open.isLastAnswer) return [];
    return open.hadNote ? [open.step, { type: "note" }] : [open.step];
  }

  #addResponse(response: ResponseEntry, source: Source | undefined): Joined<Source>[] {
    const before = response.continues && this.#open ? [] : this.close();
    if (!this.#open) {
      if (response.mark) before.push(...this.add({ type: "mark", mark: response.mark }));
      const step: StepEvent = { type: "step", text: "", reasoning: "", calls: [] };
      this.#open = { step, unanswered: new Map(), isLastAnswer: this.#nextIsLastAnswer };
      this.#nextIsLastAnswer = false;
    }
    const { step, unanswered } = this.#open;
    step.text += response.text ?? "";
    step.reasoning += response.reasoning ?? "";
    // Most hosts save no usage with their messages, so a mark holds it.
    const usage = response.usage ?? response.mark?.usage;
    if (usage) step.usage = usage;
    if (source !== undefined) step.source = source;
    this.#open.respondedAt = response.time;
    for (const { id, tool, input } of response.calls ?? []) {
      const call: ToolCall = { tool, input, output: undefined };
      step.calls.push(call);
      if (!unanswered.has(id)) unanswered.set(id, []);
      unanswered.get(id)?.push(call);
    }
    return before;
  }
}

function addResult(open: OpenStep<unknown>, result: ResultEntry): void {
  const { step, unanswered, respondedAt } = open;
  const { output, isError, nested, usage, time } = result;
  const call = unanswered.get(result.id)?.shift();
  if (!call) return;
  // To the guard, `undefined` means that no result came, and this one did.
  call.output = typeof output === "string" ? withoutNote(output) : (output ?? null);
  if (typeof output === "string" && call.output !== output) open.hadNote = true;
  if (isError !== undefined) call.isError = isError;

  // The model sees only what a script prints, so the script is the call. What it called is part of its input: one
  // script that works through a list makes other calls each time.
  if (nested?.length) {
    call.input = { ...Object(call.input), nestedCalls: nested.map((made) => [made.tool, made.input]) };
    call.nested = nested;
  }
  if (usage) step.usage = sumOf(step.usage ?? {}, usage);
  const durationMs = result.durationMs ?? Number(time) - Number(respondedAt);
  if (durationMs >= (step.durationMs ?? 0)) step.durationMs = durationMs;
}

function sumOf(first: Usage, second: Usage): Usage {
  const add = (one?: number, other?: number): number | undefined => (one === undefined ? other : one + (other ?? 0));
  return { tokens: add(first.tokens, second.tokens), cost: add(first.cost, second.cost) };
}
