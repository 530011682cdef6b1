import type { ToolCall } from "../events.ts";
import { type Argument, allArguments, hashCall, meaningfulArguments, withRole } from "./arguments.ts";
import { LazyDetails } from "./details.ts";
import { type Edit, editOf, targetOf } from "./edit.ts";
import { openEnvelope } from "./envelope.ts";
import { readsAsFailure } from "./failure.ts";
import { type EdgeLine, removeFrame, type Unframed } from "./frame.ts";
import { combine, hashText } from "./hash.ts";
import { type Intent, intentOf, verbsOf } from "./intent.ts";
import { readToolName } from "./names.ts";
import { type Pause, pauseOf } from "./pause.ts";
import { type Failure, failureOf, hashResult, type ResultHashes } from "./result.ts";

/** What "the same" means for one call and its result. */
export interface CallSignature {
  /** As the host gave it. */
  source: ToolCall;
  args: Argument[];
  /** The words that name what the call does. */
  verbs: readonly string[];
  intent: Intent;
  pause: Pause;
  /** Present when the call succeeded, and its arguments show what it changed in a file. */
  edit: Edit | undefined;

  /** The result as text, without its envelope. */
  text: string;
  /** `text` without its frame. */
  body: string;
  edgeLines: EdgeLine[];
  result: ResultHashes;
  /** Present when the call failed. */
  failure: Failure | undefined;
  details: LazyDetails;

  /** A hash of the tool's name. */
  tool: number;
  /** A hash of the tool and, for one that runs commands, of the program. Calls of one kind do the same to their targets. */
  kind: number;
  /** A hash of what the call edited, or 0. */
  editTarget: number;
  /** A hash of the tool and `args`. */
  call: number;
  /** A hash of the call and its result. Two calls with the same one are a replay. */
  replay: number;
}

export interface SigningRules {
  ignoreArguments?: readonly string[] | undefined;
  ignoreResultFields?: readonly string[] | undefined;
}

/** A receipt has an id or three. A result with more is a list of things. */
const MAX_RECEIPT_IDS = 4;

export function signCall(source: ToolCall, rules: SigningRules, isFrame: (shape: number) => boolean): CallSignature {
  const toolName = readToolName(source.tool);
  const given = allArguments(source.input);
  const args = meaningfulArguments(toolName, given, rules.ignoreArguments);
  const verbs = verbsOf(toolName, args);
  const intent = intentOf(toolName, verbs, args);

  const { text, body, edgeLines, failed } = readResult(source, rules, isFrame);
  const result = hashResult(body);
  const failure = failed ? failureOf(result, source.tool, args) : undefined;
  const idsAreNews = !failed && (intent === "advance" || isMadeOfIds(body, result));
  const call = hashCall(source.tool, args);
  const edit = failed ? undefined : editOf(args);
  const tool = hashText(source.tool);
  return {
    source,
    args,
    verbs,
    intent,
    pause: pauseOf(toolName, given),
    edit,
    text,
    body,
    edgeLines,
    result,
    failure,
    details: new LazyDetails(args, result, failure),
    tool,
    kind: verbs
      .slice(toolName.words.length, toolName.words.length + 2)
      .reduce((hash, verb) => hashText(verb, hash), tool),
    editTarget: edit?.target ?? (intent === "edit" && !failed ? (targetOf(args) ?? 0) : 0),
    call,
    replay: combine(call, idsAreNews ? result.exact : result.withoutIds),
  };
}

/** Takes a call's result out of its envelope and its frame, and says whether the call failed. */
export function readResult(
  { output, isError }: ToolCall,
  rules: SigningRules = {},
  isFrame: (shape: number) => boolean = () => false,
): Unframed & { text: string; failed: boolean } {
  const opened = openEnvelope(output, rules.ignoreResultFields);
  const { body, edgeLines } = removeFrame(opened.text, isFrame);
  // A non-zero exit with no words, as from `grep -c`, is an answer.
  const failed = isError === true || opened.isError ? /\p{L}/u.test(body) : readsAsFailure(body);
  return { text: opened.text, body, edgeLines, failed };
}

/** A checksum, a position in a log or a list of ids is the answer and not noise around one. */
function isMadeOfIds(body: string, { idCount }: ResultHashes): boolean {
  return idCount > MAX_RECEIPT_IDS || (idCount === 1 && /^[\da-f/:\s]+$/i.test(body));
}

/** One line of a terminal. */
const ACKNOWLEDGEMENT_CHARS = 80;

/** The call succeeded and said little, as calls do that act rather than look. */
export function isAcknowledgement({ body, failure }: CallSignature): boolean {
  return failure === undefined && body.length < ACKNOWLEDGEMENT_CHARS;
}

export function isStatus({ result, body }: CallSignature): boolean {
  return result.isShort && (body.startsWith("{") || !body.includes("\n"));
}

/** Every element of a page is listed in it, and under a new number each time, so such a number is no new target. */
export function pointsAtPage({ body, args }: CallSignature): boolean {
  return withRole(args, "element") !== undefined && body.includes("\n");
}

export function isEdit({ editTarget }: CallSignature): boolean {
  return editTarget !== 0;
}

/** The call did something to the world, after which running a check again is an experiment. */
export function isChange(signature: CallSignature): boolean {
  const { intent, pause } = signature;
  if (intent === "plan" || intent === "think") return false;
  return isEdit(signature) || (isAcknowledgement(signature) && pause === "none");
}

/** How much text the signature holds, in characters. */
export function sizeOf({ text, args }: CallSignature): number {
  return args.reduce((chars, argument) => chars + argument.text.length, text.length);
}
