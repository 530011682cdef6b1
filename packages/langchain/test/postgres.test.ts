import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { remindedAfter } from "@unloop/test-kit";
import { expectStablePrefix } from "@unloop/test-kit/scenarios";
import { it } from "vitest";
import { looping, serve } from "./stories.ts";

async function work(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, [join(import.meta.dirname, "worker.ts"), ...args]);
  return JSON.parse(stdout);
}

it("resumes in another process from PostgreSQL, with the evidence intact", async ({ expect, skip }) => {
  if (!process.env.UNLOOP_TEST_DATABASE_URL) {
    console.warn("Skipped the PostgreSQL test. To run it, set UNLOOP_TEST_DATABASE_URL.");
    skip();
  }
  for (const choice of ["stop", "allow"]) {
    const { url, requests } = await serve(looping(25));
    const thread = crypto.randomUUID();
    const { interrupt } = await work(url, thread);
    expect(interrupt.report.attempts).toMatchObject([{ action: "lookup crates", count: 10 }]);

    const { loopGuard } = await work(url, thread, JSON.stringify({ choice }));
    expect(loopGuard.report).toEqual(choice === "stop" ? interrupt.report : undefined);
    expect([requests.length, remindedAfter(requests)]).toEqual([choice === "stop" ? 11 : 26, [3, 5, 8]]);
    expectStablePrefix(requests);
  }
}, 120_000);
