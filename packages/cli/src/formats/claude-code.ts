import type { ToolCall } from "@unloop/core";
import { asEntries, asEntry, asText, type Entry, isEntry, sumOf, textOf } from "./entry.ts";
import type { Format, SavedEvent, SavedStep } from "./format.ts";

export const claudeCode: Format = {
  name: "claude-code",
  recognises: (lines) => lines.some(isMessage),
  read(lines) {
    const messages = lines.filter(isMessage);
    // A resumed session starts with lines copied from the earlier one.
    const session = asText(messages.at(-1)?.sessionId);
    return [...byAgent(lines)].map(([agent, own]) => ({
      id: session && agent ? `${session}/${agent}` : session,
      events: toEvents(own),
    }));
  },
};

function isMessage({ type, message }: Entry): boolean {
  return (type === "user" || type === "assistant") && isEntry(message);
}

/** Subagents' lines lie between the main agent's, which are under `undefined`. Older ones have no `agentId`. */
function byAgent(lines: Entry[]): Map<string | undefined, Entry[]> {
  const agentOfLine = new Map<unknown, string | undefined>();
  const agents = new Map<string | undefined, Entry[]>();
  for (const line of lines) {
    const agent = line.isSidechain ? asText(line.agentId ?? agentOfLine.get(line.parentUuid) ?? line.uuid) : undefined;
    agentOfLine.set(line.uuid, agent);
    if (!isMessage(line)) continue;
    if (!agents.has(agent)) agents.set(agent, []);
    agents.get(agent)?.push(line);
  }
  return agents;
}

function toEvents(lines: Entry[]): SavedEvent[] {
  const events: SavedEvent[] = [];
  const calls = new Map<unknown, ToolCall>();
  let response: { id: unknown; step: SavedStep } | undefined;

  /** Each block of a response has a line of its own, with the response's id and its usage so far. */
  function addToStep({ id, content, usage }: Entry): void {
    if (!response || id === undefined || response.id !== id) {
      response = { id, step: { type: "step", text: "", reasoning: "", calls: [] } };
      events.push(response.step);
    }
    const { step } = response;
    step.text += textOf(content) ?? "";
    step.reasoning += textOf(asEntries(content), "thinking") ?? "";
    step.tokens = tokensOf(asEntry(usage));
    for (const block of asEntries(content).filter(({ type }) => type === "tool_use")) {
      const call = { tool: asText(block.name) ?? "", input: block.input, output: undefined };
      calls.set(block.id, call);
      step.calls.push(call);
    }
  }

  function addUserLine({ isCompactSummary, isMeta }: Entry, { content }: Entry): void {
    const results = asEntries(content).filter(({ type }) => type === "tool_result");
    for (const result of results) {
      const call = calls.get(result.tool_use_id);
      if (call) Object.assign(call, { output: result.content ?? null, isError: result.is_error === true });
    }
    if (isCompactSummary) events.push({ type: "compaction" });
    else if (results.length === 0) events.push({ type: "user", text: textOf(content), automated: isMeta === true });
  }

  for (const line of lines) {
    const message = asEntry(line.message);
    if (line.type === "user") addUserLine(line, message);
    // Claude Code saves its own notices, such as an API error, as replies from this model.
    else if (message.model !== "<synthetic>") addToStep(message);
  }
  return events;
}

function tokensOf(usage: Entry): number | undefined {
  const { input_tokens, cache_creation_input_tokens, cache_read_input_tokens, output_tokens } = usage;
  return sumOf(input_tokens, cache_creation_input_tokens, cache_read_input_tokens, output_tokens);
}
