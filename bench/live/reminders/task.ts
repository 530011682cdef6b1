export type Call = [tool: string, input?: Record<string, string>];

/** All that a task remembers. Each run has its own. */
export interface World {
  /** How often the looping tool has been called, this call included. */
  calls: number;
  /** What had to happen first has happened. */
  isReady?: boolean;
  /** The job is done, which ends the run. */
  isDone?: boolean;
}

/** A fixed function. It returns its result as text, or throws. */
export interface Tool {
  description: string;
  /** Each is a string, and is required. */
  parameters: string[];
  run(input: Record<string, string>, world: World): string;
}

export interface Task {
  name: string;
  prompt: string;
  /** The call that has been made three times when the model takes over. */
  loop: Call;
  tools: Record<string, Tool>;
  /** What the last reply must hold. A task without it is solved by a call that sets `isDone`. */
  answer?: RegExp;
  /** The calls that solve it from there, which a test plays. The model never sees them. */
  solution: Call[];
}

/** `signature` is a description, or one followed by its parameters: `"Read a file. (path)"`. */
export function tool(signature: string, run: Tool["run"] | string): Tool {
  const [description = "", parameters = ""] = signature.split(/ \(|\)$/);
  return { description, parameters: parameters.match(/\w+/g) ?? [], run: typeof run === "string" ? () => run : run };
}

export function fail(message: string): never {
  throw new Error(message);
}

export function ready(world: World, result: string): string {
  world.isReady = true;
  return result;
}

export function done(world: World, result: string): string {
  world.isDone = true;
  return result;
}
