// Two collections that forget. Each fills a newer half, and drops its older half when that is full, so a long run costs
// no more than a short one.

/** The older and the newer half, as compact text. */
export type Packed = [older: string, newer: string];

/** 25 bits are five base-36 digits. One line in 10,000 then passes for known, which is never enough for a verdict. */
const DROPPED_BITS = 7;
const KEY_DIGITS = 5;

/** The hashes seen lately. */
export class RecentSet {
  readonly #halfSize: number;
  #older: Set<number>;
  #newer: Set<number>;

  constructor(halfSize: number, [older, newer]: Packed = ["", ""]) {
    this.#halfSize = halfSize;
    this.#older = new Set(unpackKeys(older));
    this.#newer = new Set(unpackKeys(newer));
  }

  has(hash: number): boolean {
    const key = keyOf(hash);
    return this.#newer.has(key) || this.#older.has(key);
  }

  countNew(hashes: readonly number[]): number {
    return hashes.reduce((count, hash) => count + Number(!this.has(hash)), 0);
  }

  add(hash: number): void {
    if (this.#newer.add(keyOf(hash)).size < this.#halfSize) return;
    this.#older = this.#newer;
    this.#newer = new Set();
  }

  pack(): Packed {
    return [packKeys(this.#older), packKeys(this.#newer)];
  }
}

/** Writes numbers of up to 25 bits in about half the space that JSON takes. */
export function packKeys(keys: Iterable<number>): string {
  return Array.from(keys, (key) => key.toString(36).padStart(KEY_DIGITS, "0")).join("");
}

export function unpackKeys(text: string): number[] {
  return (text.match(/.{5}/g) ?? []).map((key) => Number.parseInt(key, 36));
}

function keyOf(hash: number): number {
  return hash >>> DROPPED_BITS || 1;
}

export interface Sighting {
  /** The latest step at which it was seen. */
  readonly step: number;
  /** How often it has been seen. */
  readonly times: number;
}

/** When, and how often, each hash was seen lately. */
export class Sightings {
  readonly #halfSize: number;
  #older: Map<number, Sighting>;
  #newer: Map<number, Sighting>;

  constructor(halfSize: number, [older, newer]: Packed = ["", ""]) {
    const entryOf = (text: string): [number, Sighting] => {
      const [hash = 0, step = 0, times = 1] = text.split(":").map((part) => Number.parseInt(part, 36));
      return [hash, { step, times }];
    };
    this.#halfSize = halfSize;
    this.#older = new Map(older.match(/\S+/g)?.map(entryOf));
    this.#newer = new Map(newer.match(/\S+/g)?.map(entryOf));
  }

  get(hash: number): Sighting | undefined {
    return this.#newer.get(hash) ?? this.#older.get(hash);
  }

  set(hash: number, sighting: Sighting): void {
    if (this.#newer.set(hash, sighting).size < this.#halfSize) return;
    this.#older = this.#newer;
    this.#newer = new Map();
  }

  pack(): Packed {
    const textOf = ([hash, { step, times }]: [number, Sighting]): string =>
      (times === 1 ? [hash, step] : [hash, step, times]).map((part) => part.toString(36)).join(":");
    return [Array.from(this.#older, textOf).join(" "), Array.from(this.#newer, textOf).join(" ")];
  }
}
