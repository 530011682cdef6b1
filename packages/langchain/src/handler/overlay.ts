import type { BaseMessage } from "@langchain/core/messages";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { appendReminder } from "@unloop/core/adapter";

type Content = BaseMessage["content"];

interface Overlay {
  task: unknown;
  note: string;
}

const overlaysOf = new WeakMap<BaseMessage, Set<Overlay>>();

/**
 * Shows a note at the end of a message, to one graph task only, until the returned function is called.
 *
 * A callback cannot add a message: it gets a copy of the list, but the messages themselves. Those are also the
 * graph's state, which stream consumers, checkpointers and parallel nodes read while the model is being called. So
 * `content` becomes a getter that gives the note only to code running in `task`, a `langgraph_checkpoint_ns`.
 */
export function overlay(message: BaseMessage, note: string, task: unknown): () => void {
  const overlays = overlaysOf.get(message) ?? intercept(message);
  const own = { task, note };
  overlays.add(own);
  return () => {
    overlays.delete(own);
    if (overlays.size > 0) return;
    overlaysOf.delete(message);
    Object.defineProperty(message, "content", { value: message.content, writable: true });
  };
}

function intercept(message: BaseMessage): Set<Overlay> {
  const overlays = new Set<Overlay>();
  let { content } = message;
  Object.defineProperty(message, "content", {
    get(): Content {
      const reader = AsyncLocalStorageProviderSingleton.getRunnableConfig()?.metadata?.langgraph_checkpoint_ns;
      const note = [...overlays].find(({ task }) => task === reader)?.note;
      if (note === undefined) return content;
      return typeof content === "string" ? appendReminder(content, note) : [...content, { type: "text", text: note }];
    },
    set(value: Content): void {
      content = value;
    },
  });
  overlaysOf.set(message, overlays);
  return overlays;
}
