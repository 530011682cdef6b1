// Times `unloop scan` against only unzipping and parsing, and measures its memory and its HTML report.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withFolder } from "./command.ts";
import { race, report } from "./measure.ts";

const COPIES = 10;
const ROUNDS = 3;

const CLI = join(import.meta.dirname, "../packages/cli/dist/bin.js");

/** The quickest plain way that we know: each file whole, with no streaming and no checks. */
const UNZIP_AND_PARSE = `
  for (const file of process.argv.slice(1))
    for (const line of zlib.gunzipSync(fs.readFileSync(file)).toString().split("\\n")) if (line) JSON.parse(line);`;

/** Loaded into the measured process and into each of its workers, which are ended by a signal. */
const LOG_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { appendFileSync } from "node:fs";
  process.on("SIGTERM", () => process.exit());
  process.on("exit", () => appendFileSync(process.env.USAGE_LOG, JSON.stringify(process.resourceUsage()) + "\\n"));`)}`;

/** Runs Node. The memory is the sum of the peaks of its processes, which need not all peak at once. */
function measure(args: string[], scratch: string): { peakMegabytes: number; cpuSeconds: number } {
  const log = join(scratch, "usage.jsonl");
  writeFileSync(log, "");
  const env = { ...process.env, NODE_OPTIONS: `--import=${LOG_USAGE}`, USAGE_LOG: log };
  const { status, stderr } = spawnSync(process.execPath, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  // Exit code 1 only says that a run would have been stopped.
  if (status === null || status > 1 || /^(?!unloop: )./m.test(`${stderr}`)) {
    throw new Error(`a measured process failed: ${stderr}`);
  }
  const lines = readFileSync(log, "utf8").trim().split("\n");
  const usages: NodeJS.ResourceUsage[] = lines.map((line) => JSON.parse(line));
  return {
    peakMegabytes: usages.reduce((sum, { maxRSS }) => sum + (maxRSS * 1024) / 1e6, 0),
    cpuSeconds: usages.reduce((sum, usage) => sum + (usage.userCPUTime + usage.systemCPUTime) / 1e6, 0),
  };
}

/**
 * Two large files are the hard case: a reader cannot hold one whole, and the second one's results must wait for the
 * first. Joined gzip files are a valid gzip file.
 */
function writeCopies(files: string[], scratch: string): string[] {
  const once = Buffer.concat(files.map((file) => readFileSync(file)));
  const halves = ["first", "second"].map((name) => join(scratch, `${name}.jsonl.gz`));
  for (const half of halves) for (let copy = 0; copy < COPIES / 2; copy++) writeFileSync(half, once, { flag: "a" });
  return halves;
}

function compareWithParsing(files: string[], scratch: string): void {
  const cpu = { parse: Infinity, scan: Infinity };
  const contender = (name: keyof typeof cpu, args: string[]) => () => (): void => {
    cpu[name] = Math.min(cpu[name], measure([...args, ...files], scratch).cpuSeconds);
  };
  const contenders = { parse: contender("parse", ["-e", UNZIP_AND_PARSE]), scan: contender("scan", [CLI, "scan"]) };
  const { parse, scan } = race(contenders, ROUNDS);
  report("A scan, in seconds", scan / 1000);
  report("A scan / only unzipping and parsing", scan / parse, 4);
  report("The same in CPU time, over all processes", cpu.scan / cpu.parse, 8);
}

withFolder("bench:scan", (folder) => {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl.gz"))
    .map((name) => join(folder, name));
  if (files.length === 0) throw new Error(`${folder} has no .jsonl.gz file`);

  const scratch = mkdtempSync(join(tmpdir(), "unloop-bench-"));
  try {
    compareWithParsing(files, scratch);
    const { peakMegabytes } = measure([CLI, "scan", ...writeCopies(files, scratch)], scratch);
    report(`Peak memory on ${COPIES} times the runs, over all processes, in MB`, peakMegabytes, 600);
    const html = join(scratch, "report.html");
    measure([CLI, "scan", "--html", html, ...files], scratch);
    report("The HTML report, in MB", statSync(html).size / 1e6, 20);
  } finally {
    rmSync(scratch, { recursive: true });
  }
});
