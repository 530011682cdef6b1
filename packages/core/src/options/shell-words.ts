// Shell parsers on npm either throw on a command with a slip in it, or take a line end for a space.
const TOKEN = new RegExp(
  [
    /(?<ignored>\\\r?\n|(?<!\S)#.*)/,
    /(?<!<)<<-?[ \t]{0,8}["'\\]?(?<hereDocument>[A-Za-z_]\w*)["']?/,
    /(?<redirection>[<>]&|&>)/,
    /(?<separator>[;&|()`\n]|\$\()/,
    /(?<space>[^\S\n]+)/,
    /'(?<singleQuoted>[^']*)'?/,
    /"(?<doubleQuoted>[^"\\]*(?:\\[\s\S][^"\\]*){0,10000})"?/,
    /\\(?<escaped>[\s\S])/,
    /[\w./=:-]+|[\s\S]/,
  ]
    .map((part) => part.source)
    .join("|"),
  "y",
);

const READS_SCRIPT = /^(?:(?:ba|z|da|k)?sh|ssh)$/;

/** The words of each command. Quoted text, comments and here-documents that no shell reads are data. */
export function simpleCommands(script: string): string[][] {
  const commands: string[][] = [];
  let words: string[] = [];
  let word = "";
  let hereDocumentEnd: string | undefined;
  const tokens = new RegExp(TOKEN);
  // The added line end closes the last command.
  const source = `${script}\n\n`;

  for (let token = tokens.exec(source); token; token = tokens.exec(source)) {
    const { ignored, hereDocument, separator, space, singleQuoted, doubleQuoted, escaped } = token.groups ?? {};
    if (ignored) continue;
    if (hereDocument) hereDocumentEnd = READS_SCRIPT.test(words[0] ?? word) ? undefined : hereDocument;
    else if (!separator && !space) word += singleQuoted ?? doubleQuoted ?? escaped ?? token[0];
    else {
      if (word) words.push(word);
      word = "";
    }
    if (separator && words.length > 0) {
      commands.push(words);
      words = [];
    }
    if (separator === "\n" && hereDocumentEnd) {
      tokens.lastIndex = endOfLine(source, tokens.lastIndex, hereDocumentEnd);
      hereDocumentEnd = undefined;
    }
  }
  // A quote that is never closed swallows the last line end.
  return word ? [...commands, [...words, word.trimEnd()]] : commands;
}

/** Where the first line after `start` that holds only `word` ends, or else the end of the script. */
function endOfLine(script: string, start: number, word: string): number {
  const line = new RegExp(`^[ \\t]*${word}\\r?$`, "gm");
  line.lastIndex = start;
  return line.test(script) ? line.lastIndex : script.length;
}
