import { type Deferred, defer, resolve } from "../memory/deferred.ts";
import type { CallFacts } from "../memory/facts.ts";
import { sizeOf } from "../signature/call.ts";
import { argumentsExcerpt, toolExcerpt } from "../wording/call-excerpts.ts";
import { keyLines } from "../wording/key-lines.ts";
import type { ShownCall } from "../wording/report.ts";

/** One distinct call of a stale step. */
export interface Tried extends Omit<ShownCall, "tool" | "input" | "outcome"> {
  call: number;
  /** The step at which it was last made. */
  step: number;
  /** The step at which it was first seen to be part of a loop, or the step that it then repeated. */
  firstStep: number;
  tool: Deferred<string>;
  input: Deferred<string>;
  outcome: Deferred<string>;
}

/** A report lists this many calls at most, so that a person can take it in within about ten seconds. */
export const MAX_ATTEMPTS = 6;
const MAX_CALLS_READ = 50;

export function recordAttempts(attempts: Tried[], calls: readonly CallFacts[], step: number): void {
  const countOf = (hash: number): number => calls.filter(({ signature }) => signature.call === hash).length;
  for (const { signature, sameCall, inheritedCall } of calls.slice(0, MAX_CALLS_READ)) {
    const { call, failure, source, args, body } = signature;
    const result = failure?.hash ?? signature.result.exact;
    const failed = failure !== undefined;
    const size = sizeOf(signature);
    const index = attempts.findIndex((tried) => tried.call === call || tried.call === inheritedCall);
    const [known] = index < 0 ? [] : attempts.splice(index, 1);
    attempts.push({
      call,
      result,
      failed,
      count: (sameCall?.times ?? 0) + countOf(call),
      step,
      firstStep: known?.firstStep ?? sameCall?.step ?? step,
      tool: known?.tool ?? defer(size, () => toolExcerpt(source.tool)),
      input: known?.input ?? defer(size, () => argumentsExcerpt(args)),
      outcome: known?.result === result ? known.outcome : defer(size, () => keyLines(body, failed)),
    });
    if (attempts.length > MAX_ATTEMPTS) attempts.shift();
  }
}

export function showAttempt({ tool, input, outcome, count, failed, result }: Tried): ShownCall {
  return { tool: resolve(tool), input: resolve(input), outcome: resolve(outcome), count, failed, result };
}
