import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { ROOT, succeed } from "./checkout.ts";

let output = "";
beforeAll(async () => {
  output = await succeed(join(ROOT, "examples"), process.execPath, ["demo.ts"], { COLUMNS: "80" });
});

it("lets a flaky batch finish", () => {
  expect(output).toContain("Sent: 60 of 60. Failed and retried: 20.\nFindings: 0. Stopped: no.");
});

it("shows a stop in each of its five hosts, with the report that the README shows", () => {
  const reports = output.match(/^unloop stopped this run[\s\S]*?^Help needed.*/gm);
  expect(reports).toHaveLength(5);
  expect(readFileSync(join(ROOT, "README.md"), "utf8")).toContain(reports[0]);
});

it("pays one refund however often the support agent tries, and lets the second model finish", () => {
  expect(output).toMatch(/Answer: Your refund.*\nRefunds paid: 1\. Refused: [1-9]\d*\. Second model: yes\./);
});

it("ends with a scan that finds Pi's loop", () => {
  expect(output.split("== unloop scan session.jsonl ==")[1]).toContain("config/deploy.json");
});
