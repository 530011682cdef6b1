// A session's messages as opencode 2 stores and exports them. Only the fields that the guard reads are named.
import type { Mark } from "@unloop/core/adapter";

export interface StoredMessage {
  id?: string;
  /** `user`, `synthetic`, `assistant`, `compaction`, or a kind that is no evidence, such as `idle`. */
  type: string;
  time: { created?: number | undefined; completed?: number | undefined };
  text?: string | undefined;
  content?: (TextPart | ToolPart)[];
  /** Of a compaction. */
  status?: string;
  tokens?: { input: number; output: number; reasoning: number; cache: { read: number; write: number } };
  cost?: number;
  /** opencode has no place for this, so the plugin stores it apart and adds it here. */
  mark?: Mark | undefined;
}

interface TextPart {
  type: "text" | "reasoning";
  text: string;
}

export interface ToolPart {
  type: "tool";
  id: unknown;
  name: string;
  time: { ran?: number | undefined; completed?: number | undefined };
  state: {
    status: string;
    input: unknown;
    content?: { type: string; text?: string | undefined }[];
    error?: { type?: string | undefined; message: string };
    /** `exit` is a command's. `error` and `toolCalls` are a script's. */
    metadata?: { exit?: unknown; error?: unknown; toolCalls?: ScriptCall[] };
  };
}

export interface ScriptCall {
  tool: string;
  status: string;
  input?: unknown;
}
