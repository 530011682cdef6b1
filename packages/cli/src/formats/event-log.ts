import {
  type Entry as GuardEntry,
  type Read,
  type ResponseEntry,
  type ResultEntry,
  toEvents,
} from "@unloop/core/adapter";
import { asText, type Entry } from "./entry.ts";
import type { SavedEvent, SavedRequest } from "./format.ts";
import { throughAdapter } from "./through-adapter.ts";

export type SavedResult = Omit<ResultEntry, "type">;

/** A model's response. A reader may go on filling it in until the log is finished. */
export interface Response extends SavedRequest {
  text?: string | undefined;
  reasoning?: string | undefined;
}

interface Step {
  type: "response";
  response: Response;
  calls: NonNullable<ResponseEntry["calls"]>;
  results: SavedResult[];
  /** What was paid for after this step, and before the next. */
  charges: SavedRequest[];
}

type Item = Step | Exclude<GuardEntry, ResponseEntry | ResultEntry>;

/** Reads a provider's messages as the live guard does. `requestOf` adds what only the scan needs. */
export function readMessages(
  messages: Entry[],
  read: Read<unknown>,
  requestOf: (message: Entry) => SavedRequest,
): SavedEvent[] {
  const log = new EventLog();
  messages.forEach((message, index) => {
    for (const entry of read(message, index, messages))
      log.add(entry, entry.type === "response" ? requestOf(message) : undefined);
  });
  return log.finish();
}

/** Gathers a run's events for a reader, which tells it of each step, call, result and message in the order saved. */
export class EventLog {
  readonly #items: Item[] = [];
  #latest: Step | undefined;
  /** For each call id, the steps that still wait for a result with it, oldest first. */
  readonly #waiting = new Map<unknown, Step[]>();
  /** By call id, the results that were saved since the latest step began. */
  readonly #results = new Map<unknown, SavedResult[]>();

  /** `request` is that of a response. */
  add(entry: GuardEntry, request?: SavedRequest): void {
    if (entry.type === "result") this.addResult(entry);
    else if (entry.type !== "response") this.#items.push(entry);
    else {
      const response = (entry.continues && this.#latest?.response) || this.addStep({ ...request });
      response.text = (response.text ?? "") + (entry.text ?? "");
      response.reasoning = (response.reasoning ?? "") + (entry.reasoning ?? "");
      for (const { id, tool, input } of entry.calls ?? []) this.addCall(id, tool, input);
    }
  }

  /** A message in the user's role, which may also be one that the guard wrote. */
  addPrompt(text: string | undefined, automated = false): void {
    this.#items.push({ type: "user", text, automated });
  }

  addStep(response: Response = {}): Response {
    this.#handOutResults();
    this.#latest = { type: "response", response, calls: [], results: [], charges: [] };
    this.#items.push(this.#latest);
    return response;
  }

  /** Adds a call to the latest step. */
  addCall(id: unknown, tool: unknown, input: unknown): void {
    if (!this.#latest) return;
    this.#latest.calls.push({ id, tool: asText(tool) ?? "", input });
    append(this.#waiting, id, this.#latest);
  }

  addResult(result: SavedResult): void {
    append(this.#results, result.id, result);
  }

  /** A request that is no step, such as the one that writes a summary. */
  addCharge(request: SavedRequest): void {
    this.#latest?.charges.push(request);
  }

  finish(): SavedEvent[] {
    this.#handOutResults();
    const steps = this.#items.filter((item) => item.type === "response");
    const events = throughAdapter<Item>(
      (items, hooks) => toEvents(items, entriesOf, hooks),
      this.#items,
      (item) => (item as Step).response,
    );
    let stepsPassed = 0;
    return events.flatMap((event) => {
      const charges = event.type === "step" ? (steps[stepsPassed++]?.charges ?? []) : [];
      return [event, ...charges.map((charge) => ({ type: "usage" as const, ...charge }))];
    });
  }

  /**
   * Some providers start their ids afresh in every step, and a result may be saved after a later step. So two results
   * with one id go to the last two calls that wait for it, and a call that was never answered takes no other's result.
   */
  #handOutResults(): void {
    for (const [id, results] of this.#results) {
      const answered = this.#waiting.get(id)?.splice(-results.length) ?? [];
      for (const [index, step] of answered.entries()) step.results.push(results[index] as SavedResult);
    }
    this.#results.clear();
  }
}

function entriesOf(item: Item): GuardEntry[] {
  if (item.type !== "response") return [item];
  const { response, calls, results } = item;
  const { text, reasoning, time } = response;
  return [
    { type: "response", text, reasoning, time, calls },
    ...results.map((result) => ({ type: "result" as const, ...result })),
  ];
}

function append<Value>(lists: Map<unknown, Value[]>, key: unknown, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
