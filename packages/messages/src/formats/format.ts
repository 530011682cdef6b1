import { appendNote, type ResponseEntry, type Translation, type Writer } from "@unloop/core/adapter";
import type { Fields } from "../fields.ts";

export type Call = NonNullable<ResponseEntry["calls"]>[number];

/** What differs between the providers' APIs. */
export interface Format extends Omit<Translation<unknown>, "write">, Omit<Writer<unknown>, "userMessage"> {
  /** Reads a call as the provider's SDK gives it. */
  readCall(call: Fields): Call;
  /** What a response of the SDK adds to the conversation. */
  messagesIn(response: Fields): unknown[];
  /** Where the SDK's client has the endpoint. */
  endpointIn(client: Fields): unknown;
  /** The body of a request that asks the judge, but for its model. */
  question(system: string, prompt: string): object;
}

/** A result's content, which is a string or a list of parts, with a note at its end. */
export function withNote(content: unknown, note: string, partType = "text"): unknown {
  if (Array.isArray(content)) return [...content, { type: partType, text: note }];
  return appendNote(String(content ?? ""), note);
}
