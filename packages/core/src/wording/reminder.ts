import { LIMIT_WORDING, type LimitReason } from "../limits/wording.ts";
import { CUSTOM_PREFIX } from "../signals/custom.ts";
import { EXCUSES, SIGNALS } from "../signals/index.ts";
import type { Reason, Reasons, ReasonWording } from "../signals/signal.ts";
import type { Finding, Language, Rung } from "../verdict.ts";
import { WORDING } from "./languages.ts";
import { REQUESTS } from "./requests.ts";

export const REMINDER_PREFIX = "[unloop] ";

/** A model can invent a tool name, and a reminder speaks with the user's voice, so only plain names are repeated. */
const PLAIN_NAME = /^[\w.:/-]{1,64}$/;
const MAX_NAMED_TOOLS = 3;

const REASONS: Reasons = Object.assign({}, ...[...SIGNALS, ...EXCUSES].map(({ reasons }) => reasons));

/** The reason for a finding that was stored before findings had one: the first that its signal has. */
export function usualReason(signal: string): string {
  return Object.keys(SIGNALS.find(({ name }) => name === signal)?.reasons ?? {})[0] ?? signal;
}

export function reasonOf(code: string): Reason | undefined {
  return Object.hasOwn(REASONS, code) ? REASONS[code] : undefined;
}

/** For the reasons of signals, of limits, of custom signals and of the judge. */
function wordingOf(code: string, language: Language): ReasonWording | undefined {
  const { labels, noticed } = LIMIT_WORDING[language];
  if (Object.hasOwn(labels, code)) return { label: labels[code as LimitReason], noticed: noticed[code as LimitReason] };
  const { custom, judge } = WORDING[language];
  if (code.startsWith(CUSTOM_PREFIX)) return custom(code.slice(CUSTOM_PREFIX.length));
  return code === "judge" ? judge : reasonOf(code)?.[language];
}

/** A reason in a few words, such as "the same call, with the same result". An unknown code is returned as it is. */
export function describeReason(code: string, language: Language = "en"): string {
  return wordingOf(code, language)?.label ?? code;
}

/** One sentence that says what was noticed. It quotes no arguments and no output. */
export function describeFinding(finding: Finding, language: Language = "en"): string {
  const { sentence, list, someTool, nothingNew } = WORDING[language];
  const names = finding.tools.filter((tool) => PLAIN_NAME.test(tool)).slice(0, MAX_NAMED_TOOLS);
  const reason = wordingOf(finding.reason ?? usualReason(finding.signal), language);
  const noticed = reason?.noticed(list(names) || someTool) ?? nothingNew;
  return sentence(noticed, finding.times !== undefined && finding.times > 1 ? finding.times : undefined);
}

interface Particulars {
  /** In place of the usual sentence for the finding. */
  noticed?: string;
  /** Plain names of the run's tools that it has not used lately. Only a proven loop's reminder gives them. */
  untried?: string[];
}

/** What was noticed, what to do about it, and what is asked at this rung. Always one line, as `withoutNote` needs. */
export function reminderFor(
  finding: Finding,
  rung: Exclude<Rung, "clear">,
  language: Language,
  { noticed = describeFinding(finding, language), untried = [] }: Particulars = {},
): string {
  return REMINDER_PREFIX + WORDING[language].join([noticed, ...requestFor(finding, rung, language, untried)]);
}

function requestFor(finding: Finding, rung: Exclude<Rung, "clear">, language: Language, untried: string[]): string[] {
  const requests = REQUESTS[language];
  if (rung === "stop") return [requests.stop];
  const isProven = finding.certainty === "proven";
  if (rung === "last" && isProven) return [requests.giveUp];

  const reason = reasonOf(finding.reason);
  const advice = reason?.[language].advice;
  const sentences = advice && rung !== "last" ? [advice] : [];
  if (finding.signal === "complaint") return [...sentences, requests.act];
  if (reason?.help === "text" && finding.tools.length === 0) return [...sentences, requests.afterText];
  if (!isProven || rung === "last") return [...sentences, requests.suspected[rung], requests.act];

  const aside = untried.length > 0 ? requests.untried(WORDING[language].list(untried)) : "";
  return [...sentences, requests.proven[rung](aside), requests.act];
}
