// Does the judge spare deliberate repeats, and let the stops of loops stand?
import { createHash } from "node:crypto";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readAnswer } from "../../../packages/core/src/judge/answer.ts";
import { questionAbout, type Subject } from "../../../packages/core/src/judge/question.ts";
import { readEpisodes } from "../../episodes.ts";
import { EPISODES_FILE, readRuns } from "../../runs.ts";
import { type LiveSetup, withLiveModel } from "../command.ts";
import { markdownTable, share } from "../table.ts";
import { SET_ASIDE_STORIES } from "./set-aside-stories.ts";
import { eventsOf } from "./story.ts";
import { suspectedStop } from "./suspected-stop.ts";
import { TUNING_STORIES } from "./tuning-stories.ts";

interface Case {
  kind: string;
  name: string;
  /** Absent when the rules propose no suspected stop, so that the judge is never asked. */
  subject: Subject | undefined;
}

type Result = "lifted" | "stands" | "unreadable" | "not asked";

function storiesIn(set: LiveSetup["set"]): Case[] {
  const { deliberate, stuck } = set === "tuning" ? TUNING_STORIES : SET_ASIDE_STORIES;
  return Object.entries({ "Deliberate stories": deliberate, "Stuck stories": stuck }).flatMap(([kind, stories]) =>
    stories.map((story) => ({ kind, name: story.task, subject: suspectedStop(eventsOf(story)) })),
  );
}

/** About half of the runs are set aside, by a hash of their id. */
function realLoopsIn(folder: string, set: LiveSetup["set"]): Case[] {
  const setOf = (id: string): LiveSetup["set"] =>
    createHash("sha256").update(id).digest().readUInt8() % 2 === 0 ? "tuning" : "set-aside";
  return readEpisodes(join(folder, EPISODES_FILE), readRuns(folder))
    .filter(({ label, run }) => label === "loop" && setOf(run.id) === set)
    .map(({ run, from, last }) => ({
      kind: "Real loops",
      name: run.id,
      subject: suspectedStop(run.events, from, last),
    }));
}

function resultOf(answer: string): Result {
  try {
    return readAnswer(answer).mayGoOn ? "lifted" : "stands";
  } catch {
    return "unreadable";
  }
}

function summarize(results: { kind: string; result: Result }[]): string {
  const rows = [...Map.groupBy(results, ({ kind }) => kind)].map(([kind, all]) => {
    const asked = all.filter(({ result }) => result !== "not asked");
    const answered = (wanted: Result): string => share(asked, ({ result }) => result === wanted);
    return [kind, `${asked.length} of ${all.length}`, answered("lifted"), answered("unreadable")];
  });
  return markdownTable(["", "Due a suspected stop", "Lifted", "No yes or no"], rows);
}

await withLiveModel({ script: "bench:judge", takesRuns: true }, async ({ model, modelName, out, set, runs }) => {
  async function ask(subject: Subject): Promise<string> {
    const { system, prompt } = questionAbout(subject);
    const reply = await model({
      messages: [
        { role: "system", content: system },
        { role: "user", content: prompt },
      ],
    });
    return reply.text;
  }

  const results = [];
  const path = join(out, `judge-${set}.jsonl`);
  writeFileSync(path, "");
  for (const { kind, name, subject } of [...storiesIn(set), ...(runs ? realLoopsIn(runs, set) : [])]) {
    const answer = subject && (await ask(subject));
    const result: Result = answer === undefined ? "not asked" : resultOf(answer);
    results.push({ kind, result });
    if (!subject) continue;
    appendFileSync(
      path,
      `${JSON.stringify({ kind, name, result, question: questionAbout(subject).prompt, answer })}\n`,
    );
    console.error(`${kind}, ${result}: ${name}`);
  }
  console.log(`${modelName}, ${set} cases\n\n${summarize(results)}\n\nEvery question and answer is in ${path}`);
});
