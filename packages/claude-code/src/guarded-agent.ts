import type { RunInfo } from "@unloop/core";
import type { Entry, Run } from "@unloop/core/adapter";
import type { Line } from "./translation/lines.ts";
import { Translator } from "./translation/translator.ts";

/** How much of a transcript's end is replayed. It is the most that a mod can read at once. */
export const REPLAYED_BYTES = 4 * 1024 * 1024;

/** The main conversation or one subagent's, under the plugin or under the SDK's hooks. */
export abstract class GuardedAgent<Info extends RunInfo = RunInfo, Model = unknown> {
  abstract run: Run<never, Info, Model>;
  readonly translator = new Translator();

  /** Takes the end of the transcript of a session that is resumed, and returns what it read there. */
  async replay(transcript: string): Promise<Entry[]> {
    const lines = transcript.split("\n").map(parseLine);
    const entries = lines.flatMap((line) => (line.isSidechain ? [] : this.translator.add(line)));
    const isHeldBack = (entry: Entry, next: Entry | undefined): boolean =>
      isAutomatedPrompt(entry) && next?.type === "mark" && next.mark.last === true;
    const heard = entries.filter((entry, index) => !isHeldBack(entry, entries[index + 1]));
    await this.run.replay([...heard, ...this.translator.endStep()]);
    return heard;
  }

  /** Gives the message for a call that may not run. */
  refusalOf(id: string, tool: string, input: unknown): string | undefined {
    const call = this.translator.calls.get(id) ?? { tool, input: this.translator.noise.cleanInput(tool, input) };
    const answer = this.run.check({ ...call, id });
    return answer.action === "refuse" ? answer.message : undefined;
  }

  /** A stop waits for a person. A prompt would lift it, so a scheduled one or a task's notification is held back. */
  protected add(entries: Entry[]): void {
    for (const entry of entries) if (!(this.run.stop && isAutomatedPrompt(entry))) this.run.add(entry);
  }
}

function isAutomatedPrompt(entry: Entry): boolean {
  return entry.type === "user" && entry.automated === true;
}

/** The first line may be cut, and the last still being written. */
function parseLine(text: string): Line {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
