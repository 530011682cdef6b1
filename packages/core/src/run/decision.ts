import type { Fault } from "../faults.ts";

/** A person's answer to a stop: go on with guidance, carry on as it is, or stop. */
export type Decision =
  /** `automated` says that a program wrote the text, so it does not renew `maxIdentical` or a budget. */
  | { choice: "guide"; text: string; automated?: true | undefined }
  /** With `once`, the loop gets one more climb of the ladder. Otherwise it may go on until a person writes. */
  | { choice: "allow"; once?: true | undefined }
  | { choice: "stop" };

/** Gives nothing when nobody answered, and for anything but a decision, which is a fault. */
export function readDecision(answer: unknown, fault: Fault): Decision | undefined {
  // An answer that comes over the wire is often the bare choice.
  const { choice = answer, text, automated, once } = Object(answer);
  if (choice === "stop") return { choice };
  if (choice === "allow") return { choice, ...(once === true && { once }) };
  if (choice === "guide" && typeof text === "string" && text.trim()) {
    return { choice, text: text.trim(), ...(automated === true && { automated }) };
  }
  if (answer !== undefined) {
    fault("the decision", 'expected { choice: "guide", text }, { choice: "allow" } or { choice: "stop" }');
  }
  return undefined;
}
