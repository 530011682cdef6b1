import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT, succeed } from "./checkout.ts";

it("shows a stop in each host, and ends with the scan that the README shows", async () => {
  const output = await succeed(join(ROOT, "examples"), process.execPath, ["demo.ts"], { COLUMNS: "80" });
  expect(output.match(/unloop stopped this run/g)).toHaveLength(3);
  const withoutIds = (text) => text.replace(/[\da-f-]{36}/g, "");
  const scan = output.split("== unloop scan session.jsonl ==")[1].trim();
  expect(withoutIds(readFileSync(join(ROOT, "README.md"), "utf8"))).toContain(withoutIds(scan));
});
