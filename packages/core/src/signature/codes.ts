/** A text's UTF-16 code units. A loop over these is faster than one over `charCodeAt`. */
export type Codes = Uint8Array | Uint16Array;

const encoder = new TextEncoder();
/** Holds nearly every real output. */
const shared = new Uint8Array(64 * 1024);

/** The result is valid until the next call. */
export function codesOf(text: string): Codes {
  const { length } = text;
  const bytes = length <= shared.length ? shared.subarray(0, length) : new Uint8Array(length);
  // Only ASCII fits into as many bytes as it has characters.
  if (encoder.encodeInto(text, bytes).read === length) return bytes;
  const codes = new Uint16Array(length);
  for (let index = 0; index < length; index++) codes[index] = text.charCodeAt(index);
  return codes;
}

export const isDigit = (code = 0): boolean => code >= 48 && code <= 57;

export const isLetter = (code = 0): boolean => (code | 32) >= 97 && (code | 32) <= 122;

export const isWordCharacter = (code = 0): boolean => isLetter(code) || isDigit(code) || code === 95;
