import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openAiChat } from "../../cli/src/formats/openai-chat.ts";
import { HEALTHY } from "./healthy-stories.ts";
import { interventions } from "./story.ts";
import { STUCK } from "./stuck-stories.ts";

const FOLDER = join(import.meta.dirname, "fixtures/cases");
const NOTICE_WITHIN_STEPS = 8;

const cases = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".json"))
  .map((name) => JSON.parse(readFileSync(join(FOLDER, name), "utf8")))
  .map((saved) => ({ ...saved, events: openAiChat.read(saved.messages)[0].events }));

const flatten = (stories) =>
  Object.entries(stories).flatMap(([kind, variations]) =>
    Object.entries(variations).map(([name, events]) => ({ kind, name, events })),
  );

it("has variations of every case", () => {
  const varied = (saved) => saved.id in (saved.expect === "healthy" ? HEALTHY : STUCK);
  expect(cases).toHaveLength(34);
  expect(cases.filter((saved) => !varied(saved)).map(({ id }) => id)).toEqual([]);
});

describe("leaves alone", () => {
  it.each(cases.filter((saved) => saved.expect === "healthy"))("$id", ({ events }) => {
    expect(interventions(events)).toEqual([]);
  });

  it.each(flatten(HEALTHY))("$kind: $name", ({ events }) => {
    expect(interventions(events).map(({ finding }) => finding)).toEqual([]);
  });
});

describe("notices", () => {
  it.each(cases.filter((saved) => saved.expect === "stuck"))("$id", ({ events, onsetStep }) => {
    const first = interventions(events)[0]?.finding.step;
    expect(first).toBeGreaterThanOrEqual(onsetStep);
    expect(first).toBeLessThanOrEqual(onsetStep + NOTICE_WITHIN_STEPS);
  });

  it.each(flatten(STUCK))("$kind: $name", ({ events: [onsetStep, events] }) => {
    expect(interventions(events)[0]?.finding.step).toBeLessThanOrEqual(onsetStep + NOTICE_WITHIN_STEPS);
  });
});
