import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import OpenAI from "openai";
import * as v from "valibot";
import { type Model, savingModel } from "./model.ts";

export interface LiveSetup {
  model: Model;
  modelName: string;
  /** The folder for results. */
  out: string;
  /** Which of the tasks or stories to use. Words are chosen on `tuning`, and reported on `set-aside`. */
  set: "tuning" | "set-aside";
  /** A folder of real runs, if one was named. */
  runs: string | undefined;
}

const FLAGS = `[--set set-aside|tuning] [--out live-results] [--request '{"temperature":0}']`;
const HELP = "Set OPENAI_MODEL, and OPENAI_API_KEY or OPENAI_BASE_URL. Run the same command again to resume.";
const REQUEST = `--request must be a JSON object of fields for each request, such as '{"temperature":0}'`;
const variable = v.optional(v.pipe(v.string(), v.trim()), "");

const Setup = v.pipe(
  v.object({
    set: v.picklist(["set-aside", "tuning"], "--set must be set-aside or tuning"),
    out: v.string(),
    request: v.pipe(v.string(), v.parseJson(undefined, REQUEST), v.looseObject({}, REQUEST)),
    OPENAI_MODEL: v.pipe(variable, v.nonEmpty("OPENAI_MODEL is not set")),
    OPENAI_API_KEY: variable,
    OPENAI_BASE_URL: variable,
  }),
  v.check(
    (setup) => Boolean(setup.OPENAI_API_KEY || setup.OPENAI_BASE_URL),
    "neither OPENAI_API_KEY nor OPENAI_BASE_URL is set",
  ),
);

/** Runs a benchmark on any OpenAI-compatible endpoint. Bad usage, or an endpoint that fails, gives exit code 2. */
export async function withLiveModel(
  { script, takesRuns = false }: { script: string; takesRuns?: boolean },
  benchmark: (setup: LiveSetup) => Promise<void>,
): Promise<void> {
  const usage = `usage: npm run ${script} -- ${FLAGS}${takesRuns ? " [folder of runs]" : ""}\n${HELP}`;
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: takesRuns,
      options: {
        set: { type: "string", default: "set-aside" },
        out: { type: "string", default: "live-results" },
        request: { type: "string", default: '{"temperature":0}' },
        help: { type: "boolean" },
      },
    });
    if (values.help) return console.log(usage);
    const setup = v.parse(Setup, { ...process.env, ...values });
    // npm runs a script from the project's root, wherever it was typed.
    const typedIn = process.env.INIT_CWD ?? ".";
    const out = resolve(typedIn, setup.out);
    const model = savingModel({
      // A local server needs no key, but the client insists on one.
      client: new OpenAI({ apiKey: setup.OPENAI_API_KEY || "none", baseURL: setup.OPENAI_BASE_URL || undefined }),
      fields: { model: setup.OPENAI_MODEL, ...setup.request },
      folder: join(out, "replies"),
    });
    const runs = positionals[0] && resolve(typedIn, positionals[0]);
    await benchmark({ model, modelName: setup.OPENAI_MODEL, out, set: setup.set, runs });
  } catch (error) {
    console.error(
      `${error instanceof OpenAI.APIError ? "the endpoint failed: " : ""}${(error as Error).message}\n\n${usage}`,
    );
    process.exitCode = 2;
  }
}
