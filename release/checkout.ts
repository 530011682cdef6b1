import { execFile } from "node:child_process";
import { delimiter, join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");
export const FIRST_RELEASE = join(import.meta.dirname, "fixtures/first-release");
export const PUBLISHED = ["core", "pi", "ai-sdk", "langchain", "mastra", "messages", "claude-code", "opencode", "cli"];

const PATH = [join(import.meta.dirname, "node_modules/.bin"), process.env.PATH].join(delimiter);

/** Never rejects. `output` is standard output, then standard error. */
export function run(cwd, command, args, variables = {}) {
  return new Promise((resolve) => {
    const quiet = { NO_COLOR: "1", FORCE_COLOR: undefined, MASTRA_TELEMETRY_DISABLED: "1" };
    const options = { cwd, env: { ...process.env, PATH, ...quiet, ...variables } };
    const child = execFile(command, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, output: stdout + stderr }),
    );
    child.stdin.end();
  });
}

/** Rejects with the output if the command fails. */
export async function succeed(...args) {
  const { code, output } = await run(...args);
  if (code !== 0) throw new Error(`${args[1]} ${args[2].join(" ")} exited with ${code}:\n${output}`);
  return output;
}
