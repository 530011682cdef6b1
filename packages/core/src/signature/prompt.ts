import { ASKS_FOR_REPETITION, NUDGE, NUMBER_WORDS } from "./message-vocabulary.ts";

const READ_PROMPT_CHARS = 2000;

/** 200 for "write it 200 times", and 0 for a prompt that asks for no repetition. */
export function repetitionsAskedFor(prompt: string): number {
  const [, english, chinese] = ASKS_FOR_REPETITION.exec(prompt.slice(0, READ_PROMPT_CHARS)) ?? [];
  const amount = (english ?? chinese ?? "0").toLowerCase();
  return NUMBER_WORDS[amount] ?? Number(amount);
}

/** A longer message has more to say than "go on", such as the checks of a scheduled job. */
const MAX_NUDGE_CHARS = 200;

/** Whether a message only sends the agent back to the task that it already has. */
export function isNudge(message: string): boolean {
  return message.length <= MAX_NUDGE_CHARS && NUDGE.test(message.trim());
}
