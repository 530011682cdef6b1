// The part of opencode 2's plugin interface that the guard uses. Its own types would bring all of Effect along.
import type { StoredMessage } from "./stored-message.ts";
import type { SentMessage } from "./writer.ts";

export interface InSession {
  sessionID: string;
}

export interface ModelRef {
  providerID: string;
  id: string;
  variant?: string | undefined;
}

export interface ModelRequest extends InSession {
  model: ModelRef;
  messages: SentMessage[];
  tools: Record<string, unknown>;
}

/** The calls of a script have the script's `id`. */
export interface CallToRun extends InSession {
  messageID: string;
  id: string;
  tool: string;
  input: unknown;
}

interface SessionInfo extends Pick<StoredMessage, "tokens" | "cost"> {
  parentID?: string;
  fork?: InSession;
}

interface Command {
  name: string;
  description: string;
  execute(call: InSession & { prompt: { text: string } }): Promise<void>;
}

type Hook<Name, Event> = (name: Name, callback: (event: Event) => Promise<void>) => Promise<unknown>;

export interface Host {
  location: { directory: string };
  options: object;
  session: {
    hook: Hook<"context" | "compaction" | "generate", ModelRequest> & Hook<"experimental.idle", InSession>;
    get(session: InSession): Promise<SessionInfo>;
    /** The messages since the last compaction. */
    context(session: InSession): Promise<StoredMessage[]>;
  };
  tool: { hook: Hook<"execute.before", CallToRun>; list(): Promise<{ id: string }[]> };
  command: { transform(edit: (commands: { add(command: Command): void }) => void): Promise<unknown> };
  event: { subscribe(options: { types: string[] }): AsyncIterable<{ type: string; data: InSession }> };
  storage: Record<"get" | "remove", (key: string) => Promise<unknown>> & {
    set(key: string, value: unknown): Promise<void>;
  };
  rpc: {
    register(
      definition: object,
      methods: object,
    ): Promise<{ events: { emit(name: string, data: object): Promise<void> } }>;
  };
  experimental: { generate: { text(question: { model: ModelRef; prompt: string }): Promise<{ text: string }> } };
}
