import type { PendingCall } from "@unloop/core";
import type { Entry } from "@unloop/core/adapter";
import { type Line, meaningOf, textOf } from "./lines.ts";
import { CUT_NOTICE } from "./marks.ts";
import { Noise } from "./noise.ts";

/** A response has the line that it ends with, which names its model and usage. */
export type LineEntry = Entry & { line?: Line };

/** Turns one agent's lines into entries, for the plugin, the SDK's hooks and the scan alike. */
export class Translator {
  readonly noise = new Noise();
  /** Those of the latest response, by id. */
  readonly calls = new Map<unknown, PendingCall>();
  /** Each block of a response has a line of its own, and results can lie between them. */
  #responseId: unknown;
  /** Text and thinking wait for a call or the response's end, since the next line may say that they were cut. */
  #held: { blocks: Line[]; line: Line } | undefined;
  /** The latest response made calls, so the model has yet to answer. */
  #isMidTurn = false;
  #isJustCompacted = false;

  add(line: Line): LineEntry[] {
    const meaning = meaningOf(line);
    // A compaction has two lines: its boundary and its summary.
    if (!meaning || (meaning.type === "compaction" && this.#isJustCompacted)) return [];
    this.#isJustCompacted = meaning.type === "compaction";
    if (meaning.type === "responseBlocks") return this.#addResponse(meaning.id, meaning.blocks, line);
    if (meaning.type === "resultBlocks") return meaning.blocks.flatMap((block) => this.#resultOf(block, line));

    const { canBeAside, ...entry } = meaning;
    if (canBeAside && this.#isMidTurn) return [];
    if (entry.type === "compaction") this.noise.forgetReads();
    const endsTurn = entry.type === "user" || entry.type === "interrupt" || (entry.type === "mark" && entry.mark.last);
    if (endsTurn) this.#isMidTurn = false;
    return [...this.endStep(), entry];
  }

  /** Gives what is held back. The next response is a new one, whatever its id. */
  endStep(): LineEntry[] {
    this.#responseId = undefined;
    return this.#release();
  }

  #addResponse(id: unknown, blocks: Line[], line: Line): LineEntry[] {
    const isNew = id === undefined || id !== this.#responseId;
    const ended = isNew ? this.#release() : [];
    if (isNew) this.calls.clear();
    this.#responseId = id;
    this.#held = { blocks: [...(this.#held?.blocks ?? []), ...blocks], line };
    if (blocks.some(({ type }) => type === "tool_use")) ended.push(...this.#release());
    this.#isMidTurn = this.calls.size > 0;
    return ended;
  }

  #release(): LineEntry[] {
    if (!this.#held) return [];
    const { blocks, line } = this.#held;
    this.#held = undefined;
    const continues = this.calls.size > 0;
    const calls = blocks.filter(({ type }) => type === "tool_use").map((block) => this.#callOf(block));
    const text = textOf(blocks);
    const cutAt = this.calls.size > 0 ? -1 : text.indexOf(CUT_NOTICE);
    if (cutAt >= 0) return [{ type: "delta", channel: "text", text: text.slice(0, cutAt) }, { type: "retry" }];
    const reasoning = textOf(blocks, "thinking");
    return [{ type: "response", text, reasoning, calls, continues, time: timeOf(line), line }];
  }

  #callOf({ id, name, input }: Line): { id: unknown; tool: string; input: unknown } {
    const tool = typeof name === "string" ? name : "";
    const call = { tool, input: this.noise.cleanInput(tool, input) };
    this.calls.set(id, call);
    return { id, ...call };
  }

  #resultOf({ tool_use_id: id, content, is_error: isError }: Line, line: Line): LineEntry[] {
    const call = this.calls.get(id);
    const output = call && this.noise.cleanOutput(call, content);
    return call ? [{ type: "result", id, output, isError: isError === true, time: timeOf(line) }] : [];
  }
}

function timeOf({ timestamp }: Line): number | undefined {
  return typeof timestamp === "string" ? Date.parse(timestamp) : undefined;
}
