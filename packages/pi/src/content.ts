import type { ToolCall, Usage } from "@unloop/core";

/** The fields of Pi's content blocks that matter here. A saved file may lack any of them. */
interface Block {
  type?: string;
  text?: string;
  thinking?: string;
  id?: string;
  name?: string;
  arguments?: unknown;
  status?: string;
}

function blocksOf(content: unknown): Block[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.filter((block) => typeof block === "object" && block !== null) : [];
}

export function isComplete({ stopReason }: { stopReason?: unknown }): boolean {
  return stopReason !== "aborted" && stopReason !== "error";
}

export function callsOf(content: unknown): { id: unknown; tool: string; input: unknown }[] {
  return blocksOf(content).flatMap((block) => (block.type === "toolCall" ? { id: block.id, ...callIn(block) } : []));
}

function callIn({ name, arguments: input }: Block): { tool: string; input: unknown } {
  return { tool: typeof name === "string" ? name : "", input };
}

/** Joined as the deltas of a stream are, with nothing between blocks. */
export function textOf(content: unknown, type: "text" | "thinking" = "text"): string {
  return blocksOf(content)
    .map((block) => (block.type === type && typeof block[type] === "string" ? block[type] : ""))
    .join("");
}

/** A tool's result: its text as the model reads it or, when there are images, its blocks. */
export function outputOf(content: unknown): string | Block[] {
  const blocks = blocksOf(content);
  const isText = blocks.every((block) => block.type === "text" && typeof block.text === "string");
  return isText ? blocks.map((block) => block.text).join("\n") : blocks;
}

/** The calls that a code mode script made. Pi records whether each succeeded, and not what it returned. */
export function nestedCallsOf(record: unknown): ToolCall[] {
  return blocksOf(Object(record).calls).map((made) => ({
    ...callIn(made),
    output: made.status === "unfinished" ? undefined : null,
    isError: made.status === "error",
  }));
}

/** The sum of Pi's records of what requests spent. */
export function usageOf(records: unknown[]): Usage | undefined {
  const usages = records.flatMap((usage) => (typeof usage === "object" && usage !== null ? [Object(usage)] : []));
  if (usages.length === 0) return undefined;
  return {
    tokens: sumOf(usages.flatMap(({ input, cacheRead, cacheWrite, output }) => [input, cacheRead, cacheWrite, output])),
    cost: sumOf(usages.map(({ cost }) => cost?.total ?? cost)),
  };
}

/** The subagent tool in Pi's own examples, which many have copied, gives its usage only among its details. */
export function subagentUsageOf({ usage, details }: { usage?: unknown; details?: unknown }): Usage | undefined {
  return usageOf([usage]) ?? usageOf([Object(details).results].flat().map((result) => result?.usage));
}

function sumOf(values: unknown[]): number {
  return values.filter((value) => typeof value === "number").reduce((sum, value) => sum + value, 0);
}
