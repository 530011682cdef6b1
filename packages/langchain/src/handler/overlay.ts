import type { BaseMessage } from "@langchain/core/messages";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { appendReminder } from "@unloop/core/adapter";

type Content = BaseMessage["content"];

interface Overlay {
  task: unknown;
  note: string;
  /** Code that runs in no task may be the provider's client. */
  forUnknownReaders: boolean;
}

const overlaysOf = new WeakMap<BaseMessage, Set<Overlay>>();

/**
 * Shows a note at the end of a message, to one model call only, until the returned function is called.
 *
 * A callback cannot add a message: it gets a copy of the list, but the messages themselves. Those are also the
 * graph's state, which stream consumers, checkpointers and parallel nodes read while the model is being called. So
 * `content` becomes a getter that gives the note only to code running in `task`, a `langgraph_checkpoint_ns`.
 *
 * LangChain loses the task when a node is a bare runnable, or calls `model.stream`. A client builds its request at
 * once, so code in no task sees the note too, until the task itself reads it or the event loop turns.
 */
export function overlay(message: BaseMessage, note: string, task: unknown): () => void {
  const overlays = overlaysOf.get(message) ?? intercept(message);
  const own = { task, note, forUnknownReaders: true };
  overlays.add(own);
  const timer = setTimeout(() => Object.assign(own, { forUnknownReaders: false }));
  return () => {
    clearTimeout(timer);
    overlays.delete(own);
    if (overlays.size > 0) return;
    overlaysOf.delete(message);
    Object.defineProperty(message, "content", { value: message.content, writable: true });
    Reflect.deleteProperty(message, "toJSON");
  };
}

function intercept(message: BaseMessage): Set<Overlay> {
  const overlays = new Set<Overlay>();
  let { content } = message;
  const toJSON = message.toJSON.bind(message);
  let isBeingSaved = false;
  Object.defineProperties(message, {
    content: {
      get(): Content {
        const note = isBeingSaved ? undefined : noteForReader([...overlays]);
        if (note === undefined) return content;
        return typeof content === "string" ? appendReminder(content, note) : [...content, { type: "text", text: note }];
      },
      set(value: Content): void {
        content = value;
      },
    },
    toJSON: {
      configurable: true,
      value(): unknown {
        isBeingSaved = true;
        try {
          return toJSON();
        } finally {
          isBeingSaved = false;
        }
      },
    },
  });
  overlaysOf.set(message, overlays);
  return overlays;
}

function noteForReader(overlays: Overlay[]): string | undefined {
  const reader = AsyncLocalStorageProviderSingleton.getRunnableConfig()?.metadata?.langgraph_checkpoint_ns;
  const own = overlays.find(({ task }) => task === reader);
  if (own) own.forUnknownReaders = false;
  return (own ?? overlays.find(({ forUnknownReaders }) => forUnknownReaders && reader === undefined))?.note;
}
