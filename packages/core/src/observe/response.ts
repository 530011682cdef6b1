import type { Channel } from "../events.ts";
import { strike } from "../ladder/ladder.ts";
import { type Cause, CONTINUE, verdictFor } from "../ladder/verdict.ts";
import type { Settings } from "../options/settings.ts";
import { SIGNALS, type SignalName } from "../signals/index.ts";
import { hashText } from "../signature/hash.ts";
import type { State } from "../state.ts";
import { type Readers, readPiece, type TextScorer } from "../text/read-response.ts";
import { createResponse, type Response } from "../text/response.ts";
import type { Verdict } from "../verdict.ts";
import { excerpt } from "../wording/excerpt.ts";

const TEXT_SCORERS = SIGNALS.flatMap(({ name, text }): [SignalName, TextScorer][] => (text ? [[name, text]] : []));

export function readersFor({ allowed, repetitionsAskedFor }: State, settings: Settings): Readers {
  const isAllowed = (name: string): boolean => allowed.length > 0 && allowed.includes(hashText(name));
  return {
    scorers: TEXT_SCORERS.filter(([name]) => settings.isOn(name) && !isAllowed(name)),
    wantsRepetition: repetitionsAskedFor > 2,
  };
}

export function observeDelta(channel: Channel, text: string, state: State, settings: Settings): Verdict {
  state.response ??= createResponse();
  const { response } = state;
  if (text === "" || response.ended) return CONTINUE;
  response.cut = false;
  if (!response.streamed.includes(channel)) response.streamed.push(channel);
  response.ended = readPiece(response, channel, text, readersFor(state, settings));
  if (!response.ended || settings.mode === "remind") return CONTINUE;

  const cause = strikeFor(response, state.steps + 1, state, settings);
  if (!cause) return CONTINUE;
  // When only observing, the stream goes on and is not read further. Otherwise the next delta starts a new response.
  if (settings.mode === "observe") response.found = undefined;
  else state.response = { ...createResponse(), streamed: ["text", "reasoning"], cut: true };
  return verdictFor({ ...cause, rung: settings.cutsStop ? "stop" : cause.rung, isStreaming: true }, state, settings);
}

/** Counts a response against the run, if a signal has found it wrong. */
export function strikeFor(response: Response, step: number, state: State, settings: Settings): Cause | undefined {
  const [signal, scorer] = TEXT_SCORERS.find(([name]) => name === response.found) ?? [];
  if (!signal || !scorer) return undefined;
  const { ladder } = state;
  ladder.lastSaid = excerpt(response.text.last || response.reasoning.last);
  const { rung, count } = strike(ladder, step, settings.mode !== "remind");
  const sinceStep = ladder.firstStrikeStep;
  return {
    rung,
    count,
    times: count,
    signal,
    reason: scorer.reason,
    certainty: "proven",
    step,
    sinceStep,
    attempts: [],
  };
}
