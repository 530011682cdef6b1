// Pi takes far longer to start than to play a story. So each of Vitest's workers keeps its Pis running, in one home
// that is emptied for each test. A new session reads the settings again, and opens the extension anew.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { type Launch, User, type Version } from "./pi.ts";
import { Rpc } from "./rpc.ts";

const idle = new Map<string, Rpc>();

/** The folders stay, as a running Pi is in them. Its system prompt names the project's, so it is always the same. */
export function newUser(version: Version, url: string) {
  const home = join(inject("homes"), `${process.pid} ${version.name}`.replaceAll(" ", "-"));
  mkdirSync(home, { recursive: true });
  for (const file of readdirSync(home, { recursive: true, withFileTypes: true })) {
    if (!file.isDirectory()) rmSync(join(file.parentPath, file.name));
  }
  return new User(version, url, home);
}

/** A new session over RPC. `release` offers its Pi to the next, as does the end of a test that passed. */
export async function connect(user: User, launch: Launch = {}) {
  const kind = JSON.stringify([user.home, user.usesAws, user.arguments(launch), launch.env]);
  const kept = idle.get(kind);
  const pi = kept ?? new Rpc(user, { ...launch, outlivesTest: true });
  idle.delete(kind);
  pi.events.length = 0;
  if (kept) await pi.request("new_session");
  // A Pi ends when its input does, and so with this worker.
  const release = () => void (pi.isOpen && !idle.has(kind) && idle.set(kind, pi));
  onTestFinished(async ({ task }) => {
    if (task.result.state !== "fail") release();
    else if (idle.get(kind) === pi) idle.delete(kind);
    if (idle.get(kind) === pi) return;
    pi.child.kill("SIGKILL");
    await pi.closed;
  });
  return Object.assign(pi, { release });
}
