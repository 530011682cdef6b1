// Whether a limited call took effect. Detection takes any mention of a failure for one, at little risk. Here that would
// pay twice, so a failure must be plainly stated, with nothing beside it that says otherwise.
import type { ToolCall } from "../events.ts";
import { isRecord } from "../options/readers.ts";
import { openEnvelope } from "../signature/envelope.ts";
import { wordsOf } from "../signature/words.ts";

/** A `doubtful` call counts as done, but the model is not told that it succeeded. */
export type Effect = "succeeded" | "doubtful" | "failed";

/** A result says how it went near its start or its end. */
const EDGE_CHARS = 2000;

const TROUBLE =
  /err(?:or)?s?\b|exception|fatal|fail|could(?: not|n't)|cannot|unable|declin|denied|reject|invalid|not found|unavailable|time(?:d )?out|\bfalse\b|\b[45]\d\d\b|错误|失败|无法|超时/i;

export function effectOf({ input, output, isError }: ToolCall): Effect {
  const opened = openEnvelope(output);
  const whole = opened.text;
  if (isError || opened.isError) return reportsEffect(whole) ? "doubtful" : "failed";
  const text = whole.length > 2 * EDGE_CHARS ? `${whole.slice(0, EDGE_CHARS)}\n${whole.slice(-EDGE_CHARS)}` : whole;
  const fields = fieldsIn(whole) ?? (isRecord(output) && whole.startsWith("{") ? output : undefined);
  if (fields ? fieldsStateFailure(fields, input) : textStatesFailure(text)) return "failed";
  return TROUBLE.test(text) ? "doubtful" : "succeeded";
}

/** A longer error is a log, whose lines tell of many things. */
const SENTENCE_CHARS = 300;
const WAS_DONE =
  /(?<!\b(?:no|nothing|none)\b[\w ]{0,30})\b(?:was|were|ha(?:s|ve) been) (?:already )?(?:paid|refunded|charged|issued|sent|booked|transferred)\b/i;

/** An error flag is believed, unless its own message says that the deed was done. */
function reportsEffect(message: string): boolean {
  return message.length <= SENTENCE_CHARS && WAS_DONE.test(message);
}

function fieldsIn(text: string): Record<string, unknown> | undefined {
  try {
    return /^\s*\{/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** How a host that sets no error flag reports a command that failed. */
const EXIT_LINE = /^\W{0,3}(?:\w{1,20} ){0,2}exit(?:ed with)?[ _](?:code|status)\W{1,3}[1-9]\d{0,2}\W{0,3}$/im;
/** Says that the call as a whole failed. */
const ERROR_LINE =
  /^\W{0,3}(?:[\w.]{0,40}(?:error|exception)(?: \d{3})?|fatal|[^\s:：]{0,8}(?:错误|失败))\s?[:：](?! ?(?:none|null|0|false)\W{0,3}$)|^(?:HTTP\S{0,4} [45]\d\d\b|[45]\d\d (?:bad|unauth|payment req|forbid|not |conflict|unproc|too many|internal|service|gateway))/im;
/** Says that something failed, which may be only a part of the call. So nothing but advice may follow it. */
const FAILED_SENTENCE =
  /^\W{0,3}(?:\w{1,20} )?(?:failed(?= to | with |:|\.?$)|could(?: not|n't) |unable to )(?:(?![.;!] )[^\n])*(?:[.;!]\s+(?:please|try|retry)\b.*)?$/i;
/** The words in which a result says that something was done, unless they are denied or only a condition. */
const CLAIM =
  /(?<!(?:\b(?:not|no|nothing|never|be|before|until|unless)|n't)\b[\w ]{0,20})\b(?:paid|sent|done|issued|refunded|charged|created|completed?|processed|succeeded|success\w*|went through|delivered|posted|saved|submitted|published|pushed|booked|applied|queued|accepted|recorded|transferred)\b|\b(?:but|however|although|anyway|partial\w*)\b|(?<![未不])成功|已(?!过期|超)|但/i;

function textStatesFailure(text: string): boolean {
  if (EXIT_LINE.test(text)) return true;
  return (ERROR_LINE.test(text) || FAILED_SENTENCE.test(text.trim())) && !CLAIM.test(text);
}

interface Field {
  /** In lower-case words, so that `statusCode` and `status_code` read the same. */
  name: string;
  value: unknown;
}

const NOTHING = /^(?:|0|false|none|null|nil|undefined|n\/a|ok|no(?: errors?)?|success|-)$/i;
const ERROR_NAME = /^(?:err|errors?|exception)(?: (?:message|msg|code))?$/;
const STATUS_NAME = /^(?:http )?(?:status(?: code)?|state|result|outcome)$/;
const FAILED_STATUS = /^(?:[45]\d\d|fail(?:ed|ure)?|error|declined|rejected|denied)$/i;
/** What an error says about itself, which shows nothing to have been done. */
const ABOUT_THE_ERROR = /\b(?:err|errors?|exception|fail\w*|retr\w+|transient|temporary|request|trace|correlation)\b/;

function fieldsStateFailure(record: Record<string, unknown>, input: unknown): boolean {
  const fields = Object.entries(record)
    .map(([key, value]): Field => ({ name: wordsOf(key).join(" "), value }))
    .filter(({ name, value }) => !isEmpty(value) || (value === false && /^(?:ok|success|succeeded)$/.test(name)));
  if (fields.some(({ name }) => /^(?:exit|return) ?code$/.test(name))) return true;
  if (fields.some(claimsEffect)) return false;
  if (fields.some((field) => givesFailedStatus(field, "message" in record))) return true;
  // With no status, an error beside the id or the data of something new may be about only a part of the call.
  const given = isRecord(input) ? Object.values(input) : [input];
  const holdsSomethingNew = ({ name, value }: Field): boolean =>
    /\bids?$|^(?:data|results?)$/.test(name) && !ABOUT_THE_ERROR.test(name) && !given.includes(value);
  return fields.some(({ name }) => ERROR_NAME.test(name)) && !fields.some(holdsSomethingNew);
}

function isEmpty(value: unknown): boolean {
  return typeof value === "object" && value !== null
    ? Object.keys(value).length === 0
    : NOTHING.test(String(value)) && !isGoodStatus(value);
}

function isGoodStatus(value: unknown): boolean {
  return /^(?:2\d\d|ok|success)$/i.test(String(value));
}

function givesFailedStatus({ name, value }: Field, hasMessage: boolean): boolean {
  if (value === false || (value === true && /^(?:failed|is error)$/.test(name))) return true;
  const isStatus = STATUS_NAME.test(name) || (name === "code" && hasMessage);
  return isStatus && typeof value !== "object" && FAILED_STATUS.test(String(value));
}

function claimsEffect({ name, value }: Field): boolean {
  if (value === true) return !ABOUT_THE_ERROR.test(name);
  if (value === false) return false;
  const said = isRecord(value) ? value.message : value;
  if (typeof said !== "string" && typeof said !== "number") return CLAIM.test(name);
  const isStatus = STATUS_NAME.test(name) || ERROR_NAME.test(name);
  // `created` and `created_at` stand on a record of a failure too.
  const namesEffect = !name.startsWith("created") && CLAIM.test(name);
  return (isStatus && isGoodStatus(said)) || namesEffect || CLAIM.test(String(said).slice(0, EDGE_CHARS));
}
