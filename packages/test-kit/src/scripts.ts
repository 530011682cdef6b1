import type { Reply } from "./reply.ts";
import type { Script } from "./script.ts";
import { asksForLastAnswer } from "./wire.ts";

export const ANSWER = "Here is the answer.";
export const LAST_ANSWER = "This is as far as I got.";

/** What the judge may answer: the run should go on, or it should not. */
export const YES: Reply = { text: "yes" };
export const NO: Reply = { text: "no" };

export const lookup = (query: string): Reply => ({ calls: [{ tool: "lookup", input: { query } }] });
export const refund = (order: string): Reply => ({ calls: [{ tool: "refund", input: { order } }] });
export const shell = (command: string): Reply => ({ calls: [{ tool: "shell", input: { command } }] });

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A model that gives these replies in order and then answers. Asked for its last answer, it gives that. */
export function replies(list: Reply[]): Script["model"] {
  return (request, index) => (asksForLastAnswer(request) ? { text: LAST_ANSWER } : (list[index] ?? { text: ANSWER }));
}

/** Prose that goes round in circles. */
export const RUNAWAY_TEXT = "I will check the settings once more before I change anything at all. ".repeat(150);

const FAULTS = ["a mistake", "an oversight", "a blunder", "a failure", "an embarrassment", "a disgrace"];
const APOLOGIES = ["I am sorry", "I apologize", "Forgive me", "My apologies", "This is my fault"];

/** A response that only blames itself. */
export const SELF_BLAME_TEXT = times(24, (index) => `${APOLOGIES[index % 5]}, that was ${FAULTS[index % 6]}.`).join(
  " ",
);
