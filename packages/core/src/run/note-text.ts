import type { Language, StuckReport } from "../verdict.ts";
import { toolExcerpt } from "../wording/call-excerpts.ts";
import { REMINDER_PREFIX } from "../wording/reminder.ts";
import { PHRASES } from "./phrases.ts";

const SEPARATOR = "\n\n";

/** Whether a saved message is one of the guard's own, and so neither a person's message nor evidence. */
export function isNote(text: string): boolean {
  return text.trimStart().startsWith(REMINDER_PREFIX);
}

/** A result's text with a note at its end. Later requests must repeat it to the byte, so this never changes. */
export function appendNote(text: string, note: string): string {
  return text + SEPARATOR + note;
}

/** Undoes `appendNote`. A note is one line, so text that only mentions one stays whole. */
export function withoutNote(text: string): string {
  const start = text.lastIndexOf("\n") + 1 - SEPARATOR.length;
  return start >= 0 && text.startsWith(SEPARATOR + REMINDER_PREFIX, start) ? text.slice(0, start) : text;
}

/** After the decision `allow`, for a model that has no results to go on from. */
export function resumeMessage(language: Language = "en"): string {
  return REMINDER_PREFIX + PHRASES[language].allow;
}

/** After the decision `guide`, where a person's words ride in a result and need to say whose they are. */
export function guidanceMessage(text: string, language: Language = "en"): string {
  return REMINDER_PREFIX + PHRASES[language].guide + text.replace(/\s+/g, " ");
}

export function takeOverMessage(language: Language = "en"): string {
  return REMINDER_PREFIX + PHRASES[language].takeOver;
}

/** Like any note it quotes no argument or result, since its mark may be shown to a browser. */
export function subagentMessage(tool: string, { difficulty }: StuckReport, language: Language = "en"): string {
  return REMINDER_PREFIX + PHRASES[language].subagent(toolExcerpt(tool)) + difficulty;
}
