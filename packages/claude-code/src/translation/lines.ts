import type { Entry } from "@unloop/core/adapter";
import { MARK_ROW, readMark } from "./marks.ts";

/** A line of a transcript or of `stream-json`, or a live row in the same shape. None of its fields can be trusted. */
export type Line = Record<string, unknown>;

/** What a line means by itself. Calls and results depend on the lines before them, so they are left as blocks. */
export type Meaning =
  | { type: "responseBlocks"; id: unknown; blocks: Line[] }
  | { type: "resultBlocks"; blocks: Line[] }
  /** `canBeAside`: an automated text that also comes between two steps, such as a notification or a skill's. */
  | (Entry & { canBeAside?: boolean });

/** Senders that are programs. Any other is taken for a person, whose message can only make the guard more patient. */
const AUTOMATED_ORIGINS: unknown[] = [
  "task-notification",
  "scheduled-trigger",
  "peer",
  "peer-send-message",
  "observer",
  "observer-activity",
  "plugin",
];

/** Older versions record no origin. */
const AUTOMATED_TEXT = /^(<task-notification>|Stop hook feedback:)/;
/** What a slash command or a `!` command printed. The command itself has a line before it. */
const COMMAND_OUTPUT = /^<(local-command-(stdout|stderr|caveat)|bash-(stdout|stderr))>/;
const COMMAND = /^<(command-name|command-message|bash-input)>/;
const OWN_COMMAND = /^<command-name>\/unloop<.*<command-args>(.*)<\/command-args>/s;

export function meaningOf(line: Line): Meaning | undefined {
  const { id, model, content } = Object(line.message);
  // Claude Code saves its own notices, such as an API error, as replies from this model.
  if (model === "<synthetic>") return undefined;
  if (line.type === "assistant") return { type: "responseBlocks", id, blocks: blocksOf(content) };
  if (line.type === "attachment") return meaningOfAttachment(Object(line.attachment));
  if (line.subtype === "compact_boundary" || line.isCompactSummary === true) return { type: "compaction" };
  const { name, data } = Object(line.pluginRow);
  if (name === MARK_ROW) return readMark(data);
  if (line.type !== "user") return undefined;
  const results = blocksOf(content).filter(({ type }) => type === "tool_result");
  return results.length > 0 ? { type: "resultBlocks", blocks: results } : promptOf(textOf(blocksOf(content)), line);
}

function meaningOfAttachment(attachment: Line): Meaning | undefined {
  const { type, prompt, plugin, content } = attachment;
  if (type === "queued_command") return promptOf(textOf(blocksOf(prompt)), attachment);
  const isFromHook = type === "hook_additional_context" && [content].flat().find(isText)?.startsWith("[unloop]");
  return isFromHook || (type === "plugin_note" && plugin === "unloop") ? { type: "note" } : undefined;
}

function promptOf(text: string, { type, origin, isMeta, isSynthetic, commandMode }: Line): Meaning | undefined {
  if (COMMAND_OUTPUT.test(text)) return undefined;
  if (text.startsWith("[Request interrupted by user")) return { type: "interrupt" };
  // Unlike other commands, `/unloop` leaves the evidence and a stop as they are, since it is about them.
  const [, args] = OWN_COMMAND.exec(text) ?? [];
  if (args !== undefined && subcommandOf(args) === "off") return { type: "pause" };
  if (args !== undefined) return subcommandOf(args) === "on" ? { type: "resume" } : undefined;
  const sender = Object(origin).kind ?? commandMode;
  // A parent's message to its subagent is hidden from the screen, but the parent is that agent's person.
  const isHidden = (isMeta === true || isSynthetic === true) && sender !== "coordinator" && sender !== "channel";
  const isFromProgram = AUTOMATED_ORIGINS.includes(sender) || AUTOMATED_TEXT.test(text);
  const automated = isHidden || isFromProgram;
  const canBeAside = automated && (type === "queued_command" || !isFromProgram);
  return { type: "user", text: COMMAND.test(text) ? undefined : text, automated, canBeAside };
}

/** What follows `/unloop`, without case, spaces and hyphens: "Not a loop" is "notaloop". */
export function subcommandOf(args: string): string {
  return args.toLowerCase().replace(/[\s-]/g, "");
}

/** A message's content is a list of blocks, or a string that stands for one text block. */
export function blocksOf(content: unknown): Line[] {
  if (isText(content)) return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.map(Object) : [];
}

export function textOf(blocks: Line[], field = "text"): string {
  return blocks
    .map((block) => block[field])
    .filter(isText)
    .join("\n");
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}
