import { hashText } from "./hash.ts";
import { wordsOf } from "./rewording.ts";

/** A prompt or an output that may list the targets of batch work. */
export interface Listing {
  /** The hash of the result that it is, or 0 for a prompt. */
  result: number;
  /** Its start, until somebody asks; from then on, one bit for each of its words, four to a character. */
  text: string;
  packed: boolean;
}

const READ_CHARS = 4000;
const DIGITS = 800;
const BITS_PER_DIGIT = 4;
/** The digits are "@" to "O", which JSON leaves as they are. */
const ZERO = 64;
const decoder = new TextDecoder();

export function createListing(text: string, result: number): Listing {
  const listing = { result, text: text.slice(0, READ_CHARS), packed: false };
  // A slice keeps the whole text alive.
  return text.length > 25 * READ_CHARS ? pack(listing) : listing;
}

export function pack(listing: Listing): Listing {
  if (listing.packed) return listing;
  const digits = new Uint8Array(DIGITS).fill(ZERO);
  for (const word of wordsOf(listing.text)) {
    const [digit, bit] = placeOf(word);
    digits[digit] = (digits[digit] as number) | bit;
  }
  return Object.assign(listing, { text: decoder.decode(digits), packed: true });
}

/** May be wrong about a word that is not listed, which only leaves a run alone. */
export function lists(listing: Listing, words: string[]): boolean {
  const { text } = pack(listing);
  return words.map(placeOf).every(([digit, bit]) => (text.charCodeAt(digit) & bit) !== 0);
}

function placeOf(word: string): [digit: number, bit: number] {
  const place = (hashText(word) >>> 8) % (DIGITS * BITS_PER_DIGIT);
  return [place % DIGITS, 1 << Math.floor(place / DIGITS)];
}
