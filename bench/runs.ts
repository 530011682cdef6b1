import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { AgentEvent } from "@unloop/core";
import { openAiChat } from "../packages/cli/src/formats/openai-chat.ts";

/** One line of a corpus file, with its `messages` translated. */
export interface Run {
  id: string;
  source?: string;
  domain?: string;
  outcome?: "success" | "failure" | "unknown";
  events: AgentEvent[];
}

/** Reads every `.jsonl` and `.jsonl.gz` file in a folder: one run a line, with `messages` in OpenAI chat format. */
export function readRuns(folder: string): Run[] {
  const names = readdirSync(folder).filter((name) => /\.jsonl(\.gz)?$/i.test(name));
  if (names.length === 0) throw new Error(`${folder} has no .jsonl or .jsonl.gz file`);
  return names.flatMap((name) => {
    const bytes = readFileSync(join(folder, name));
    const lines = new TextDecoder().decode(/\.gz$/i.test(name) ? gunzipSync(bytes) : bytes).split("\n");
    return lines.flatMap((line, index) => (line.trim() === "" ? [] : toRun(line, `${name}, line ${index + 1}`)));
  });
}

function toRun(line: string, place: string): Run {
  try {
    const { messages, ...fields } = JSON.parse(line);
    if (!Array.isArray(messages)) throw new Error("a run needs a list of messages");
    const events = openAiChat.read(messages).flatMap((transcript) => transcript.events);
    return { id: place, ...fields, events: events.filter((event) => event.type !== "reminder") };
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`);
  }
}
