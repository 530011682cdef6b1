import type { Usage } from "@unloop/core";
import type { AskModel, Received } from "@unloop/core/adapter";
import { fieldsOf } from "./fields.ts";
import type { Format } from "./formats/format.ts";

/** Reads a whole response, as the provider's SDK returns it. */
export function readResponse(format: Format, response: unknown): Exclude<Received, { error: unknown }> {
  const entries = format.messagesIn(fieldsOf(response)).flatMap(format.read);
  const parts = entries.filter((entry) => entry.type === "response");
  const text = parts.map((part) => part.text ?? "").join("");
  return { text, hasCalls: parts.some((part) => part.calls?.length), usage: usageIn(response) };
}

/** Asks the judge through the caller's own client. */
export function askThrough(client: object, format: Format, ownModel: string | undefined): AskModel<string> {
  const endpoint = format.endpointIn(fieldsOf(client)) as { create(body: object, options: object): unknown };
  if (!endpoint?.create) throw new TypeError("unloop: client must be the SDK's client for this format");
  return async ({ system, prompt, model = ownModel, signal }) =>
    readResponse(format, await endpoint.create({ model, ...format.question(system, prompt) }, { signal }));
}

/** OpenAI gives a total. Anthropic counts cached input apart from the rest. Some gateways add the cost. */
function usageIn(response: unknown): Usage | undefined {
  const usage = fieldsOf(fieldsOf(response).usage);
  const counts = Object.keys(usage).filter((name) => name.endsWith("_tokens"));
  const tokens = Number(usage.total_tokens) || counts.reduce((sum, name) => sum + Number(usage[name]), 0);
  return tokens ? { tokens, cost: typeof usage.cost === "number" ? usage.cost : undefined } : undefined;
}
