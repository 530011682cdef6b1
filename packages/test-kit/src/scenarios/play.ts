import { expect } from "vitest";
import { type ModelServer, startModelServer } from "../model-server.ts";
import { MODELS } from "../providers/route.ts";
import type { ModelRequest, Script } from "../script.ts";
import { lookup, replies, times } from "../scripts.ts";
import { asksForLastAnswer, remindedAfter, textOf } from "../wire.ts";
import type { Conversation, Host, Outcome, Setup } from "./host.ts";

export const PROMPT = "How many crates are in the warehouse?";

export const looping = (count: number): Script => ({ model: replies(times(count, () => lookup("crates"))) });

export const FAILURE = "the warehouse database is locked";

/** A loop that needs no judge: the same call fails in the same way. */
export const failing = (count: number): Script => ({
  ...looping(count),
  tool: () => Promise.reject(new Error(FAILURE)),
});

/** Claude 5 refuses its own thinking once the steps before it are gone, with or without a guard. Claude 4 does not. */
export function modelToTrimFor({ providers: [provider] }: Host): string {
  return MODELS[provider].own.replace(/-5-5$/, "-4-5");
}

/** A tool whose every different query has a different result. */
export const stockOf: NonNullable<Script["tool"]> = ({ input }) => `stock of ${input.query}`;

export interface Played extends Outcome, Pick<ModelServer, "requests" | "questions" | "toolRuns"> {
  reminded: number[];
  /** Model requests, without the one for a last answer. */
  steps: number;
}

/** Opens a conversation, and checks that the provider refuses nothing in it. */
export async function converse<Result>(
  host: Host,
  script: Script,
  setup: Partial<Setup>,
  talk: (conversation: Conversation, server: ModelServer) => Promise<Result>,
): Promise<Result> {
  const aside: Script["aside"] = (request) => script.aside?.(request) ?? host.aside?.(request);
  await using server = await startModelServer({ ...script, aside });
  const { provider = host.providers[0] } = setup;
  const defaults = { url: server.url, provider, model: MODELS[provider].own, guarded: true, options: {} };
  const conversation = await host.open({ ...defaults, ...setup });
  try {
    const result = await talk(conversation, server);
    for (const request of server.requests) expectRemindersAfterResults(request);
    return result;
  } finally {
    await conversation.close();
    // This takes the place of any other failure, since a refusal is then the cause.
    expectNoRefusal(server);
  }
}

/** Plays one turn, and checks the rules that hold for every run. */
export function play(host: Host, script: Script, setup: Partial<Setup> = {}): Promise<Played> {
  return converse(host, script, setup, (conversation, server) => playTurn(host, conversation, server));
}

export async function playTurn(host: Host, conversation: Conversation, server: ModelServer): Promise<Played> {
  const outcome = await conversation.send(PROMPT);
  const requests = [...server.requests];
  // A client's hanging up takes a moment to reach the server.
  if (outcome.signals.includes("runaway") && host.runaway !== "judged") {
    await expect.poll(() => requests.some((request) => request.closedEarly)).toBe(true);
  }
  expectStablePrefix(requests);
  const steps = requests.filter((request) => !asksForLastAnswer(request)).length;
  const { questions, toolRuns } = server;
  return { ...outcome, requests, questions, toolRuns: [...toolRuns], steps, reminded: remindedAfter(requests) };
}

/** Earlier messages and the tools never change between requests to one model, so prompt caches hold. */
export function expectStablePrefix(requests: ModelRequest[]): void {
  for (const [index, request] of requests.slice(1).entries()) {
    const { model, messages, tools, closedEarly } = requests[index] as ModelRequest;
    if (request.model !== model) continue;
    // The reminder after a cut may join the last result, which only the response that was cut has seen.
    const seen = closedEarly && messages.at(-1)?.role === "tool" ? messages.slice(0, -1) : messages;
    const about = `of request ${index + 1} changed`;
    expect(JSON.stringify(request.messages.slice(0, seen.length)), `the prefix ${about}`).toBe(JSON.stringify(seen));
    expect(JSON.stringify(request.tools), `the tools ${about}`).toBe(JSON.stringify(tools));
  }
}

function expectNoRefusal({ refusals: [refusal] }: ModelServer): void {
  if (!refusal) return;
  const { provider, messages } = refusal.request;
  const roles = messages.map((message) => message.role).join(", ");
  throw new Error(`${provider} refused a request: ${refusal.message}\nRule: ${refusal.rule}\nRoles: ${roles}`);
}

function expectRemindersAfterResults({ messages }: ModelRequest): void {
  messages.forEach((message, index) => {
    // A refused call's result is the guard's too, and stands among its siblings.
    if (message.role === "assistant" || message.role === "tool" || !textOf(message).includes("[unloop]")) return;
    expect(index, "a reminder is in the system prompt").toBeGreaterThan(0);
    expect(messages[index + 1]?.role, "a reminder comes before a result of its step").not.toBe("tool");
  });
}
