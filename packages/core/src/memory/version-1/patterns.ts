// How version 1 of the stored formats hashes a call and its failure. A history holds these hashes as its patterns, and
// new ones are written the same way, so nothing here may change. Detection has its own rules, which are free to.
// test/fixtures/patterns.json pins this file.
import type { ToolCall } from "../../events.ts";
import { flatten, isObject, read } from "../../signature/flatten.ts";
import { combine, hashText, SEED } from "../../signature/hash.ts";
import { scan } from "./scan.ts";

export interface Version1Hashes {
  call: number;
  result: number;
  replay: number;
  failure: number | undefined;
}

/** The patterns by which a history, or a person's "carry on", knows a call: the call, and its failure if it failed. */
export function patternsOf(source: ToolCall, ignoredArguments?: readonly string[]): number[] {
  const { call, failure } = hashCallAndFailure(source, ignoredArguments, textOf(source.output));
  return failure === undefined ? [call] : [call, failure];
}

/** A pattern as a history stores it. */
export function patternText(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** The patterns under which a history would hold this call, so that a host can say what a stored pattern stands for. */
export function patternsOfCall(call: ToolCall): string[] {
  return patternsOf(call).map(patternText);
}

const TAKES_NEXT = /(?:\b|_)(?:next|[lr]?pop|dequeue|receive|drain|consume|claim|take|generate|random|uuid)(?![a-z])/;

export function version1Hashes(source: ToolCall, ignoredArguments?: readonly string[]): Version1Hashes {
  const text = textOf(source.output);
  const { call, failure } = hashCallAndFailure(source, ignoredArguments, text);
  const { hash, ids } = scan(text);
  const command = argumentsOf(source.input).find(([name]) => name === "command" || name === "action")?.[1];
  const takesNext = TAKES_NEXT.test(
    typeof command === "string" ? `${source.tool} ${command.slice(0, 60)}` : source.tool,
  );
  const result = failure === undefined && ids !== SEED && takesNext ? combine(hash, ids) : hash;
  return { call, result, replay: combine(call, result), failure };
}

function textOf(output: unknown): string {
  if (typeof output === "string") return output;
  return output === null ? "" : flatten(output);
}

function hashCallAndFailure(
  source: ToolCall,
  ignoredArguments: readonly string[] | undefined,
  text: string,
): Pick<Version1Hashes, "call" | "failure"> {
  let sum = 0;
  for (const [name, value] of argumentsOf(source.input, ignoredArguments)) {
    const valueHash = typeof value === "string" ? hashText(value) : hashText(flatten(value), ~SEED);
    sum = (sum + combine(hashText(name), valueHash)) | 0;
  }
  const body = bodyOf(text);
  const failed = source.isError === true ? /\p{L}/u.test(body) : readsAsFailure(body);
  return { call: combine(hashText(source.tool), sum), failure: failed ? hashFailure(source, body, text) : undefined };
}

const ACTION = /^(?:command|cmd|script|code|query|sql|pattern)$/;
const EXPLANATION = /^(?:explanation|intent|justification|purpose|rationale|reason|reasoning|why)$/;
const LABEL = /^(?:description|label|title|summary|note|comment|thought|timeout\w*)$/;
const LEADING_COMMENTS = /^(?:\s*# [^\n]*\n){1,20}/;

function argumentsOf(input: unknown, ignored: readonly string[] = []): [name: string, value: unknown][] {
  const isPlain = isObject(input) && Object.getPrototypeOf(input) === Object.prototype;
  if (!isPlain) return input == null ? [] : [["", input]];
  const names = Object.keys(input);
  const hasAction = names.some((name) => ACTION.test(name));
  const isCosmetic = (name: string): boolean =>
    names.length > 1 && (EXPLANATION.test(name) || (hasAction && LABEL.test(name)));
  return names.flatMap((name): [string, unknown][] => {
    const value = read(input, name);
    if (value === undefined || ignored.includes(name) || isCosmetic(name)) return [];
    const isCommand = name === "command" && typeof value === "string";
    return [[name, isCommand ? value.replace(LEADING_COMMENTS, "").trim() : value]];
  });
}

const FRAME =
  /^(?:<\/?\w+>(?:-?\d+<\/\w+>)?|\(no output\)|\W?(?:\w+ ){0,4}(?:exit|return)(?:ed)?[ _]?(?:with )?(?:code|status)\W{1,3}\d+\W{0,3})?\s*$/i;

/** The text without up to four lines of frame at each end. */
function bodyOf(text: string): string {
  const isFrame = (from: number, to: number): boolean => to - from <= 60 && FRAME.test(text.slice(from, to));
  let start = 0;
  let end = text.length;
  for (let count = 0; count < 4 && start < end; count++) {
    const newline = text.indexOf("\n", start);
    const lineEnd = newline < 0 ? end : newline;
    if (!isFrame(start, lineEnd)) break;
    start = lineEnd + 1;
  }
  for (let count = 0; count < 4 && start < end; count++) {
    const lineStart = text.lastIndexOf("\n", end - 1) + 1;
    if (!isFrame(lineStart, end)) break;
    end = lineStart - 1;
  }
  return start < end ? text.slice(start, end) : "";
}

const ERROR_WORDS =
  /(?<![\w/.-])(?:error|exception|traceback|fatal|fail(?:ed|ure)|invalid|cannot|can't|could not|couldn't|unable to|not found|no such|does not exist|denied|forbidden|unauthori[sz]ed|refused|timed out|unknown|unrecognized|unexpected|not (?:(?:a )?valid|allowed|permitted|recognized|supported|possible)|too many requests|rate limit)(?![\w/-]|\.\w)|错误|失败|无法|不存在|未找到|拒绝|超时/i;
const INNOCENT =
  /^\s*(?:\d+[:\t|→]|(?![45]\d\d \w)\d+ |\S+:\d+:(?!.{0,12}error)|#|\/\/|(?:def|class|import|from|function|const) )|warn|\b(?:0|no|without) (?:error|fail)/i;
const THROWN = /^[\w.$]*(?:Error|Exception)\b(?!\()/;
const JSON_START = /^\s*(?:\{\s*["}]|\[\s*[[{"\]])/;
const JSON_ERROR =
  /^\s*\{[^{[]{0,200}?"(?:errors?"\s*:\s*(?:"[^"]|\{\s*"|\[\s*["{]|true)|(?:ok|success)"\s*:\s*false|(?:status|state)"\s*:\s*"(?:error|fail))/i;

function readsAsFailure(body: string): boolean {
  const head = body.slice(0, 400);
  if (JSON_START.test(head)) return JSON_ERROR.test(head);
  const [firstLine = ""] = head.slice(0, 200).split("\n", 1);
  const lastLine = body.slice(body.lastIndexOf("\n") + 1).slice(0, 200);
  return (ERROR_WORDS.test(firstLine) && !INNOCENT.test(firstLine)) || THROWN.test(lastLine);
}

const LINE_NUMBER = /\bline:? \d+|(?<=\w):\d+(?::\d+)?(?=[:)\s])/gi;
const NOT_ABOUT_THE_TARGET =
  /\b(?:401|429|50[234])\b|unauthori[sz]ed|authenticat|expired|rate.?limit|quota|ECONN|validation|expected schema/i;

function hashFailure({ tool, input }: ToolCall, body: string, text: string): number {
  if (body.length > 4000) return ~scan(text).hash;
  let message = body;
  if (NOT_ABOUT_THE_TARGET.test(body)) {
    if (!JSON_START.test(body)) message = message.replace(/\{[^{}]{0,2000}\}/g, "");
    const values = isObject(input) ? Object.keys(input).map((key) => read(input, key)) : [];
    for (const value of values.slice(0, 20)) {
      if (typeof value === "string" && value.length > 3) message = message.replaceAll(value, "");
    }
  }
  return scan(message.replaceAll(tool, "").replace(LINE_NUMBER, "")).hash;
}
