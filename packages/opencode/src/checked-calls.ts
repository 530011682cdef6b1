import type { Entry } from "@unloop/core/adapter";
import { readCall } from "./events.ts";
import type { CallToRun } from "./host.ts";

/**
 * opencode repairs a call before it runs, as from `bash` to `shell` or from `"5"` to `5`, but stores what the model
 * wrote. A limit must count the call that it was asked about, so this puts those back into one message's entries.
 */
export function asChecked(entries: Entry[], messageID: string | undefined, checked: CallToRun[]): Entry[] {
  const left = checked.filter((call) => call.messageID === messageID);
  function take(id: unknown, tool?: string): object {
    const index = left.findIndex((call) => call.id === id && (tool === undefined || call.tool === tool));
    const [call] = index < 0 ? [] : left.splice(index, 1);
    return call ? readCall(call.tool, call.input) : {};
  }
  for (const entry of entries) {
    if (entry.type === "response") for (const call of entry.calls ?? []) Object.assign(call, take(call.id));
    if (entry.type === "result") for (const call of entry.nested ?? []) Object.assign(call, take(entry.id, call.tool));
  }
  return entries;
}
