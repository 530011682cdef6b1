// Times `unloop scan` against only unzipping and parsing, and measures its memory on ten times the input.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withFolder } from "./command.ts";
import { race, report } from "./measure.ts";

const COPIES = 10;

const CLI = join(import.meta.dirname, "../packages/cli/dist/bin.js");

/** The quickest plain way that we know: each file whole, with no streaming and no checks. */
const UNZIP_AND_PARSE = `
  for (const file of process.argv.slice(1))
    for (const line of zlib.gunzipSync(fs.readFileSync(file)).toString().split("\\n")) if (line) JSON.parse(line);`;

const asModule = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`;

const REPORT_PEAK = asModule(`
  import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`);

/** Runs Node, and returns its peak memory in MB. */
function measure(args: string[]): number {
  const { status, output } = spawnSync(process.execPath, ["--import", REPORT_PEAK, ...args], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  // Exit code 1 only says that a run would have been stopped.
  if (status === null || status > 1 || output[2]?.length) throw new Error(`a measured process failed: ${output[2]}`);
  return (Number(output[3]) * 1024) / 1e6;
}

/** One file, so that a reader that holds a whole file cannot pass. Joined gzip files are a valid gzip file. */
function measureOnCopies(files: string[]): number {
  const scratch = mkdtempSync(join(tmpdir(), "unloop-bench-"));
  try {
    const joined = join(scratch, "runs.jsonl.gz");
    const once = Buffer.concat(files.map((file) => readFileSync(file)));
    for (let copy = 0; copy < COPIES; copy++) writeFileSync(joined, once, { flag: "a" });
    return measure([CLI, "scan", joined]);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

withFolder("bench:scan", (folder) => {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl.gz"))
    .map((name) => join(folder, name));
  if (files.length === 0) throw new Error(`${folder} has no .jsonl.gz file`);

  const { parse, scan } = race({
    parse: () => () => measure(["-e", UNZIP_AND_PARSE, ...files]),
    scan: () => () => measure([CLI, "scan", ...files]),
  });
  report("A scan, in seconds", scan / 1000);
  report("A scan / only unzipping and parsing", scan / parse, 3);
  report(`Peak memory on ${COPIES} times the runs, in MB`, measureOnCopies(files), 400);
});
