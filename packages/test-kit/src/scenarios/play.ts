import { expect } from "vitest";
import { type ModelRequest, type ModelServer, type Script, startModelServer } from "../model-server.ts";
import { remindedAfter, textOf, unansweredCalls } from "../wire.ts";
import type { Conversation, Host, Outcome, Setup } from "./host.ts";

export const PROMPT = "How many crates are in the warehouse?";

export interface Played extends Outcome, Pick<ModelServer, "requests" | "toolRuns"> {
  reminded: number[];
  /** Model requests made with tools on. */
  steps: number;
}

export async function converse<Result>(
  host: Host,
  script: Script,
  setup: Partial<Setup>,
  talk: (conversation: Conversation, server: ModelServer) => Promise<Result>,
): Promise<Result> {
  const server = await startModelServer(script);
  const conversation = await host.open({ url: server.url, guarded: true, options: {}, ...setup });
  try {
    const result = await talk(conversation, server);
    for (const request of server.requests) expectValid(request);
    return result;
  } finally {
    await conversation.close();
    await server.close();
  }
}

/** Plays one turn, and checks the rules that hold for every run. */
export function play(host: Host, script: Script, setup: Partial<Setup> = {}): Promise<Played> {
  return converse(host, script, setup, async (conversation, { requests, toolRuns }) => {
    const outcome = await conversation.send(PROMPT);
    expectStablePrefix(requests);
    // A client's hanging up takes a moment to reach the server.
    if (outcome.signals.includes("runaway") && host.runaway !== "judged") {
      await expect.poll(() => requests[0]?.closedEarly).toBe(true);
    }
    const steps = requests.filter((request) => !request.toolsOff).length;
    return { ...outcome, requests, toolRuns, steps, reminded: remindedAfter(requests) };
  });
}

/** Earlier messages and the tools never change between requests, so prompt caches hold. */
export function expectStablePrefix(requests: ModelRequest[]): void {
  requests.slice(1).forEach((request, index) => {
    const { messages, tools } = requests[index] as ModelRequest;
    expect(JSON.stringify(request.messages.slice(0, messages.length))).toBe(JSON.stringify(messages));
    expect(JSON.stringify(request.tools)).toBe(JSON.stringify(tools));
  });
}

function expectValid(request: ModelRequest): void {
  expect(unansweredCalls(request)).toEqual([]);
  request.messages.forEach((message, index) => {
    if (message.role === "assistant" || !textOf(message).includes("[unloop]")) return;
    expect(["user", "tool"]).toContain(message.role);
    expect(request.messages[index + 1]?.role, "a reminder comes after all results of its step").not.toBe("tool");
  });
}
