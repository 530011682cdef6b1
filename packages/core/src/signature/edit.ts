import { hashValue } from "./arguments.ts";
import { isObject } from "./flatten.ts";

/** A change to a file, as hashes. `from` is absent when the whole file is written. */
export interface Edit {
  target: number;
  from?: number;
  to: number;
}

const TARGET = /^(?:target_?)?(?:file_?)?(?:path|file|name)$/i;
const FROM = /^(?:old|search$|find$|before$|original)/i;
const TO = /^(?:new|replace(?:ment|_?with)?$|after$|updated)/i;
const CONTENT = /^(?:contents?|(?:file_?)?text|body)$/i;
const SED = /^(?:cd \S+ && )?sed -i\S* (?:'' )?['"]s([/|#])(.{1,500}?)\1(.{0,500}?)\1g?['"] (\S+)/;
const PATCH_START = /^(?:\*\*\* Begin Patch|--- |diff --git )/;

/** Recognises edits by the shape of their arguments, since every host names its tools differently. */
export function editOf(entries: [string, unknown][]): Edit | undefined {
  const named = (pattern: RegExp): unknown => entries.find(([name]) => pattern.test(name))?.[1];
  const target = entries.length > 1 ? named(TARGET) : undefined;
  if (target === undefined) return editInText(entries.find(([, value]) => typeof value === "string")?.[1]);

  const list = named(/^edits$/);
  const parts = Array.isArray(list) ? list.filter(isObject).flatMap((item) => Object.entries(item)) : entries;
  const all = (pattern: RegExp): unknown[] => parts.filter(([name]) => pattern.test(name)).map(([, value]) => value);
  const to = all(TO);
  if (to.length > 0) return { target: hashValue(target), from: hashAll(all(FROM)), to: hashAll(to) };
  const content = named(CONTENT);
  return content === undefined ? undefined : { target: hashValue(target), to: hashValue(content) };
}

function editInText(text: unknown): Edit | undefined {
  if (typeof text !== "string") return undefined;
  const sed = SED.exec(text);
  if (sed) {
    const unescaped = (part = ""): number => hashValue(part.replaceAll("\\", ""));
    return { target: hashValue(sed[4]), from: unescaped(sed[2]), to: unescaped(sed[3]) };
  }
  if (!PATCH_START.test(text)) return undefined;
  const lines = (pattern: RegExp): number => hashAll(text.match(pattern) ?? []);
  return {
    target: lines(/^(?:\*\*\* Update File:|\+\+\+) \S+/gm),
    from: lines(/(?<=^-)(?!--).*/gm),
    to: lines(/(?<=^\+)(?!\+\+).*/gm),
  };
}

function hashAll(values: unknown[]): number {
  return values.reduce<number>((sum, value) => (sum + hashValue(value)) | 0, 0);
}
