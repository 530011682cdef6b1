import { calcPrice } from "@pydantic/genai-prices";
import { sumOf } from "../formats/entry.ts";
import type { SavedRequest, TokenCounts } from "../formats/format.ts";
import type { OwnPrices, Rates } from "./own-prices.ts";
import type { Charge } from "./scanned-run.ts";

/**
 * The coding agents' default models and their neighbours, which the price list does not have yet. The rates are those
 * that Claude Code 2.1.358 and Pi 1.10 charge. Remove each once the list knows it.
 */
const NEWER_MODELS: Record<string, Rates> = {
  "claude-opus-5-6": { input: 4, output: 20, cacheRead: 0.2, cacheWrite: 5 },
  "claude-fable-5-2": { input: 8, output: 40, cacheRead: 0.2, cacheWrite: 10 },
  "gpt-6.1-terra": { input: 1, output: 5, cacheRead: 0.05, cacheWrite: 1.25 },
  "gpt-6.2-sol": { input: 2, output: 10, cacheRead: 0.1, cacheWrite: 2.5 },
  "gpt-6.2-astra": { input: 8, output: 40, cacheRead: 0.4, cacheWrite: 10 },
  "gpt-6.3-astra": { input: 8, output: 40, cacheRead: 0.4, cacheWrite: 10 },
  "gemini-4-carbon": { input: 4, output: 20, cacheRead: 0.2 },
  "gemini-4-hydrogen": { input: 1.5, output: 7.5, cacheRead: 0.075 },
  "gemini-4-neon": { input: 3, output: 15, cacheRead: 0.15 },
};
/** Anthropic charges this many times the rate of input for a write to the cache that lasts an hour. */
const HOUR_OF_CACHE = 2;

/** A cost that the transcript records is taken as it is. Otherwise it is estimated, if the model's price is known. */
export function chargeFor(request: SavedRequest, ownPrices: OwnPrices): Charge {
  const { identity, model, tokenCounts: counts, cost: recorded } = request;
  const tokens = request.tokens ?? sumOf(counts?.input, counts?.cacheRead, counts?.cacheWrite, counts?.output);
  if (recorded || !tokens || !model || !counts) return { identity, tokens, cost: recorded };

  const ownRates = ratesIn(ownPrices, model);
  // A recorded 0 may be true, as for a model on the user's own machine, so only the user's price replaces it.
  const cost = ownRates
    ? costAt(ownRates, counts)
    : recorded === 0
      ? undefined
      : listedCost(model, counts, request.time);
  return cost === undefined ? { identity, tokens, cost: recorded } : { identity, tokens, cost, costIsEstimate: true };
}

function listedCost(model: string, counts: TokenCounts, time: number | undefined): number | undefined {
  const usage = {
    input_tokens: sumOf(counts.input, counts.cacheRead, counts.cacheWrite),
    cache_read_tokens: counts.cacheRead,
    cache_write_tokens: counts.cacheWrite,
    cache_write_1h_tokens: counts.cacheWriteForAnHour,
    output_tokens: counts.output,
  };
  const newerRates = ratesIn(NEWER_MODELS, model);
  if (newerRates) return costAt(newerRates, counts);
  try {
    const price = calcPrice(usage, makersName(model), time === undefined ? {} : { timestamp: new Date(time) });
    // The price list also holds models for which it has no rates.
    return price?.total_price || undefined;
  } catch {
    // The library refuses counts that cannot be true, such as negative ones.
    return undefined;
  }
}

function ratesIn(prices: Record<string, Rates>, model: string): Rates | undefined {
  const name = [model, makersName(model)].map((each) => each.toLowerCase()).find((each) => Object.hasOwn(prices, each));
  return name === undefined ? undefined : prices[name];
}

function costAt(rates: Rates, counts: TokenCounts): number | undefined {
  const { input = 0, cacheRead = 0, cacheWrite = 0, cacheWriteForAnHour = 0, output = 0 } = counts;
  const perMillion =
    input * rates.input +
    cacheRead * (rates.cacheRead ?? rates.input) +
    (cacheWrite - cacheWriteForAnHour) * (rates.cacheWrite ?? rates.input) +
    cacheWriteForAnHour * HOUR_OF_CACHE * rates.input +
    output * rates.output;
  return perMillion >= 0 && Number.isFinite(perMillion) ? perMillion / 1e6 : undefined;
}

/** The public name of a model, if its price is known. */
export function listedName(model: string): string | undefined {
  return ratesIn(NEWER_MODELS, model) ? makersName(model) : calcPrice({}, makersName(model))?.model.id;
}

/** Gateways put their own prefix on a name, as in `anthropic/claude-opus-4-6` and `us.anthropic.claude-opus-4-6-v1`. */
function makersName(model: string): string {
  return model.slice(model.lastIndexOf("/") + 1).replace(/^(?:\w+\.)?anthropic\./, "");
}
