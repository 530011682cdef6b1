export const MASK = "***";

/** A value in quotes, also where JSON has escaped them. An excerpt may have lost the closing quote. */
export const QUOTED: string = String.raw`\\"(?:(?!\\")[^\n]){0,4096}(?:\\")?|"[^"\\]*(?:\\.[^"\\]*){0,4096}"?|'[^']*'?`;

export function maskInQuotesOf(value: string): string {
  const quote = /^(?:\\"|"|')/.exec(value)?.[0] ?? "";
  return quote + MASK + quote;
}
