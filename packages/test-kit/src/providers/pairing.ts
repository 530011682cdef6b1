import { strayResults, unansweredCalls } from "../wire.ts";
import type { Rule, WireMessage } from "./protocol.ts";

/** Every provider wants each call's result directly after the call, and no result without a call. */
export function pairingRules(source: string): Rule<{ messages: WireMessage[] }>[] {
  return [
    {
      name: "every call has its result directly after it",
      source,
      check(request) {
        const ids = unansweredCalls(request);
        return ids.length > 0 ? `Tool calls have no result immediately after them: ${ids.join(", ")}` : undefined;
      },
    },
    {
      name: "every result follows its call",
      source,
      check(request) {
        const ids = strayResults(request);
        return ids.length > 0 ? `Tool results answer no call of the previous message: ${ids.join(", ")}` : undefined;
      },
    },
  ];
}

export function callIdsIn(messages: WireMessage[]): string[] {
  return messages.flatMap((message) => message.tool_calls ?? []).map((call) => call.id);
}
