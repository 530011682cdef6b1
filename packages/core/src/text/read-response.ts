import type { Channel, StepEvent } from "../events.ts";
import { hashText } from "../signature/hash.ts";
import { readSentence, type Sentence, sentenceEnd } from "./prose.ts";
import { createResponse, type Response } from "./response.ts";

/** Scores a response sentence by sentence. */
export interface TextScorer {
  reason: string;
  /** A quick look at a finished response. `false` promises that `score` would not reach 1 on it. */
  suspects(text: string): boolean;
  /** Returns the new score, which starts at 0. At 1 the response has gone wrong. */
  score(score: number, sentence: Sentence, wantsRepetition: boolean): number;
  /** Whether that ends the stream, or waits for the step. */
  cuts: boolean;
}

export interface Readers {
  /** By the name of their signal. */
  scorers: readonly (readonly [name: string, scorer: TextScorer])[];
  /** The prompt asks for something to be written many times over. */
  wantsRepetition: boolean;
}

const SALTS: Record<Channel, number> = { text: hashText("text"), reasoning: hashText("reasoning") };
const CHANNELS: Channel[] = ["reasoning", "text"];

/** Reads a piece of a response. Returns whether the stream should end here; `response.found` says why. */
export function readPiece(response: Response, channel: Channel, piece: string, readers: Readers): boolean {
  const prose = response[channel];
  const text = prose.pending + piece;
  let start = 0;
  let end = sentenceEnd(text, 0, prose.pending.length);
  while (end > 0) {
    const sentence = readSentence(prose, text.slice(start, end), SALTS[channel], response);
    let shouldCut = false;
    for (const [name, scorer] of readers.scorers) {
      const score = Math.max(0, scorer.score(prose.scores[name] ?? 0, sentence, readers.wantsRepetition));
      prose.scores[name] = score;
      if (score < 1) continue;
      response.found = name;
      shouldCut ||= scorer.cuts;
    }
    if (shouldCut) return true;
    start = end;
    end = sentenceEnd(text, start, start);
  }
  prose.pending = text.slice(start);
  return false;
}

/**
 * Reads what was not streamed. Returns the finished response, unless a quick look showed that nothing is wrong with it.
 */
export function finishResponse(
  streamed: Response | undefined,
  step: StepEvent,
  readers: Readers,
): Response | undefined {
  const isSuspect = (text: string | undefined): boolean =>
    !!text && readers.scorers.some(([, scorer]) => scorer.suspects(text));
  if (!streamed && !isSuspect(step.text) && !isSuspect(step.reasoning)) return undefined;
  const response = streamed ?? createResponse();
  for (const channel of CHANNELS) {
    if (response.ended) break;
    const rest = response.streamed.includes(channel) ? "" : (step[channel] ?? "");
    // The line end closes the last sentence.
    response.ended = readPiece(response, channel, `${rest}\n`, readers);
  }
  return response;
}
