import { getSystemErrorMap } from "node:util";

/** Something is wrong with a file's content. */
export class InputError extends Error {
  /** Counts from 1. It is 0 where there is no line, as in a database. */
  readonly line: number;
  /** What could be read of a broken value, which shows whether it was meant to be a transcript. */
  readonly readable: unknown;

  constructor(line: number, cause: string, readable?: unknown) {
    super(cause);
    this.line = line;
    this.readable = readable;
  }
}

/** The file is too large to read, which is never a reason to take it for an unrelated one. */
export class OverTheLimit extends InputError {}

/** One line that names the file, the line where it is known, and the cause. */
export function describeFailure(file: string, error: unknown): string {
  if (error instanceof InputError) return `${file}${error.line ? `, line ${error.line}` : ""}: ${error.message}`;
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  if (code?.startsWith("Z_")) return `${file}: damaged gzip data (${message})`;
  return `${file}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`;
}
