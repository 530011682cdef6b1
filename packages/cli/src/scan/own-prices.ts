import { isEntry } from "../formats/entry.ts";

const RATES = ["input", "output", "cacheRead", "cacheWrite"] as const;
const EXAMPLE = '{ "my-model": { "input": 3, "output": 15 } }';

/** In US dollars for a million tokens. Cached input costs as much as other input, unless it has a rate. */
export interface Rates {
  input: number;
  output: number;
  cacheRead?: number | undefined;
  cacheWrite?: number | undefined;
}

/** By the model's name in lower case. */
export type OwnPrices = Record<string, Rates>;

/** Reads the setting `prices`. A price with a problem is left out. */
export function parsePrices(given: unknown, source: string): { prices: OwnPrices; problems: string[] } {
  if (given === undefined || given === null) return { prices: {}, problems: [] };
  if (!isEntry(given)) return { prices: {}, problems: [`prices from ${source} must be an object such as ${EXAMPLE}`] };
  const prices: [string, Rates][] = [];
  const problems: string[] = [];
  for (const [model, saved] of Object.entries(given)) {
    const rates = parseRates(saved);
    if (typeof rates === "string") problems.push(`the price of ${model} from ${source} ${rates}`);
    else prices.push([model.trim().toLowerCase(), rates]);
  }
  return { prices: Object.fromEntries(prices), problems };
}

/** Gives the problem, if there is one. */
function parseRates(saved: unknown): Rates | string {
  if (!isEntry(saved)) return `must be dollars for a million tokens, as in ${EXAMPLE}`;
  const rates: Partial<Rates> = {};
  for (const [typed, value] of Object.entries(saved)) {
    const name = RATES.find((rate) => rate.toLowerCase() === typed.replace(/[\s_-]/g, "").toLowerCase());
    if (!name) return `has "${typed}", which is not one of ${RATES.join(", ")}`;
    const dollars = typeof value === "string" ? Number(/^\s*\$?\s*([\d.]+)\s*$/.exec(value)?.[1]) : value;
    if (typeof dollars !== "number" || !(dollars >= 0))
      return `needs a number for ${name}; got ${JSON.stringify(value)}`;
    rates[name] = dollars;
  }
  const { input, output } = rates;
  return input === undefined || output === undefined ? "needs both input and output" : { ...rates, input, output };
}
