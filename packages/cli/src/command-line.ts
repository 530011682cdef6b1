import { parseArgs } from "node:util";
import { parseOptions } from "@unloop/core";
import { parseSettings } from "@unloop/core/adapter";
import parseDuration from "parse-duration";
import { asEntry } from "./formats/entry.ts";
import { describeFailure } from "./input/input-error.ts";
import { readSettings } from "./input/read-settings.ts";
import { parsePrices } from "./scan/own-prices.ts";
import { replayable, type Settings } from "./scan/settings.ts";

const FLAGS = {
  show: { type: "string" },
  all: { type: "boolean" },
  json: { type: "boolean" },
  html: { type: "string" },
  redact: { type: "boolean" },
  since: { type: "string" },
  project: { type: "string" },
  thresholds: { type: "string" },
  "stop-at": { type: "string" },
  include: { type: "string", multiple: true },
  exclude: { type: "string", multiple: true },
  config: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** `parseOptions` takes `stop-at` for `stopAt`, and a list as text with commas. */
const TUNING_FLAGS = ["thresholds", "stop-at", "include", "exclude"] as const;

export interface ScanCommand {
  type: "scan";
  paths: string[];
  /** From `--config` and the flags. They win over those of a host. */
  settings: Settings;
  show: string | undefined;
  all: boolean;
  json: boolean;
  /** The file to write the report to. */
  html: string | undefined;
  redact: boolean;
  /** In milliseconds since 1970. */
  since: number | undefined;
  project: string | undefined;
}

export type Command = ScanCommand | { type: "help" } | { type: "version" } | { type: "misuse"; problems: string[] };

export async function parseCommandLine(args: string[]): Promise<Command> {
  let parsed: ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>>;
  try {
    parsed = parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    // For an unknown option, Node goes on to explain "--", which is seldom what was meant.
    const cause = (error as Error).message.replace(/\. To specify a positional.*/s, "");
    return { type: "misuse", problems: [`${cause}; see unloop --help`] };
  }
  const { values: flags, positionals } = parsed;
  const [name, ...paths] = positionals;
  if (flags.help || name === "help") return { type: "help" };
  if (flags.version) return { type: "version" };
  if (name !== "scan") {
    const cause = name === undefined ? "no command given" : `"${name}" is not a command`;
    return { type: "misuse", problems: [`${cause}; run unloop scan [paths...], or see unloop --help`] };
  }

  const config = await readConfig(flags.config, flags.redact ? "--config" : flags.config);
  const layers = [
    config,
    ...TUNING_FLAGS.map((flag) => parseOptions({ [flag]: flags[flag]?.toString() }, `--${flag}`)),
  ];
  const problems = layers.flatMap((layer) => layer.problems);
  const since = flags.since === undefined ? undefined : parseSince(flags.since, Date.now());
  if (Number.isNaN(since)) {
    problems.push(`--since must be a period such as 12h, 7d or 2w, or a date such as 2026-01-31; got "${flags.since}"`);
  }
  if (flags.project?.trim() === "") problems.push("--project is empty");
  // Otherwise `--html *.jsonl`, with the report's name forgotten, would write over a transcript.
  if (flags.html !== undefined && !/\.html?$/i.test(flags.html)) {
    problems.push(`--html must name a file that ends in .html; got "${flags.html}"`);
  }
  if (problems.length > 0) return { type: "misuse", problems };
  const options = Object.assign({}, ...layers.map((layer) => layer.options));
  const { all = false, json = false, redact = false, html } = flags;
  const [show, project] = [flags.show?.trim(), flags.project?.trim()];
  return {
    type: "scan",
    paths,
    settings: { options, prices: config.prices },
    show,
    all,
    json,
    html,
    redact,
    since,
    project,
  };
}

/** The time that a period or a date stands for, or `NaN`. A date without a zone is local. */
function parseSince(typed: string, now: number): number {
  const text = typed.trim();
  if (/^\d{4}-\d\d-\d\d/.test(text)) return Date.parse(text.length === 10 ? `${text}T00:00` : text.toUpperCase());
  // The library would read a bare number as milliseconds, "1M" as a minute, and pass over words that it does not know.
  const parts = text.match(/\d+(?:\.\d+)?\s*[a-z]+\s*/gi) ?? [];
  const periods = parts.map((part) => (/\d\s*M\s*$/.test(part) ? null : parseDuration(part)) ?? Number.NaN);
  const isPeriod = parts.length > 0 && parts.join("") === text;
  return isPeriod ? new Date(now - periods.reduce((sum, period) => sum + period)).getTime() : Number.NaN;
}

async function readConfig(path: string | undefined, label = ""): Promise<Settings & { problems: string[] }> {
  if (path === undefined) return { options: {}, prices: {}, problems: [] };
  try {
    const saved = await readSettings(path);
    const parsed = parseSettings<{ notify: string }>(saved, label, { own: { notify: "text" } });
    const { prices, problems } = parsePrices(asEntry(saved).prices, label);
    return { options: replayable(parsed.options), prices, problems: [...parsed.problems, ...problems] };
  } catch (error) {
    return { options: {}, prices: {}, problems: [describeFailure(label, error)] };
  }
}
