import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { AgentEvent } from "@unloop/core";
import { openAiChat } from "../packages/cli/src/formats/openai-chat.ts";
import { readJsonLines } from "./json-lines.ts";

/** One line of a corpus file, with its `messages` translated. */
export interface Run {
  id: string;
  source?: string;
  domain?: string;
  outcome?: "success" | "failure" | "unknown";
  events: AgentEvent[];
}

/** The labels, which stand in the same folder as the runs. */
export const EPISODES_FILE = "episodes.jsonl";

/** Reads the `.jsonl` and `.jsonl.gz` files in a folder: one run a line, with `messages` in OpenAI chat format. */
export function readRuns(folder: string): Run[] {
  const names = readdirSync(folder).filter(
    (name) => /\.jsonl(\.gz)?$/i.test(name) && name.toLowerCase() !== EPISODES_FILE,
  );
  if (names.length === 0) throw new Error(`${folder} has no .jsonl or .jsonl.gz file of runs`);
  return names.flatMap((name) => readJsonLines(join(folder, name), toRun));
}

function toRun({ messages, ...fields }: Record<string, unknown>, place: string): Run {
  if (!Array.isArray(messages)) throw new Error("a run needs a list of messages");
  const events = openAiChat.read(messages).flatMap((transcript) => transcript.events);
  return {
    id: place,
    ...fields,
    events: events.filter((event) => event.type !== "reminder" && event.type !== "stop" && event.type !== "usage"),
  };
}
