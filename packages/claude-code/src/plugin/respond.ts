import { formatReport } from "@unloop/core";
import { CUT_NOTICE, markToSave } from "../translation/marks.ts";
import type { Agent } from "./agent.ts";
import type { Chunk, ModelRequest, Response } from "./mod-api.ts";

const FENCE = "````";

type Send = (request: ModelRequest) => AsyncIterable<Chunk>;

/**
 * Stands between Claude Code and the model for one request. A stop is a response in the model's place, because that is
 * the one ending that reaches the terminal, `-p`, the JSON output and a subagent's parent alike.
 */
export async function* respond(agent: Agent, request: ModelRequest, send: Send): Response {
  agent.isInTurn = true;
  // MCP servers may still be connecting at a turn's first request, and a subagent has other tools than the list's.
  const tools = request.index === 1 && !request.agentId ? await agent.host.toolNames() : undefined;
  const { model, mark } = await agent.sendNotes(tools);
  await agent.host.addMark(markToSave(mark));
  if (agent.stop) return yield* endWith(await reportOf(agent), 0, request);

  const { run } = agent;
  // What the model of `escalate` sends is held until it has said something, so that its failure leaves no trace.
  const held: Chunk[] = [];
  let hasSpoken = false;
  let lastBlock = -1;
  let isAtEdge = false;
  let isCut = false;
  for await (const chunk of send({ ...request, model: model ?? request.model })) {
    hasSpoken ||= chunk.kind === "tool" || (chunk.kind === "text" && chunk.text.trim() !== "");
    if (chunk.kind === "stop") agent.afterResponse(chunk.usage, hasSpoken);
    held.push(chunk);
    if (hasSpoken || model === undefined) yield* held.splice(0);
    if (chunk.kind === "engine") isAtEdge = true;
    if (chunk.kind !== "text" && chunk.kind !== "thinking") continue;
    // A retry inside the same stream shows as a block that starts over.
    if (isAtEdge && chunk.index <= lastBlock) run.add({ type: "retry" });
    [lastBlock, isAtEdge] = [chunk.index, false];
    isCut = run.delta(chunk.kind === "text" ? "text" : "reasoning", chunk.text);
    if (isCut) break;
  }
  if (isCut) {
    // Unless the cut is a stop, `atTurnEnd` sends the model on.
    await agent.plan();
    return yield* endWith(`${CUT_NOTICE}\n\n${await reportOf(agent)}`.trimEnd(), lastBlock + 1, request);
  }
  if (hasSpoken || model === undefined || run.received({ text: "", hasCalls: false })) return undefined;
  return yield* respond(agent, request, send);
}

async function reportOf(agent: Agent): Promise<string> {
  agent.reportedStop = agent.stop;
  if (!agent.stop) return "";
  const report = formatReport(agent.stop.report);
  // A screen draws a response as Markdown, which would swallow the `*` of a command that the report quotes.
  return (await agent.host.isOnScreen()) ? `${FENCE}text\n${report}\n${FENCE}` : report;
}

async function* endWith(text: string, block: number, { turnId, index }: ModelRequest): Response {
  const end = { stopReason: "end_turn", usage: null };
  yield { kind: "text", index: block, text };
  yield { kind: "stop", ...end };
  return { turnId, index, answer: text, toolUses: [], ...end };
}
