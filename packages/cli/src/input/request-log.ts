import { isDeepStrictEqual } from "node:util";
import type { SavedEvent, SavedStep } from "../formats/format.ts";
import { MESSAGE_FORMATS } from "../formats/index.ts";
import type { SavedRun } from "./read-runs.ts";

/** A server's log mixes the requests of the conversations that it has under way. */
const OPEN_CONVERSATIONS = 200;

type Turn = SavedStep | Extract<SavedEvent, { type: "user" }>;

interface Conversation {
  latest: SavedRun;
  turns: Turn[];
  steps: number;
  /** It began with a request that had no response yet, or it has been seen to grow. */
  isOfRequests: boolean;
}

/**
 * In a log of requests, each holds the conversation so far, which is one step more than the request before it held.
 * This yields only the last request of each conversation, and any other run as it is.
 */
export async function* withoutEarlierRequests(runs: AsyncIterable<SavedRun>): AsyncGenerator<SavedRun> {
  const open: Conversation[] = [];
  let isLog = false;
  try {
    for await (const run of runs) {
      // A program's own files say themselves where each run begins.
      if (!MESSAGE_FORMATS.some(({ name }) => name === run.format)) {
        for (const { latest } of open.splice(0)) yield latest;
        yield run;
        continue;
      }
      const turns = run.events.filter((event) => event.type === "step" || event.type === "user");
      const steps = turns.filter(({ type }) => type === "step").length;
      const next = { latest: run, turns, steps, isOfRequests: steps === 0 };
      const earlier =
        open.findLast((each) => each.steps === steps - 1 && isStartOf(next, each)) ??
        // A request that failed is sent again.
        open.findLast((each) => each.isOfRequests && steps > 0 && each.steps === steps && isStartOf(next, each));
      if (earlier) {
        keepRequests(earlier, next);
        open.splice(open.indexOf(earlier), 1);
        next.isOfRequests = true;
      }
      open.push(next);
      isLog ||= next.isOfRequests;
      while (open.length > (isLog ? OPEN_CONVERSATIONS : 1)) yield (open.shift() as Conversation).latest;
    }
  } finally {
    // The runs before a line that cannot be read are still scanned.
    for (const { latest } of open) yield latest;
  }
}

function isStartOf(later: Conversation, earlier: Conversation): boolean {
  // Runs with different ids are different runs, but each request may have an id of its own.
  if (earlier.latest.id !== later.latest.id && !earlier.isOfRequests) return false;
  return earlier.turns.every((turn, index) => isDeepStrictEqual(gistOf(turn), gistOf(later.turns[index])));
}

/** Results are left out, because a later request may have cleared them, or be the first to hold them. */
function gistOf(turn: Turn | undefined): unknown {
  return turn?.type === "step" ? [turn.text, turn.calls.map(({ tool, input }) => [tool, input])] : turn?.text;
}

/** A response's usage is logged once, with the request that it answered. */
function keepRequests(earlier: Conversation, later: Conversation): void {
  earlier.turns.forEach((turn, index) => {
    const same = later.turns[index];
    if (turn.type !== "step" || same?.type !== "step" || turn.tokenCounts?.input === undefined) return;
    const { model, tokens, tokenCounts } = turn;
    Object.assign(same, { model, tokens, tokenCounts });
  });
}
