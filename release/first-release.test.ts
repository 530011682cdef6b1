// A program written against an earlier release keeps working. The first README's samples are run in tarballs.test.ts.
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it } from "vitest";
import { FIRST_RELEASE, ROOT, succeed } from "./checkout.ts";
import { typeCheck } from "./type-check.ts";

const read = (path) => readFileSync(join(FIRST_RELEASE, path), "utf8");

/** The declaration files in a package's API list, by name. */
function declarationsOf(name) {
  const parts = read(`api/${name}.txt`).split(/^\/\/ (.+)\.d\.ts\n/m);
  return parts.flatMap((part, index) => (index % 2 ? [{ entry: part, code: parts[index + 1] }] : []));
}

function exportsOf(code) {
  const listed = [...code.matchAll(/^export (type )?\{(.+)\};/gm)].flatMap(([, allTypes, names]) =>
    names.split(",").map((name) => ({ name: name.trim().split(" ").at(-1), isType: allTypes || /\btype /.test(name) })),
  );
  const declared = [...code.matchAll(/^export (?:declare |(default) )?(function|class|interface) (\w+)/gm)].map(
    ([, isDefault, kind, name]) => ({ name: isDefault ?? name, isType: kind === "interface" }),
  );
  return [...listed, ...declared];
}

/** What a program makes and hands in. The first release's values of these types must still be accepted. */
const HANDED_IN = /(Options|Event|ToolCall|Decision|HistoryStore|HistoryEntry|StoredHistory|StuckReport|Snapshot)$/;
const TYPE_ARGUMENTS = { GuardedAgent: "<{ generate: never; stream: never }>" };
/** No doc showed these names, and the changelog says what replaces them. */
const GONE = ["ReplayHooks"];

function checksFor({ name, isType }) {
  if (!isType) return `now.${name} satisfies Function;`;
  const [before, after] = ["first", "now"].map((side) => `${side}.${name}${TYPE_ARGUMENTS[name] ?? ""}`);
  const keepsFields = `(null as never as keyof ${before}) satisfies keyof ${after};`;
  const isAccepted = `(null as never as Omit<${before}, "onVerdict">) satisfies Omit<${after}, "onVerdict">;`;
  return HANDED_IN.test(name) ? keepsFields + isAccepted : keepsFields;
}

it("still exports every name and field, and compiles every sample of that release's docs", async () => {
  const files = [];
  for (const name of ["core", "ai-sdk", "langchain", "pi"]) {
    for (const { entry, code } of declarationsOf(name)) {
      const withFirstCore = code
        .replaceAll('"@unloop/core"', '"../core/index.js"')
        .replaceAll('"@unloop/core/adapter"', '"../core/adapter.js"');
      files.push([`${name}/${entry}.d.ts`, withFirstCore]);
      // `run` is a chunk that the core's entry points share. `adapter` has changed on purpose, with an upgrade step.
      if (entry === "run" || entry === "adapter") continue;
      const checks = exportsOf(code)
        .filter(({ name }) => !GONE.includes(name))
        .map(checksFor);
      expect(checks).not.toEqual([]);
      const imports = `import type * as first from "./${entry}.js";
        import * as now from "@unloop/${name}${entry === "index" ? "" : `/${entry}`}";`;
      files.push([`${name}/check-${entry}.ts`, [imports, ...checks].join("\n")]);
    }
  }
  const samples = globSync("samples/*.txt", { cwd: FIRST_RELEASE });
  expect(samples.length).toBeGreaterThan(10);
  await typeCheck("first-release", [...files, ...samples.map((path) => [`${basename(path, ".txt")}.ts`, read(path)])]);
});

it("compiles every sample of the second release's docs", async () => {
  const samples = globSync(join(FIRST_RELEASE, "../second-release/*.txt"));
  expect(samples.length).toBeGreaterThan(10);
  await typeCheck(
    "second-release",
    samples.map((path) => [`${basename(path, ".txt")}.ts`, readFileSync(path, "utf8")]),
  );
});

it("still has every flag", async () => {
  const flagsIn = (help) => help.match(/(?<= )--?[a-z][a-z-]*/g);
  const help = await succeed(ROOT, process.execPath, ["packages/cli/dist/bin.js", "--help"]);
  expect(flagsIn(help)).toEqual(expect.arrayContaining(flagsIn(read("api/cli.txt"))));
});
