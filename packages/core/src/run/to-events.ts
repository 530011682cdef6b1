import type { AgentEvent } from "../events.ts";
import type { Read } from "./entry.ts";
import { eventsOfMark } from "./mark.ts";
import { type Joined, StepJoiner } from "./steps.ts";

export interface TranslationHooks<Message> {
  /** Called on passing a recorded reminder, after the step that it answers was yielded. */
  onReminder?(): void;
  /** Called with the saved response just before its step is yielded. */
  onStep?(response: Message): void;
  /** Called on passing a recorded stop, with the message that holds its mark. */
  onStop?(marked: Message): void;
}

/** The events that a live run saw, from its saved messages: one step for each response, but a stopped run's last. */
export function* toEvents<Message>(
  saved: Iterable<Message>,
  read: Read<Message>,
  hooks: TranslationHooks<Message> = {},
): Generator<AgentEvent> {
  // One reminder may be recorded twice: as words among the messages, and in the mark of the response after them.
  let wasReminded = false;

  function* eventsOf(joined: Joined<Message>): Generator<AgentEvent> {
    if (joined.type === "note" || (joined.type === "mark" && joined.mark.reminded)) {
      if (!wasReminded) hooks.onReminder?.();
      wasReminded = true;
    }
    switch (joined.type) {
      case "step": {
        const { source, ...step } = joined;
        wasReminded = false;
        if (source !== undefined) hooks.onStep?.(source);
        return yield step;
      }
      case "mark":
        return yield* eventsOfMark(joined.mark);
      case "resume":
        return yield { type: "user" };
      case "note":
      case "pause":
        return;
      default:
        if (joined.type === "retry") wasReminded = false;
        yield joined;
    }
  }

  const messages = [...saved];
  const joiner = new StepJoiner<Message>();
  for (const [index, message] of messages.entries()) {
    for (const entry of read(message, index, messages)) {
      for (const joined of joiner.add(entry, message)) {
        if (joined.type === "mark" && joined.mark.last) hooks.onStop?.(message);
        yield* eventsOf(joined);
      }
    }
  }
  for (const joined of joiner.close()) yield* eventsOf(joined);
}
