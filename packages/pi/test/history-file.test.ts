import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { HistoryFile } from "@unloop/core/node";
import { expect, it } from "vitest";
import { scratchFolder, write } from "./pi.ts";

const line = (pattern: string) =>
  JSON.stringify({ version: 1, pattern, count: 1, stoppedAt: "2026-03-01T09:00:00.000Z" });
const patternsIn = async (file: HistoryFile) => (await file.get()).entries.map(({ pattern }) => pattern);

function open(content?: string) {
  const folder = scratchFolder();
  const notices: string[] = [];
  const file = new HistoryFile(folder, (notice) => notices.push(notice));
  if (content !== undefined) write(file.path, content);
  return { folder, file, notices };
}

/** A process that adds entries one by one, and prints a line after each. */
function writer(folder: string, name: string, count: number) {
  const code = `
    import { HistoryFile } from ${JSON.stringify(import.meta.resolve("@unloop/core/node"))};
    const file = new HistoryFile(${JSON.stringify(folder)}, console.error);
    for (let n = 0; n < ${count}; n++) {
      await file.lock("", async () => {
        const { entries } = await file.get();
        const entry = { pattern: "${name}" + n, count: 1, stoppedAt: new Date().toISOString() };
        await file.set("", { version: 1, entries: [...entries, entry] });
        console.log(n);
      });
    }`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", code], { stdio: ["ignore", "pipe", "inherit"] });
  return { child, exited: once(child, "exit") };
}

it("opens a version 1 file", async () => {
  const { entries } = await new HistoryFile(join(import.meta.dirname, "../src/fixtures/v1"), () => {}).get();
  expect(entries).toEqual([
    { pattern: "1x9k2mfa07c", count: 2, stoppedAt: "2026-03-01T09:00:00.000Z" },
    { pattern: "q4t8b1zr5wd", count: 1, stoppedAt: "2026-03-02T17:30:00.000Z" },
  ]);
});

it("opens a version 2 file, in which an entry holds in its own project or, with none, in all", async () => {
  const patternsOf = (project) =>
    patternsIn(new HistoryFile(join(import.meta.dirname, "../src/fixtures/history-v2"), () => {}, project));
  expect(await patternsOf("/home/user/shop")).toEqual(["1x9k2mfa07c", "q4t8b1zr5wd"]);
  expect(await patternsOf("/home/user/blog")).toEqual(["1x9k2mfa07c"]);
});

it("keeps other projects' entries, and those for all projects, as they were", async () => {
  const { folder } = open(`${line("old")}\n`);
  const [shop, blog] = ["shop", "blog"].map((project) => new HistoryFile(folder, () => {}, project));
  for (const [file, pattern] of [
    [shop, "a"],
    [blog, "b"],
    [blog, "c"],
  ]) {
    const { entries } = await file.get();
    await file.set("", {
      version: 1,
      entries: [...entries, { pattern, count: 1, stoppedAt: `2026-04-0${entries.length}` }],
    });
  }
  await blog.forgetLast();
  expect([await patternsIn(shop), await patternsIn(blog)].map((patterns) => patterns.sort())).toEqual([
    ["a", "old"],
    ["b", "old"],
  ]);
});

it("does not take a byte-order mark, other line ends or blank lines for damage", async () => {
  const { file, notices } = open(`\uFEFF${line("a")}\r\n\r\n${line("b")}`);
  await file.repair();
  expect({ patterns: await patternsIn(file), notices }).toEqual({ patterns: ["a", "b"], notices: [] });
});

it("keeps every readable entry of a damaged file, and the original, with one notice", async () => {
  const content = `\0\0${line("a")}\n{"version":1,"patt${line("b")}\n{"pattern":7}\n${line("c")}garbage`;
  const { file, notices } = open(content);
  await file.repair();
  await file.repair();
  expect(await patternsIn(file)).toEqual(["a", "b", "c"]);
  expect(notices).toEqual([expect.stringContaining("was damaged")]);
  expect(readFileSync(`${file.path}.damaged`, "utf8")).toBe(content);
});

it("forgets everything, the damaged copy included", async () => {
  const { folder, file } = open(`${line("a")}\n?`);
  await file.repair();
  await file.forget();
  expect(readdirSync(folder)).toEqual([]);
});

it("loses nothing when several processes write at once", async () => {
  const { folder, file } = open();
  await Promise.all(["a", "b", "c", "d"].map((name) => writer(folder, name, 10).exited));
  expect(new Set(await patternsIn(file)).size).toBe(40);
});

it("stays whole and writable after a writer is killed", async () => {
  const { folder, file, notices } = open(`${line("old")}\n`);
  const { child, exited } = writer(folder, "killed", Number.POSITIVE_INFINITY);
  await once(child.stdout, "data");
  child.kill("SIGKILL");
  await exited;
  await writer(folder, "next", 1).exited;
  await file.repair();
  expect(await patternsIn(file)).toEqual(expect.arrayContaining(["old", "killed0", "next0"]));
  expect(notices).toEqual([]);
});

it("forgets the patterns of the last stop alone", async () => {
  const later = (pattern: string) => line(pattern).replace("03-01", "03-02");
  const { file } = open([line("a"), later("b"), later("c")].join("\n"));
  expect((await file.forgetLast()).map(({ pattern }) => pattern)).toEqual(["b", "c"]);
  expect(await patternsIn(file)).toEqual(["a"]);
});
