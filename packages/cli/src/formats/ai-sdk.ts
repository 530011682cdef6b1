import { toEvents, uiMessagesToEvents } from "@unloop/ai-sdk/events";
import { asEntries, type Entry } from "./entry.ts";
import type { Format } from "./format.ts";
import { throughAdapter } from "./through-adapter.ts";

const OWN_PARTS: unknown[] = ["tool-call", "tool-result", "reasoning"];

/** Messages with nothing but text are valid OpenAI chat as well, and are read as that. */
export const aiSdkMessages: Format = {
  name: "ai-sdk",
  recognises: (messages) =>
    messages.some(
      ({ role, content, providerOptions }) =>
        role &&
        (providerOptions || asEntries(content).some((part) => part.providerOptions || OWN_PARTS.includes(part.type))),
    ),
  faultIn: ({ role, content }) => faultIn(role, asEntries(content)),
  read: (messages) => [{ events: throughAdapter(toEvents, messages) }],
};

export const aiSdkUiMessages: Format = {
  name: "ai-sdk-ui",
  recognises: (messages) => messages.some(({ role, parts }) => role && asEntries(parts).some(({ type }) => type)),
  faultIn: ({ role, parts }) => faultIn(role, asEntries(parts)),
  read: (messages) => [{ events: throughAdapter(uiMessagesToEvents, messages) }],
};

function faultIn(role: unknown, parts: Entry[]): string | undefined {
  if (typeof role !== "string") return "has no role";
  const isOld = parts.some((part) => part.toolInvocation || (part.type === "tool-call" && part.args));
  return isOld ? "was saved by AI SDK 4, whose calls cannot be read" : undefined;
}
