import type { Argument } from "./arguments.ts";
import { edgesOf } from "./edges.ts";
import { hashText } from "./hash.ts";
import { maskWordsWithDigits, numbersIn, readingsIn } from "./noise.ts";
import type { Failure, ResultHashes } from "./result.ts";
import { type Sketch, sketchOf, sketchOfWords, wordsOf } from "./words.ts";

/** What shows how like two calls are, when they are not the same. */
export interface Details {
  /** Of the words of the arguments. */
  readonly wordSketch: Sketch;
  /** Of a failure's own words, a short result's words, or a long result's lines. */
  readonly resultSketch: Sketch;
  /** Only a short result has one. */
  readonly shape: Shape | undefined;
  /** The times and durations that were masked in the result. */
  readonly readings: readonly number[];
  /** A hash of what the result says, without its numbers and without the words that it quotes from its call. */
  readonly gist: number;
}

interface Shape {
  /** A hash of the result without the words that hold a digit. */
  withoutNumbers: number;
  /** A hash of its first word, and of the signs and spaces between the others. */
  skeleton: number;
  numbers: number[];
}

/** Two calls that agree this far into each end of an argument are alike, whatever lies between. */
const READ_ARGUMENT_CHARS = 400;
const MAX_NUMBERS = 8;
const LATER_WORD = /(?<=\w\W{1,9})\w+/g;

/**
 * Most calls are plainly new and are never compared this closely, so each detail is worked out when it is first needed.
 */
export class LazyDetails implements Details {
  readonly #args: Argument[];
  readonly #result: ResultHashes;
  readonly #failure: Failure | undefined;
  #words: string[] | undefined;
  #wordSketch: Sketch | undefined;
  #resultSketch: Sketch | undefined;
  #readings: number[] | undefined;
  #gist: number | undefined;

  constructor(args: Argument[], result: ResultHashes, failure: Failure | undefined) {
    this.#args = args;
    this.#result = result;
    this.#failure = failure;
  }

  /** The words of the arguments, as far as they are read. */
  get words(): string[] {
    this.#words ??= wordsOf(this.#args.map(({ text }) => edgesOf(text, READ_ARGUMENT_CHARS)).join(" "));
    return this.#words;
  }

  get wordSketch(): Sketch {
    this.#wordSketch ??= sketchOfWords(this.words);
    return this.#wordSketch;
  }

  get resultSketch(): Sketch {
    this.#resultSketch ??= this.#sketchResult();
    return this.#resultSketch;
  }

  get shape(): Shape | undefined {
    const { isShort, textWithoutIds: text } = this.#result;
    if (!isShort) return undefined;
    return {
      withoutNumbers: hashText(maskWordsWithDigits(text)),
      skeleton: hashText(text.replace(LATER_WORD, "")),
      numbers: numbersIn(text).slice(0, MAX_NUMBERS),
    };
  }

  get readings(): number[] {
    this.#readings ??= readingsIn(this.#result.body);
    return this.#readings;
  }

  get gist(): number {
    this.#gist ??= hashText(this.#ownWords().join(" "));
    return this.#gist;
  }

  #ownWords(): string[] {
    const quoted = new Set(this.words);
    const text = edgesOf(this.#failure?.message ?? this.#result.textWithoutIds);
    return wordsOf(text).filter((word) => !quoted.has(word) && !/^\d/.test(word));
  }

  #sketchResult(): Sketch {
    const { isShort, text, lines } = this.#result;
    if (!this.#failure) return isShort ? sketchOfWords(wordsOf(text)) : sketchOf(lines);
    // An error that quotes its call is still the same error.
    return sketchOfWords(this.#ownWords());
  }
}

/** The details as plain data, which keeps none of the call's text alive. */
export function settle({ wordSketch, resultSketch, shape, readings, gist }: Details): Details {
  return { wordSketch, resultSketch, shape, readings, gist };
}
