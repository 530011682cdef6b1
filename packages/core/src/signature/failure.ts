import { isObject, read } from "./flatten.ts";
import { scan } from "./scan.ts";

/** A line that a host puts around any output: a bare tag, an exit code, a note that there was none. */
const FRAME =
  /^(?:<\/?\w+>(?:-?\d+<\/\w+>)?|\(no output\)|\W?(?:\w+ ){0,4}(?:exit|return)(?:ed)?[ _]?(?:with )?(?:code|status)\W{1,3}\d+\W{0,3})?\s*$/i;
const MAX_FRAME_CHARS = 60;
const MAX_FRAME_LINES = 4;

/** An output without its frame. Empty when the tool said nothing, whatever its exit code. */
export function bodyOf(text: string): string {
  let start = 0;
  let end = text.length;
  for (let count = 0; count < MAX_FRAME_LINES && start < end; count++) {
    const lineEnd = (text.indexOf("\n", start) + 1 || end + 1) - 1;
    if (!isFrame(text, start, lineEnd)) break;
    start = lineEnd + 1;
  }
  for (let count = 0; count < MAX_FRAME_LINES && start < end; count++) {
    const lineStart = text.lastIndexOf("\n", end - 1) + 1;
    if (!isFrame(text, lineStart, end)) break;
    end = lineStart - 1;
  }
  return start < end ? text.slice(start, end) : "";
}

function isFrame(text: string, start: number, end: number): boolean {
  return start === end || (end - start <= MAX_FRAME_CHARS && FRAME.test(text.slice(start, end)));
}

const ERROR_WORDS =
  /(?<![\w/.-])(?:error|exception|traceback|fatal|fail(?:ed|ure)|invalid|cannot|can't|could not|couldn't|unable to|not found|no such|does not exist|denied|forbidden|unauthori[sz]ed|refused|timed out|unknown|unrecognized|unexpected|not (?:(?:a )?valid|allowed|permitted|recognized|supported|possible)|too many requests|rate limit)(?![\w/-]|\.\w)|错误|失败|无法|不存在|未找到|拒绝|超时/i;
/** Warnings, counts of no errors, numbered listings, search hits and source code all mention errors innocently. */
const INNOCENT =
  /^\s*(?:\d+[:\t|→]|(?![45]\d\d \w)\d+ |\S+:\d+:(?!.{0,12}error)|#|\/\/|(?:def|class|import|from|function|const) )|warn|\b(?:0|no|without) (?:error|fail)/i;
const THROWN = /^[\w.$]*(?:Error|Exception)\b(?!\()/;
const JSON_START = /^\s*(?:\{\s*["}]|\[\s*[[{"\]])/;
const JSON_ERROR =
  /^\s*\{[^{[]{0,200}?"(?:errors?"\s*:\s*(?:"[^"]|\{\s*"|\[\s*["{]|true)|(?:ok|success)"\s*:\s*false|(?:status|state)"\s*:\s*"(?:error|fail))/i;
const HEADLINE_CHARS = 200;

/** Many hosts set no error flag, so the text decides: its first line, a JSON error, or a thrown last line. */
export function readsAsFailure(body: string): boolean {
  const head = body.slice(0, 2 * HEADLINE_CHARS);
  if (JSON_START.test(head)) return JSON_ERROR.test(head);
  const firstEnd = head.indexOf("\n");
  const first = head.slice(0, firstEnd < 0 ? HEADLINE_CHARS : Math.min(firstEnd, HEADLINE_CHARS));
  if (ERROR_WORDS.test(first) && !INNOCENT.test(first)) return true;
  const lastStart = body.lastIndexOf("\n") + 1;
  return THROWN.test(body.slice(lastStart, lastStart + HEADLINE_CHARS));
}

/** In order of precedence. */
const KINDS = {
  test: /\bassert(?:ion)?(?:error)?\b|\b[1-9]\d* (?:failed|failing)\b|^\s*FAIL(?:ED)?\b|\btests? fail|\bfailures=|测试失败/im,
  rateLimit: /\b429\b|rate.?limit|too many requests|quota|throttl|限流|频繁/i,
  credentials:
    /\b401\b|unauthori[sz]ed|authenticat|credential|api.?key|password|log(?:ged)? ?in\b|\btoken\b.{0,20}(?:expired|invalid|revoked)|(?:expired|invalid|revoked) (?:\w+ )?token(?! ['"`])(?<!invalid token)|认证|凭[据证]|未授权/i,
  permission: /\b403\b|forbidden|denied|not permitted|\bE(?:ACCES|PERM|ROFS)\b|read-only|权限/i,
  network: /\bE(?:CONN|NOTFOUND|TIMEDOUT)|connection|timed out|unreachable|\b50[234]\b|resolve host|超时|连接/i,
  missingTool:
    /command not found|no module named|cannot find module|not installed|(?:no|unknown|unavailable|not a valid)(?: such)? tool|tool \S{1,66} not found/i,
  edit: /old_?(?:text|str)|exact text|to replace|no replacement|patch (?:failed|does not apply)/i,
  missingFile: /\bENOENT\b|no such file|(?:file|path|directory)\b.{0,120}(?:not found|does not exist)|文件不存在/i,
  usage:
    /validation|not a valid|invalid (?:action|input|arg|param|option)|(?:is|are) required|missing (?:required|arg|param)|expected schema|usage:|unknown (?:field|option|flag)|syntax ?error|参数/i,
};

export type FailureKind = keyof typeof KINDS;

export function failureKind(text: string): FailureKind | undefined {
  return (Object.keys(KINDS) as FailureKind[]).find((kind) => KINDS[kind].test(text));
}

/** Longer failures are logs, not messages, and are compared as they are. */
const MAX_MESSAGE_CHARS = 4000;
const LINE_NUMBER = /\bline:? \d+|(?<=\w):\d+(?::\d+)?(?=[:)\s])/gi;
/** Failures that no choice of arguments can mend, or that only quote the arguments they refuse. */
const NOT_ABOUT_THE_TARGET =
  /\b(?:401|429|50[234])\b|unauthori[sz]ed|authenticat|expired|rate.?limit|quota|ECONN|validation|expected schema/i;
const QUOTED_ARGUMENTS = /\{[^{}]{0,2000}\}/g;

/** The same for one failure met by different calls. "No file a" and "no file b" stay different: they are answers. */
export function failureKey(body: string, tool: string, input: unknown, result: number): number {
  if (body.length > MAX_MESSAGE_CHARS) return ~result;
  let message = body;
  if (NOT_ABOUT_THE_TARGET.test(body)) {
    if (!JSON_START.test(body)) message = message.replace(QUOTED_ARGUMENTS, "");
    const values = isObject(input)
      ? Object.keys(input)
          .slice(0, 20)
          .map((key) => read(input, key))
      : [];
    for (const value of values)
      if (typeof value === "string" && value.length > 3) message = message.replaceAll(value, "");
  }
  return scan(message.replaceAll(tool, "").replace(LINE_NUMBER, "")).hash;
}
