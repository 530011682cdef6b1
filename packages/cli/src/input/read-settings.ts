import { createReadStream } from "node:fs";
import { InputError } from "./input-error.ts";
import { readJsonValues } from "./json-values.ts";
import { readText } from "./read-text.ts";

/** The one JSON value in a settings file, or nothing if the file is blank. */
export async function readSettings(path: string): Promise<unknown> {
  let settings: unknown;
  for await (const { value, line } of readJsonValues(readText(createReadStream(path)))) {
    if (settings !== undefined) throw new InputError(line, "expected one JSON object, and found a second");
    settings = value;
  }
  return settings;
}
