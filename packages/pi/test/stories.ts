import { join } from "node:path";
import { createGuard } from "@unloop/core";
import { lookup, replies, type Script, startModelServer, times } from "@unloop/test-kit";
import { onTestFinished } from "vitest";
import { toEvents } from "../src/events.ts";
import { PACKAGE, type User, type Version } from "./pi.ts";
import { newUser } from "./running.ts";

export const PROMPT = "How many crates are in the warehouse?";

export const crates = (count: number) => times(count, () => lookup("crates"));
export const looping = (count = 14): Script => ({ model: replies(crates(count)) });
export const never = () => new Promise<never>(() => {});
export const extension = (name: string) => join(PACKAGE, `test/extensions/${name}.ts`);

async function serve(script: Script) {
  const server = await startModelServer(script);
  onTestFinished(() => server.close());
  return server;
}

/** A new user whose model follows the script. */
export async function meet(version: Version, script: Script) {
  const server = await serve(script);
  return { user: newUser(version, server.url), server, requests: server.requests };
}

/** Gives the user a new model, and returns the requests that it will get. */
export async function switchModel(user: User, script: Script) {
  const { url, requests } = await serve(script);
  user.useModel(url);
  return requests;
}

export function replay(entries, options = {}) {
  const guard = createGuard({ ...options, onError: () => {} });
  for (const event of toEvents(entries)) guard.observe(event);
  return guard.status().findings;
}
