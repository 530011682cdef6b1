import type { AgentEvent, StepEvent, ToolCall } from "@unloop/core";
import { blocksOf, callsOf, outputOf, textOf } from "./content.ts";
import { CUSTOM_TYPE, DIRECTION_TYPE, type Marker, markerOf } from "./markers.ts";

/** One of Pi's assistant messages, as it was saved. */
export interface SavedMessage {
  readonly [field: string]: unknown;
}

export interface TranslationHooks {
  /** Called on passing a recorded reminder, after the step that it answers was yielded. */
  onReminder?(): void;
  /** Called just before the message's step is yielded. */
  onStep?(message: SavedMessage): void;
}

interface OpenStep {
  message: SavedMessage;
  event: StepEvent;
  unanswered: { id: unknown; call: ToolCall }[];
  savedAt: number;
}

/** Turns the entries of one branch into events, entry by entry, for a live session and a saved one alike. */
export class Translator {
  readonly #hooks: TranslationHooks;
  #open: OpenStep | undefined;
  #nextIsAutomated = false;
  #nextWasCutIn: string | undefined;
  /** The model has had its say, so only a prompt makes it go on. */
  #awaitsPrompt = true;

  constructor(hooks: TranslationHooks = {}) {
    this.#hooks = hooks;
  }

  *read(entry: unknown): Generator<AgentEvent> {
    const { type, customType, content, message, timestamp } = Object(entry);
    const marker = markerOf(entry);
    if (marker) yield* this.#readMarker(marker);
    else if (type === "compaction") yield* this.#afterStep({ type: "compaction" });
    else if (type === "custom_message") yield* this.#readCustom(customType, content);
    else if (type !== "message") return;
    else if (message?.role === "user") yield* this.#readPrompt(message.content, this.#nextIsAutomated);
    else if (message?.role === "assistant") yield* this.#readResponse(message, timestamp);
    else if (message?.role === "toolResult") yield* this.#readResult(message);
  }

  /** Ends the step under way. Its unanswered calls have no output. */
  *flush(): Generator<AgentEvent> {
    const open = this.#open;
    if (!open) return;
    this.#open = undefined;
    this.#hooks.onStep?.(open.message);
    yield open.event;
  }

  *#afterStep(event: AgentEvent): Generator<AgentEvent> {
    yield* this.flush();
    yield event;
  }

  *#readMarker(marker: Marker): Generator<AgentEvent> {
    switch (marker.type) {
      case "automated":
        this.#nextIsAutomated = true;
        return;
      case "finding":
        this.#nextWasCutIn ??= marker.channel;
        return;
      case "reminder":
        yield* this.flush();
        return this.#hooks.onReminder?.();
      case "decision": {
        const text = marker.choice === "guide" ? { text: marker.text } : {};
        return yield* this.#afterStep({ type: "decision", choice: marker.choice, ...text });
      }
      case "interrupt":
        return yield* this.#afterStep({ type: "interrupt" });
      case "on":
        // Like a person's message, it clears what the guard saw while it was off.
        yield { type: "user" };
    }
  }

  *#readCustom(customType: unknown, content: unknown): Generator<AgentEvent> {
    if (customType === CUSTOM_TYPE) this.#hooks.onReminder?.();
    // What an extension adds beside a prompt, or in mid-run, is context and starts no turn.
    else if (customType !== DIRECTION_TYPE && this.#awaitsPrompt) yield* this.#readPrompt(content, true);
    this.#awaitsPrompt = false;
  }

  *#readPrompt(content: unknown, automated: boolean): Generator<AgentEvent> {
    this.#nextIsAutomated = false;
    this.#awaitsPrompt = false;
    yield* this.#afterStep({ type: "user", text: textOf(content), automated });
  }

  *#readResponse(message: SavedMessage, timestamp: unknown): Generator<AgentEvent> {
    yield* this.flush();
    const { content, stopReason } = message;
    const text = textOf(content);
    const reasoning = textOf(content, "thinking");
    const unanswered = callsOf(content).map(({ id, name, arguments: input }) => ({
      id,
      call: { tool: typeof name === "string" ? name : "", input, output: undefined },
    }));
    const isOver = unanswered.length === 0 || stopReason === "aborted" || stopReason === "error";
    const cutIn = this.#nextWasCutIn;
    this.#nextWasCutIn = undefined;
    this.#awaitsPrompt = isOver;

    if (cutIn && reasoning) yield { type: "delta", channel: "reasoning", text: reasoning };
    if (cutIn === "text") yield { type: "delta", channel: "text", text };
    // Pi also saves an assistant message for a failed request, and an empty one for an abort between requests.
    const isEmpty = !text && !reasoning && unanswered.length === 0;
    if (!cutIn && (stopReason === "error" || (stopReason === "aborted" && isEmpty))) {
      yield { type: "retry" };
      return;
    }
    const event: StepEvent = { type: "step", text, reasoning, calls: unanswered.map(({ call }) => call) };
    const savedAt = typeof timestamp === "string" ? Date.parse(timestamp) : Number.NaN;
    this.#open = { message, event, unanswered, savedAt };
    if (isOver) yield* this.flush();
  }

  *#readResult(result: SavedMessage): Generator<AgentEvent> {
    if (!this.#open) return;
    const { event, unanswered, savedAt } = this.#open;
    const index = unanswered.findIndex(({ id }) => id === result.toolCallId);
    const call = unanswered[index]?.call;
    if (!call) return;
    unanswered.splice(index, 1);
    call.output = outputOf(result.content);
    call.isError = result.isError === true;

    // The model sees only what a code mode script prints, so the script is the call. What it called is part of its
    // input: one script that works through a list makes other calls each time.
    const nested = blocksOf(Object(result.nestedCalls).calls).map((made) => [made.name, made.arguments]);
    if (nested.length > 0) call.input = { ...Object(call.input), nestedCalls: nested };

    // Pi 0.73 saves no duration.
    const { durationMs = typeof result.timestamp === "number" && result.timestamp - savedAt } = result;
    if (typeof durationMs === "number" && durationMs > (event.durationMs ?? 0)) event.durationMs = durationMs;
    if (unanswered.length === 0) yield* this.flush();
  }
}
