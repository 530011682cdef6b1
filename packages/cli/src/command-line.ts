import { parseArgs } from "node:util";
import { type ConfigOptions, parseOptions } from "@unloop/core";
import { describeFailure } from "./input/input-error.ts";
import { readSettings } from "./input/read-settings.ts";

const FLAGS = {
  show: { type: "string" },
  all: { type: "boolean" },
  json: { type: "boolean" },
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
  options: ConfigOptions;
  show: string | undefined;
  all: boolean;
  json: boolean;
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

  const layers = [
    await readConfig(flags.config),
    ...TUNING_FLAGS.map((flag) => parseOptions({ [flag]: flags[flag]?.toString() }, `--${flag}`)),
  ];
  const problems = layers.flatMap((layer) => layer.problems);
  if (problems.length > 0) return { type: "misuse", problems };
  const options = Object.assign({}, ...layers.map((layer) => layer.options));
  return { type: "scan", paths, options, show: flags.show?.trim(), all: !!flags.all, json: !!flags.json };
}

async function readConfig(path: string | undefined): Promise<ReturnType<typeof parseOptions>> {
  if (path === undefined) return { options: {}, problems: [] };
  try {
    return parseOptions(await readSettings(path), path);
  } catch (error) {
    return { options: {}, problems: [describeFailure(path, error)] };
  }
}
