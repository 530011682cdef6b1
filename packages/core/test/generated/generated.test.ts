import { describe, expect, it } from "vitest";
import { interventions, ladder, step, stopStep, times } from "../story.ts";
import { AWKWARD_WORK } from "./awkward-work.ts";
import { EVERYDAY_WORK, ONLY_BY_MEANING } from "./everyday-work.ts";
import { HIDDEN_LOOPS } from "./hidden-loops.ts";
import { renamed } from "./story.ts";

/** Their first job, or a long plateau, looks like a loop for a while. */
const MAY_BE_REMINDED = ["pollJobsUnknownWord", "tddPlateau3to6", "tddPlateau3to12"];

describe("everyday work", () => {
  it.each(Object.entries(EVERYDAY_WORK).filter(([name]) => !ONLY_BY_MEANING.has(name)))("%s", (name, generate) => {
    const isTolerated = (verdict) => MAY_BE_REMINDED.includes(name) && verdict.startsWith("remind");
    expect(ladder(generate(0)).filter((verdict) => !isTolerated(verdict))).toEqual([]);
  });

  it.each([...ONLY_BY_MEANING])("%s gets a suspected stop at most", (name) => {
    const certainties = interventions(EVERYDAY_WORK[name](0)).map(({ finding }) => finding.certainty);
    expect(certainties).not.toContain("proven");
  });
});

describe("awkward work", () => {
  it.each(Object.entries(AWKWARD_WORK))("%s is not stopped", (_, generate) => {
    expect(times(2, (seed) => stopStep(generate(seed)))).toEqual([undefined, undefined]);
  });

  it.each(
    `hourlyWatermark backwardsBackfill epochWatermark bytesPastEpoch clockCountdown structuredProgress writeNamedPoll
    supervisor supervisorWithNumbers heartbeatWithMissingFile heartbeatOfDownService newTasksSameFailure flakyLongMails
    flakyTwoTools failingCountdown numberedQuestions epochsInLog lastId oneTestAfterAnother tokenRefresh
    refactorBesideOldError refactorBySed logPosition failuresRetriedInLaterPasses`.split(/\s+/),
  )("%s is not even reminded", (name) => {
    expect(ladder(AWKWARD_WORK[name](0))).toEqual([]);
  });

  it("a job is not told the same at each of its stages", () => {
    // Its second stage is over by step 19.
    expect(interventions(AWKWARD_WORK.longStages(0)).filter(({ finding }) => finding.step > 19)).toEqual([]);
  });
});

describe("a hidden loop", () => {
  it("one call with two failures in turn is not said to be different calls", () => {
    const failure = (index) => (index % 2 ? "Error: disk full" : `Error: bad value at line ${7 * index}`);
    const verdicts = interventions(times(10, (index) => step("load", { id: 1 }, failure(index), true)));
    expect(verdicts).not.toEqual([]);
    expect(verdicts.map(({ finding }) => finding.reason)).not.toContain("same-failure");
  });

  it.each(Object.entries(HIDDEN_LOOPS))("%s", (name, [due, generate]) => {
    // Only its name tells a hand-off from the last call of a scheduled check.
    const runs = name === "passedBackAsMessages" ? [generate(1)] : [generate(1), renamed(generate(1), "t")];
    for (const verdicts of runs.map((events) => interventions(events))) {
      if (due === "stop") expect(verdicts.at(-1).action).toBe("stop");
      else expect(verdicts[0].finding.step).toBeLessThanOrEqual(due);
    }
  });
});
