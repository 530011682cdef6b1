import { createReadStream } from "node:fs";
import { availableParallelism } from "node:os";
import { extname, join } from "node:path";
import { PassThrough, type Readable } from "node:stream";
import workerpool from "workerpool";
import { type InputFile, STANDARD_INPUT } from "../input/find-files.ts";
import { kindOfFile } from "../input/kind-of-file.ts";
import { packJson, unpackJson } from "../packed-json.ts";
import type { ScanRequest, ScanResult } from "./scan-file.ts";

/** The worker is TypeScript in the source tree, and JavaScript in the package. */
const WORKER = join(import.meta.dirname, `worker${extname(import.meta.filename)}`);
/** Each worker takes about 150 MB, and the one process that gathers their results keeps up with about this many. */
const MAX_WORKERS = 8;
/** Saves each worker about 40 MB, for about 5% of its speed. */
const SMALL_YOUNG_HEAP = "--max-semi-space-size=8";
/** How many files may be scanned ahead of the one whose turn it is. Their results wait in memory. */
const FILES_AHEAD = 64;
/** This much plain text is scanned sooner than a worker starts, and cannot take all of the memory. */
const BYTES_NOT_WORTH_A_WORKER = 2_000_000;

/** Scans files side by side, and yields each file's results in the order of `files`. */
export async function* scanFiles(
  files: InputFile[],
  stdin: Readable,
  request: ScanRequest,
): AsyncGenerator<AsyncIterable<ScanResult>> {
  // Processes, because a thread that runs out of memory inside JSON.parse takes the whole program with it.
  const pool = workerpool.pool(WORKER, {
    workerType: "process",
    maxWorkers: Math.min(availableParallelism(), MAX_WORKERS),
    forkOpts: { silent: true, execArgv: [SMALL_YOUNG_HEAP] },
  });

  function startInWorker(file: InputFile): AsyncIterable<ScanResult> {
    const results = new PassThrough({ objectMode: true });
    const message = `${file.label}: its worker died, most likely out of memory`;
    pool.exec("scan", [file, request], { on: (packed: string) => results.write(packed) }).then(
      () => results.end(),
      () => results.end(packJson({ type: "unreadable", message } satisfies ScanResult)),
    );
    return unpackResults(results);
  }

  async function* scanHere(file: InputFile): AsyncGenerator<ScanResult> {
    // The readers take a while to load, and this process needs them for nothing else.
    const { scanFile } = await import("./scan-file.ts");
    const pipe = file.path === STANDARD_INPUT ? stdin : file.isPipe ? createReadStream(file.path) : undefined;
    yield* scanFile(file, request, pipe);
  }

  try {
    const started: AsyncIterable<ScanResult>[] = [];
    const isSmall = await isLittleText(files.filter(({ isPipe }) => !isPipe));
    for (const file of files) {
      // A worker does not share this process's pipes.
      started.push(isSmall || file.isPipe ? scanHere(file) : startInWorker(file));
      if (started.length > FILES_AHEAD) yield* started.splice(0, 1);
    }
    yield* started;
  } finally {
    await pool.terminate(true);
  }
}

async function isLittleText(files: InputFile[]): Promise<boolean> {
  if (files.reduce((bytes, { size }) => bytes + size, 0) > BYTES_NOT_WORTH_A_WORKER) return false;
  for (const { path } of files) {
    // A packed file may hold any amount.
    if (["gzip", "zstd"].includes(await kindOfFile(path).catch(() => "text"))) return false;
  }
  return true;
}

/** A worker's results wait in memory until their file's turn comes, so they stay packed until then. */
async function* unpackResults(packed: AsyncIterable<string>): AsyncGenerator<ScanResult> {
  for await (const text of packed) yield unpackJson<ScanResult>(text);
}
