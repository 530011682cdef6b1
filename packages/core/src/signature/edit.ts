import { type Argument, allArguments, textWithRole, withRole } from "./arguments.ts";
import { hashText } from "./hash.ts";
import type { ArgumentRole } from "./names.ts";

/** A change to a file, as hashes. `from` is absent when the whole file is written. */
export interface Edit {
  target: number;
  from?: number;
  to: number;
}

const SED = /^(?:cd \S+ && )?sed -i\S* (?:'' )?['"]s([/|#])(.{1,500}?)\1(.{0,500}?)\1g?['"] (\S+)/;
const PATCH_START = /^(?:\*\*\* Begin Patch|--- |diff --git )/;

/** Recognises edits by the shape of their arguments, since every host names its tools differently. */
export function editOf(args: Argument[]): Edit | undefined {
  const file = args.length > 1 ? withRole(args, "file") : undefined;
  if (!file) return editInText(args.find(({ value }) => typeof value === "string")?.text ?? "");

  const target = hashText(file.text);
  const list = withRole(args, "edits")?.value;
  const parts = Array.isArray(list) ? list.flatMap(allArguments) : args;
  const textsOf = (role: ArgumentRole): string[] =>
    parts.filter(({ name }) => name.roles.has(role)).map(({ text }) => text);
  const newTexts = textsOf("newText");
  if (newTexts.length > 0) return { target, from: hashAll(textsOf("oldText")), to: hashAll(newTexts) };
  const content = withRole(args, "content");
  return content && { target, to: hashText(content.text) };
}

const FILE_IN_COMMAND = /(?<=\s)[\w./-]{1,200}\.[a-z]{1,5}(?=\s|$)/i;
const READ_COMMAND_CHARS = 400;

/** The file that an edit of another shape changes. A command that names none edits the file that is open. */
export function targetOf(args: Argument[]): number | undefined {
  const [command] = textWithRole(args, "command")?.slice(0, READ_COMMAND_CHARS).split("\n") ?? [];
  const inCommand = command && (FILE_IN_COMMAND.exec(command)?.[0] ?? command.replace(/[\d:]+/g, ""));
  const file = withRole(args, "file")?.text ?? inCommand;
  return file === undefined ? undefined : hashText(file);
}

function editInText(text: string): Edit | undefined {
  const sed = SED.exec(text);
  if (sed) {
    const [, , from = "", to = "", path = ""] = sed;
    return { target: hashText(path), from: hashText(from.replaceAll("\\", "")), to: hashText(to.replaceAll("\\", "")) };
  }
  if (!PATCH_START.test(text)) return undefined;
  const hashLines = (pattern: RegExp): number => hashAll(text.match(pattern) ?? []);
  return {
    target: hashLines(/^(?:\*\*\* Update File:|\+\+\+) \S+/gm),
    from: hashLines(/(?<=^-)(?!--).*/gm),
    to: hashLines(/(?<=^\+)(?!\+\+).*/gm),
  };
}

/** A sum, so the order of the texts changes nothing. */
function hashAll(texts: string[]): number {
  return texts.reduce((sum, text) => (sum + hashText(text)) | 0, 0);
}
