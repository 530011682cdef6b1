import { excerptOfValue } from "./wording/excerpt.ts";

/** Tells the caller of a fault in `where`, unless they have been told of one from there. Never throws. */
export type Fault = (where: string, cause: unknown) => void;

const MAX_CAUSE_CHARS = 300;

/** `storedPlaces` gives a list in the guard's state, so that a guard restored in the same turn does not tell again. */
export function createFault(
  storedPlaces: () => string[],
  onError: (error: Error) => unknown = (error) => console.warn(error.message),
): Fault {
  const places = new Set<string>();
  return (where, cause) => {
    if (places.has(where) || storedPlaces().includes(where)) return;
    places.add(where);
    storedPlaces().push(where);
    const tell = (): unknown => onError(new Error(`unloop: fault in ${where}: ${describeCause(cause)}`, { cause }));
    // There is nowhere left to report a fault in onError itself.
    callBack(tell, () => {});
  };
}

export function describeCause(cause: unknown): string {
  return excerptOfValue(cause instanceof Error ? cause.message : cause, MAX_CAUSE_CHARS);
}

/** Runs the caller's code, which may throw or reject. */
export function callBack(callback: () => unknown, onFailure: (error: unknown) => void): void {
  try {
    Promise.resolve(callback()).catch(onFailure);
  } catch (error) {
    onFailure(error);
  }
}

/**
 * Throws if the caller's code, which must answer at once, gave a promise. A rejection then does not end the process.
 */
export function refusePromise(answer: unknown): void {
  if (!(answer instanceof Promise)) return;
  answer.catch(() => {});
  throw new TypeError("the function must answer at once, so it cannot be async");
}
