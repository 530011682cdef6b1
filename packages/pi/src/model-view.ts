import type { ContextEvent } from "@earendil-works/pi-coding-agent";
import { appendNote, type Plan, type Writer } from "@unloop/core/adapter";
import { isComplete } from "./content.ts";
import { type Marker, RESTART_TYPE, stampOf } from "./markers.ts";

export type Message = ContextEvent["messages"][number];
export type Response = Message & { role: "assistant" };

/** Once sent, it is part of the conversation's beginning, so it can follow neither `language` nor a later release. */
const STOPPED_HERE = "(The run was stopped here.)";

/** Pi itself rewrites another model's reasoning and call ids, but passes on an id that is too long for a chat server. */
const LONG_ID = /^[^|]{41}/;

const WRITER: Writer<Message> = {
  roleOf: ({ role }) => (role === "toolResult" ? "result" : role === "assistant" ? "response" : "other"),
  markOf: (response) => stampOf(response).mark,
  appendToResult(result, text) {
    if (result.role !== "toolResult") return undefined;
    const index = result.content.findLastIndex((block) => block.type === "text");
    const last = result.content[index];
    if (last?.type !== "text") return { ...result, content: [...result.content, { type: "text", text }] };
    return { ...result, content: result.content.with(index, { ...last, text: appendNote(last.text, text) }) };
  },
  userMessage,
  forOtherModel(message, portableId) {
    const fit = (id: string): string => (LONG_ID.test(id) ? portableId(id) : id);
    if (message.role === "toolResult") return { ...message, toolCallId: fit(message.toolCallId) };
    const { content } = message as Response;
    const fitted = content.map((block) => (block.type === "toolCall" ? { ...block, id: fit(block.id) } : block));
    return { ...(message as Response), content: fitted };
  },
};

/** The messages as the model is to see them. What Pi saves and shows is left as it is, and so is a healthy run. */
export function modelView(messages: Message[], plan: Plan, markers: Marker[]): Message[] {
  const hasSteppedIn =
    plan.notes.length > 0 ||
    markers.some(({ type }) => type === "reminder" || type === "decision" || type === "back") ||
    messages.some((message) => "unloop" in message);
  if (!hasSteppedIn) return messages;
  const sent = withoutUnsent(withFirstReleaseReminders(withoutStepsTakenBack(messages, markers), markers));
  return aroundAsides(sent, (rest) => plan.place(rest, WRITER));
}

function userMessage(text: string): Message {
  return { role: "user", content: [{ type: "text", text }], timestamp: 0 };
}

function withoutStepsTakenBack(messages: Message[], markers: Marker[]): Message[] {
  const ranges = markers.filter((marker) => marker.type === "back");
  let hidesResults = false;
  let hidesPrompts = false;
  return messages.filter(({ role, timestamp }) => {
    if (role === "assistant") {
      hidesResults = ranges.some(({ from, to }) => from <= timestamp && timestamp <= to);
      // A prompt that follows the last of the steps is not part of the loop.
      hidesPrompts = ranges.some(({ from, to }) => from <= timestamp && timestamp < to);
    }
    if (role === "assistant" || role === "toolResult") return !hidesResults;
    return !(hidesPrompts && (role === "user" || role === "custom"));
  });
}

/** The first release sent these as user messages, and what a model has seen must stay where it was. */
function withFirstReleaseReminders(messages: Message[], markers: Marker[]): Message[] {
  const textAfter = new Map(
    markers.flatMap((marker) => (marker.type === "reminder" ? [[marker.after, marker.text]] : [])),
  );
  let due: string | undefined;
  return messages.flatMap((message, index) => {
    if (message.role === "assistant") due = textAfter.get(message.timestamp);
    if (due === undefined || messages[index + 1]?.role === "toolResult") return message;
    const reminder = userMessage(due);
    due = undefined;
    return [message, reminder];
  });
}

/**
 * Leaves out the messages that restarted a run, and the unfinished responses that Pi would leave out anyway. Mistral
 * refuses a prompt straight after a result, so where a stop would cause that, a line from the assistant stands between.
 */
function withoutUnsent(messages: Message[]): Message[] {
  const sent: Message[] = [];
  let stop: Response | undefined;
  for (const message of messages) {
    if (message.role === "custom" && message.customType === RESTART_TYPE) continue;
    if (message.role === "assistant") {
      const { ended } = stampOf(message);
      if (ended !== "after" && !isComplete(message)) {
        if (ended && sent.at(-1)?.role === "toolResult") stop = message;
      } else {
        sent.push(ended ? { ...message, stopReason: "stop" } : message);
        stop = undefined;
      }
      continue;
    }
    if (stop && message.role !== "system") {
      sent.push({ ...stop, stopReason: "stop", content: [{ type: "text", text: STOPPED_HERE }] });
      stop = undefined;
    }
    sent.push(message);
  }
  return sent;
}

/**
 * Pi and other extensions may put messages of their own between a step's results and the next response. These asides
 * are lifted out while `place` runs, so that a note still finds its result, and are then put back.
 */
function aroundAsides(messages: Message[], place: (rest: Message[]) => Message[]): Message[] {
  const rest: Message[] = [];
  const asidesBefore = new Map<Message, Message[]>();
  let asides: Message[] = [];
  for (const message of messages) {
    const isAside = message.role !== "user" && message.role !== "assistant" && message.role !== "toolResult";
    if (isAside && rest.at(-1)?.role === "toolResult") {
      asides.push(message);
      continue;
    }
    rest.push(message);
    if (asides.length === 0 || message.role === "toolResult") continue;
    asidesBefore.set(message, asides);
    asides = [];
  }
  return [...place(rest).flatMap((message) => [...(asidesBefore.get(message) ?? []), message]), ...asides];
}
