// Times `unloop scan` against only unzipping and parsing, and measures its memory on ten times the input.
//   node bench/scan.ts <folder of *.jsonl.gz, one run a line>
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const ROUNDS = 3;
const COPIES = 10;
const MAX_TIME_RATIO = 3;
const MAX_PEAK_MB = 400;

const CLI = join(import.meta.dirname, "../packages/cli/src/bin.ts");

/** The quickest plain way that we know: each file whole, with no streaming and no checks. */
const UNZIP_AND_PARSE = `
  for (const file of process.argv.slice(1))
    for (const line of zlib.gunzipSync(fs.readFileSync(file)).toString().split("\\n")) if (line) JSON.parse(line);`;

const asModule = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`;

const REPORT_PEAK = asModule(`
  import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`);

/** Gives the CLI a guard that does nothing, which leaves the CLI's own share of the time. */
const WITHOUT_GUARD = asModule(`
  import { registerHooks } from "node:module";
  const idle = "{ observe: () => ({ action: 'continue' }), status: () => ({ lastStepWasNew: true }) }";
  registerHooks({
    resolve(name, context, next) {
      if (name !== "@unloop/core") return next(name, context);
      const source = 'export * from "' + next(name, context).url + '"; export const createGuard = () => (' + idle + ")";
      return { url: "data:text/javascript," + encodeURIComponent(source), shortCircuit: true };
    },
  });`);

interface Measurement {
  seconds: number;
  peakMb: number;
}

function measure(args: string[]): Measurement {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", REPORT_PEAK, ...args], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  // Exit code 1 only says that a run would have been stopped.
  if (status === null || status > 1 || output[2]?.length) throw new Error(`a measured process failed: ${output[2]}`);
  return { seconds: (performance.now() - start) / 1000, peakMb: (Number(output[3]) * 1024) / 1e6 };
}

/** One file, so that a reader that holds a whole file cannot pass. Joined gzip files are a valid gzip file. */
function measureOnCopies(files: string[]): Measurement {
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

function main(folder: string): void {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl.gz"))
    .map((name) => join(folder, name));
  if (files.length === 0) throw new Error(`${folder} has no *.jsonl.gz`);

  const contenders = [
    { name: "unzip and parse", args: ["-e", UNZIP_AND_PARSE, ...files] },
    { name: "scan with an idle guard", args: ["--import", WITHOUT_GUARD, CLI, "scan", ...files] },
    { name: "scan", args: [CLI, "scan", ...files] },
  ].map((contender) => ({ ...contender, seconds: Infinity }));
  // Taking turns, and keeping each one's best, evens out other load on the machine.
  for (let round = 0; round < ROUNDS; round++) {
    for (const contender of contenders)
      contender.seconds = Math.min(contender.seconds, measure(contender.args).seconds);
  }
  const ratios = contenders.map(({ seconds }) => seconds / (contenders[0]?.seconds ?? 0));
  const rounded = (value = 0): number => Number(value.toFixed(2));
  console.table(
    contenders.map(({ name, seconds }, row) => ({ name, seconds: rounded(seconds), ratio: rounded(ratios[row]) })),
  );

  const ratio = rounded(ratios.at(-1));
  const peakMb = Math.round(measureOnCopies(files).peakMb);
  console.log(`Time: ${ratio} times unzipping and parsing (limit ${MAX_TIME_RATIO})`);
  console.log(`Peak memory on ${COPIES} times the runs: ${peakMb} MB (limit ${MAX_PEAK_MB})`);
  if (ratio > MAX_TIME_RATIO || peakMb >= MAX_PEAK_MB) process.exitCode = 1;
}

if (process.argv[2]) main(process.argv[2]);
else {
  console.error("usage: node bench/scan.ts <folder of *.jsonl.gz>");
  process.exitCode = 2;
}
