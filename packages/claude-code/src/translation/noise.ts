import type { PendingCall } from "@unloop/core";
import { blocksOf, textOf } from "./lines.ts";

/** Where Claude Code announces a random name: for a file of long output, a background task and a subagent. */
const ANNOUNCEMENTS = [
  /^<persisted-output>\n.*saved to: .*[\\/]([\w-]+)\.\w+$/m,
  /exceeds maximum allowed tokens\. Output has been saved to .*?[\\/]tool-results[\\/]([\w-]+)\./,
  /^(?:Command|Monitor) .{0,100}?(?:with ID:|\(ID:|\(task) (\w+)/m,
  /^agentId: (\w+) \(/m,
];

/** Long enough to be one of those names. */
const LONG_WORD = /[\w-]{6,}/g;

/** What `Read` answers, in one version or another, when the model has already seen the file as it is. */
const FILE_UNCHANGED = /^(<system-reminder>\s*)?(Wasted call\W+)?file unchanged since (your )?last read/i;

const ERROR_FRAME = /^<tool_use_error>(.*)<\/tool_use_error>$/s;
const SUBAGENT_USAGE = /\n<usage>[^<]*<\/usage>$/;

/** These tools' `description` is a caption for the screen, which the model rewords freely. */
const CAPTIONED_TOOLS = ["Bash", "PowerShell", "Agent", "Task", "Monitor"];

/** Takes out of one agent's calls and results what Claude Code makes different each time. */
export class Noise {
  /**
   * A random name is replaced by the number of the call that it came from. So two runs of one command look alike, as do
   * later reads of their output, while different commands' outputs stay apart.
   */
  readonly #steadyNames = new Map<string, string>();
  readonly #callNumbers = new Map<string, number>();
  /** The latest result of each `Read` in the model's context. */
  readonly #reads = new Map<string, unknown>();

  cleanInput(tool: string, input: unknown): unknown {
    if (typeof input !== "object" || input === null || Array.isArray(input)) return input;
    const fields = Object.entries(input).filter(([name]) => name !== "description" || !CAPTIONED_TOOLS.includes(tool));
    return Object.fromEntries(
      fields.map(([name, value]) => [name, typeof value === "string" ? this.#withSteadyNames(value) : value]),
    );
  }

  /** `call` has a clean input. A result that is not all text, such as an image, is left as it is. */
  cleanOutput(call: PendingCall, content: unknown): unknown {
    const blocks = blocksOf(content);
    const isText = blocks.length > 0 && blocks.every(({ type }) => type === "text");
    const output = isText ? this.#cleanText(call, textOf(blocks)) : content;
    if (call.tool !== "Read") return output;

    const read = JSON.stringify(call.input);
    const isUnchanged = typeof output === "string" && FILE_UNCHANGED.test(output);
    if (!isUnchanged) this.#reads.set(read, output);
    // The notice is the same for every file, and differs from the result that it stands for.
    return this.#reads.get(read) ?? `unchanged: ${read}`;
  }

  /** After a compaction, Claude Code gives each file in full again. */
  forgetReads(): void {
    this.#reads.clear();
  }

  #cleanText({ tool, input }: PendingCall, result: string): string {
    const text = withoutSystemReminders(result).replace(ERROR_FRAME, "$1").replace(SUBAGENT_USAGE, "");
    for (const announcement of ANNOUNCEMENTS) {
      const name = text.match(announcement)?.[1];
      if (name === undefined || this.#steadyNames.has(name)) continue;
      const call = JSON.stringify([tool, input]);
      const number = this.#callNumbers.get(call) ?? this.#callNumbers.size + 1;
      this.#callNumbers.set(call, number);
      this.#steadyNames.set(name, `output-${number}`);
    }
    return this.#withSteadyNames(text);
  }

  #withSteadyNames(text: string): string {
    return this.#steadyNames.size === 0 ? text : text.replace(LONG_WORD, (word) => this.#steadyNames.get(word) ?? word);
  }
}

/** Claude Code appends these to some results. One that is the whole result, as for an empty file, stays. */
function withoutSystemReminders(result: string): string {
  let text = result;
  while (text.trimEnd().endsWith("</system-reminder>")) {
    const before = text.slice(0, Math.max(0, text.lastIndexOf("<system-reminder>"))).trimEnd();
    if (before === "") break;
    text = before;
  }
  return text;
}
