import { type Plan, promptWriter, type Writer } from "@unloop/core/adapter";
import { markerOf, mergedMarker, withMarker } from "./marker.ts";
import type { Message, Request } from "./provider.ts";

/**
 * The prompt as the model is to see it. This is done after the SDK has built the request, so neither the caller's
 * `prepareStep` nor the saved messages ever hold a note.
 */
export function promptFor({ prompt, tools }: Request, plan: Plan): Message[] {
  const isProviders = (name: string): boolean => tools?.find((tool) => tool.name === name)?.type === "provider";
  const hasMarks = prompt.some(isMarked);
  const saved = hasMarks ? withoutUnboundThinking(prompt.flatMap(withoutCutResponses)) : prompt;
  const writer = promptWriter<Message>(mergedMarker, isProviders);
  // A healthy chat is not searched for marks a second time.
  return plan.place(saved, hasMarks ? writer : { ...writer, markOf: undefined });
}

/** For a host that keeps what `prepareStep` returns. Each new note is marked, so that a replay can leave it out. */
export function withNewNotes(messages: Message[], plan: Plan): Message[] {
  const plain = promptWriter<Message>(mergedMarker, () => false);
  const reminded = plan.newNotes.some((note) => note.kind === "reminder") || undefined;
  const appendToResult: Writer<Message>["appendToResult"] = (message, text) => {
    const changed = plain.appendToResult(message, text);
    if (changed?.role !== "tool" || message.role !== "tool") return undefined;
    const content = changed.content.map((part, index) => {
      const before = message.content[index];
      if (part === before || before?.type !== "tool-result" || markerOf(before).output) return part;
      return {
        ...part,
        providerOptions: withMarker(part.providerOptions, { output: before.output as never, reminded }),
      };
    });
    return { ...changed, content };
  };
  const userMessage = (text: string): Message => ({
    ...plain.userMessage(text),
    providerOptions: withMarker({}, { note: true }),
  });
  return plan.place(messages, { roleOf: plain.roleOf, appendToResult, userMessage, keepsNotes: true });
}

function isMarked(message: Message): boolean {
  return message.role === "assistant" && message.content.some((part) => part.providerOptions?.unloop);
}

/**
 * The SDK saves a cut response in one message with the next. The model that wrote the next one never saw it, and sent
 * back, it would feed the loop that it came from. It goes whole: OpenAI refuses a hosted call without its reasoning.
 */
function withoutCutResponses(message: Message): Message[] {
  if (message.role !== "assistant") return [message];
  const cut = message.content.findLastIndex((part) => markerOf(part).cut);
  if (cut < 0) return [message];
  const content = message.content.slice(cut + 1);
  return content.length > 0 ? [{ ...message, content }] : [];
}

/**
 * Version 1 markers say that the model was told something, but not what, so it cannot be put back. Claude refuses the
 * thinking that followed it, which is therefore left out as far as the next prompt.
 */
function withoutUnboundThinking(prompt: Message[]): Message[] {
  let followsLostNote = false;
  return prompt.flatMap((message): Message[] => {
    if (message.role === "user") followsLostNote = false;
    if (message.role !== "assistant") return [message];
    const { version, reminded, decision, last } = mergedMarker(message.content);
    followsLostNote ||= version === 1 && Boolean(reminded || decision === "guide" || last);
    if (!followsLostNote) return [message];
    const content = message.content.filter((part) => part.type !== "reasoning" || !isSigned(part.providerOptions));
    return content.length > 0 ? [{ ...message, content }] : [];
  });
}

function isSigned(providerOptions: Message["providerOptions"] = {}): boolean {
  return Object.values(providerOptions).some((options) => "signature" in options || "redactedData" in options);
}
