// OpenAI's client gives a call's arguments as JSON text. They are parsed once, where a call enters the guard.
import type { AgentEvent, PendingCall, ToolCall } from "../events.ts";

export function withParsedArguments<Call extends PendingCall>(call: Call): Call {
  if (typeof call?.input !== "string" || !/^\s*[[{]/.test(call.input)) return call;
  try {
    return { ...call, input: JSON.parse(call.input) };
  } catch {
    // A command such as `[ -f a ]`, or arguments that were cut off.
    return call;
  }
}

export function withParsedCalls(event: AgentEvent): AgentEvent {
  return event.type === "step" ? { ...event, calls: event.calls.map(withParsedNested) } : event;
}

function withParsedNested(call: ToolCall): ToolCall {
  return withParsedArguments(call?.nested ? { ...call, nested: call.nested.map(withParsedArguments) } : call);
}
