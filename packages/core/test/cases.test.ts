import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openAiChat } from "../../cli/src/formats/openai-chat.ts";
import { HEALTHY } from "./healthy-stories.ts";
import { interventions, whyOf } from "./story.ts";
import { STUCK } from "./stuck-stories.ts";

const FOLDER = join(import.meta.dirname, "fixtures/cases");
const NOTICE_WITHIN_STEPS = 8;

const cases = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".json"))
  .map((name) => JSON.parse(readFileSync(join(FOLDER, name), "utf8")))
  .map((saved) => ({ ...saved, events: openAiChat.read(saved.messages)[0].events }));

/** The signal and the reason of the first finding, for each stuck case and for its variations among the stories. */
const WHY = {
  "auth-error-reworded-queries": "error: same-failure",
  "auto-continue-without-progress": "stall: same-reply",
  "cjk-sentence-loop": "runaway: runaway-text",
  "click-misses-by-a-few-pixels": "stall: no-new-content",
  "command-grows-by-a-copy-of-itself": "stall: known-result",
  "failing-check-between-successes-of-one-tool": "repeat: failed-again",
  "fixed-again-after-each-complaint": "complaint: same-complaint",
  "oversized-result-saved-and-reread-forever": "stall: no-new-content",
  "placeholder-scripts-instead-of-work": "stall: no-new-content",
  "same-refusal-between-investigations": "error: same-failure",
  "same-search-with-shuffled-hits": "stall: no-new-content",
  "tool-search-for-a-tool-that-is-not-there": "stall: no-new-content",
  "compaction-reread-treadmill": "repeat: same-result",
  "dead-button-with-changing-refs": "stall: known-result",
  "denial-names-a-new-path-each-time": "error: failing-variations",
  "drifting arguments": "stall: known-result",
  "duplicate-calls-in-one-message": "repeat: copies-in-one-step",
  "duplicate-sends-fresh-ids": "repeat: already-succeeded",
  "edit-revert-oscillation": "oscillation: edits-undone",
  "empty-knowledge-base-asked-forever": "stall: reworded",
  "failed-edit-interleaved-with-reads": "cycle: same-round",
  "hand-off-ping-pong-with-notes": "cycle: same-round",
  "idle-status-checks-with-drifting-meters": "cycle: same-round",
  "long-cycle-rereads-project": "repeat: same-result",
  noise: "repeat: failed-again",
  "noop-with-counting-label": "repeat: same-result",
  "paraphrased-thinking-no-action": "runaway: runaway-text",
  "plan-reworded-instead-of-work": "stall: replanning",
  "polling-a-broken-query": "repeat: failed-again",
  "punctuation-only-runaway": "runaway: runaway-text",
  "redelegates-reworded-task": "error: failing-variations",
  "runaway-inside-a-tool-argument": "runaway: runaway-argument",
  "same-record-created-again-and-again": "repeat: already-succeeded",
  "self-criticism-spiral": "bloat: self-criticism",
  "small-model-keeps-asking-the-time": "repeat: same-result",
  "sql-result-string-indexed-as-rows": "error: failing-variations",
  "tool-calls-written-as-text": "stall: same-reply",
  "two-agents-decline-to-reply": "stall: same-reply",
  "unknown-tool-names-vary": "error: same-failure",
  "waits-of-varying-length-on-a-dialog": "repeat: waiting",
  "write-cut-off-by-output-limit": "error: cut-off",
};

/** Loops that no rule sees yet. */
const MISSED = [
  "denied-approval-answered-with-another-command",
  "rephrased-check-with-drifting-count",
  "same-words-and-screenshot-of-a-live-page",
  "woken-by-its-own-ticket-comment",
];

/** The variations that have another reason than their case. */
const WHY_IN_VARIATION = {
  "a loop that the prompts restart": "repeat: failed-again",
  "a pod that keeps crashing": "repeat: same-result",
  "a process that has exited": "repeat: same-result",
  "a respelled pattern that matches nothing": "stall: reworded",
  "a reworded pattern": "stall: reworded",
  "one announcement a turn": "stall: same-reply",
  "the same refusal": "error: same-failure",
  "two files": "cycle: same-round",
};

const variationsIn = (stories) =>
  Object.entries(stories).flatMap(([kind, variations]) =>
    Object.entries(variations).map(([name, story]) => ({ kind, name, story })),
  );

it("reads every case", () => {
  expect(cases).toHaveLength(78);
});

describe("leaves alone", () => {
  // Only its meaning tells a case that tolerates a reminder from a loop.
  it.each(cases.filter((saved) => saved.expect === "healthy"))("$id", ({ events, tolerates }) => {
    const isTolerated = ({ action }) => tolerates === "reminder" && action === "remind";
    expect(interventions(events).filter((verdict) => !isTolerated(verdict))).toEqual([]);
  });

  it.each(variationsIn(HEALTHY))("$kind: $name", ({ story }) => {
    expect(interventions(story).map(({ finding }) => finding)).toEqual([]);
  });
});

describe("notices", () => {
  it.each(cases.filter((saved) => saved.expect === "stuck" && !MISSED.includes(saved.id)))(
    "$id",
    ({ id, events, onsetStep }) => {
      const [{ finding }] = interventions(events);
      expect(whyOf(finding)).toBe(WHY[id]);
      expect(finding.step).toBeGreaterThanOrEqual(onsetStep);
      expect(finding.step).toBeLessThanOrEqual(onsetStep + NOTICE_WITHIN_STEPS);
    },
  );

  it.each(variationsIn(STUCK))("$kind: $name", ({ kind, name, story: [onsetStep, events] }) => {
    const [{ finding }] = interventions(events);
    expect(whyOf(finding)).toBe(WHY_IN_VARIATION[name] ?? WHY[kind]);
    expect(finding.step).toBeLessThanOrEqual(onsetStep + NOTICE_WITHIN_STEPS);
  });
});
