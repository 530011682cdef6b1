import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { type ObjectNode, parse, type ValueNode } from "@humanwhocodes/momoa";
import { knownKey } from "../options/readers.ts";
import { parseSettingsFile } from "./parse-settings-file.ts";
import { ruleText } from "./rules-of-loop.ts";

const NEW_FILE = '{\n  "tools": {\n  }\n}\n';

/** What may stand on a line after its `{`, and stays there. */
const REST_OF_LINE = /^[ \t]*(?:\/\/.*)?(\r?\n)/;

/**
 * A settings file with each pattern's rule under `tools`. Bytes are only inserted, so comments, order, line ends and
 * encoding stay as they were. Give nothing for a file that does not exist. Throws, with the cause, if it cannot take them.
 */
export function addRules(file: Uint8Array | undefined, patterns: readonly string[]): Uint8Array {
  let bytes = file ?? new Uint8Array();
  if (parseSettingsFile(bytes) === undefined) {
    const endsLine = /(?:^|\n)$/.test(legacyHookDecode(bytes));
    bytes = insertAt(bytes, bytes.length, endsLine ? NEW_FILE : `\n${NEW_FILE}`);
  }
  // Each goes in at the top.
  return patterns.reduceRight(addRule, bytes);
}

function addRule(bytes: Uint8Array, pattern: string): Uint8Array {
  const text = legacyHookDecode(bytes);
  const root = asObject(parse(text, { mode: "jsonc", allowTrailingCommas: true }).body, "the file");
  const insert = (object: ObjectNode, member: string): Uint8Array => insertMember(bytes, text, object, member);

  const tools = settingIn(root, "tools");
  if (!tools) return insert(root, `"tools": { ${ruleText(pattern)} }`);
  const own = valueIn(asObject(tools, "tools"), (key) => key.trim() === pattern);
  if (!own) return insert(asObject(tools, "tools"), ruleText(pattern));
  const waiting = settingIn(asObject(own, pattern), "waiting");
  if (!waiting) return insert(asObject(own, pattern), '"waiting": true');
  if (waiting.type === "Boolean" && waiting.value) return bytes;
  throw new Error(`it already sets waiting for ${pattern}`);
}

function asObject(node: ValueNode, name: string): ObjectNode {
  if (node.type !== "Object") throw new TypeError(`${name} must be an object in braces`);
  return node;
}

/** A setting's name is read as loosely here as where the file is read. */
function settingIn(object: ObjectNode, setting: string): ValueNode | undefined {
  return valueIn(object, (key) => knownKey(key, { [setting]: true }) !== undefined);
}

function valueIn({ members }: ObjectNode, isWanted: (key: string) => boolean): ValueNode | undefined {
  return members.findLast(({ name }) => name.type === "String" && isWanted(name.value))?.value;
}

/** The member goes first, where no comment or trailing comma is in the way, and on its own line if the others are. */
function insertMember(bytes: Uint8Array, text: string, { loc, members }: ObjectNode, member: string): Uint8Array {
  const opened = loc.start.offset + 1;
  const [first] = members;
  const [rest, lineEnd] = REST_OF_LINE.exec(text.slice(opened)) ?? [];
  if (!rest) return insertAt(bytes, bytesIn(text.slice(0, opened), bytes), ` ${member}${first ? "," : " "}`);

  const indentAt = (offset: number): string =>
    /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
  const line = first ? `${indentAt(first.loc.start.offset)}${member},` : `${indentAt(loc.start.offset)}  ${member}`;
  return insertAt(bytes, bytesIn(text.slice(0, opened + rest.length), bytes), line + lineEnd);
}

/** How many of the file's bytes hold `start`, which ends with an ASCII character. */
function bytesIn(start: string, bytes: Uint8Array): number {
  if (getBOMEncoding(bytes)?.startsWith("utf-16")) return 2 * (1 + start.length);
  // A comment may be in another encoding, whose bytes decoding has lost. ASCII characters can be counted all the same.
  const last = start.slice(-1);
  let index = -1;
  for (const _ of start.split(last).slice(1)) index = bytes.indexOf(last.charCodeAt(0), index + 1);
  return index + 1;
}

function insertAt(bytes: Uint8Array, index: number, text: string): Uint8Array {
  const encoding = getBOMEncoding(bytes);
  const added = encoding?.startsWith("utf-16")
    ? utf16fromString(text, encoding === "utf-16le" ? "uint8-le" : "uint8-be")
    : new TextEncoder().encode(text);
  return Uint8Array.from([...bytes.subarray(0, index), ...added, ...bytes.subarray(index)]);
}
