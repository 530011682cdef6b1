import { PHRASES } from "../run/phrases.ts";
import type { Language } from "../verdict.ts";
import { REMINDER_PREFIX } from "../wording/reminder.ts";

const SEPARATOR = "\n\n";

/** Whether a saved message is one of the guard's own, and so neither a person's message nor evidence. */
export function isReminder(text: string): boolean {
  return text.trimStart().startsWith(REMINDER_PREFIX);
}

/** For hosts where a reminder can only travel at the end of another message. */
export function appendReminder(text: string, message: string): string {
  return text + SEPARATOR + message;
}

/** Undoes `appendReminder`. A reminder is one line, so text that only mentions one stays whole. */
export function splitReminder(text: string): { text: string; reminder?: string } {
  const lastLine = text.lastIndexOf("\n") + 1;
  const start = lastLine - SEPARATOR.length;
  if (start < 0 || !text.startsWith(SEPARATOR + REMINDER_PREFIX, start)) return { text };
  return { text: text.slice(0, start), reminder: text.slice(lastLine) };
}

/** For hosts that need a message to go on after the decision `allow`. */
export function resumeMessage(language: Language = "en"): string {
  return REMINDER_PREFIX + PHRASES[language].allow;
}

/** For hosts that cannot add a user message after the decision `guide`. */
export function guidanceMessage(text: string, language: Language = "en"): string {
  return REMINDER_PREFIX + PHRASES[language].guide + text.replace(/\s+/g, " ");
}
