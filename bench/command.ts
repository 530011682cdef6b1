import { resolve } from "node:path";

/** Runs a benchmark on the folder named on the command line. Bad usage or input gives one line, and exit code 2. */
export function withFolder(script: string, benchmark: (folder: string) => void): void {
  try {
    const [folder] = process.argv.slice(2);
    if (!folder) throw new Error(`usage: npm run ${script} -- <folder of runs>; see docs/measurements.md`);
    // npm runs a script from the project's root, wherever it was typed.
    benchmark(resolve(process.env.INIT_CWD ?? ".", folder));
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 2;
  }
}
