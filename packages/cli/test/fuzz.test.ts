import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FIXTURES, fixture, jsonLines, parseLines, scanInput, unloop } from "./run.ts";

const SETTINGS = { seed: 5, numRuns: 50 };
const ODD_VALUES = [undefined, null, true, 0, -1e308, "", "\u001b[2J\ud800", [], [null], [[]], {}, { toString: 1 }];
/** What the readers say of bad input. Anything else is a crash that was caught. */
const DIAGNOSIS =
  /^(unloop: (warning: (.* in )?)?-(, line \d+: .+|: .* could (not )?be read.+|: holds nothing that could be a run|: holds no reply from a model|: damaged gzip data .+)\n)+$/;

async function expectScanOrDiagnosis(input) {
  const { code, runs, stderr } = await scanInput(input, "--stop-at", "4");
  if (code === 2 || stderr) expect(stderr).toMatch(DIAGNOSIS);
  if (code === 2) return;
  expect(code).toBe(runs.some(({ findings }) => findings.some(({ action }) => action === "stop")) ? 1 : 0);
  const shown = await unloop(["scan", "-", "--stop-at", "4", `--show=${runs[0].id}`], { input });
  if (runs.length === 1) expect(shown.code).toBe(code);
  expect(shown.stdout).not.toContain("\u001b[2J");
}

/** Every place in a value, as its holder and its key. */
function placesIn(holder) {
  if (typeof holder !== "object" || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [[holder, key], ...placesIn(holder[key])]);
}

describe.each(readdirSync(FIXTURES, { recursive: true }).filter((name) => /^[^/]+\.|healthy/.test(name)))(
  "a mutation of %s is scanned or diagnosed",
  { timeout: 120_000 },
  (name) => {
    const saved = fixture(name);
    const isLines = name.endsWith(".jsonl");

    it("when values are replaced by odd ones, or by others from the file", async () => {
      const edit = fc.tuple(fc.nat(), fc.option(fc.nat(), { freq: 2 }), fc.constantFrom(...ODD_VALUES));
      const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 6 }), async (edits) => {
        const document = isLines ? parseLines(saved) : JSON.parse(saved);
        const places = placesIn(document);
        for (const [target, source, odd] of edits) {
          const [holder, key] = places[target % places.length];
          const [sourceHolder, sourceKey] = places[source % places.length];
          holder[key] = structuredClone(source === null ? odd : sourceHolder[sourceKey]);
        }
        await expectScanOrDiagnosis(isLines ? jsonLines(document) : JSON.stringify(document));
      });
      await fc.assert(property, SETTINGS);
    });

    it("when bytes are lost or added, gzipped or not", async () => {
      const lost = fc.oneof(fc.nat(3), fc.nat(saved.length));
      const property = fc.asyncProperty(
        fc.boolean(),
        fc.nat(),
        lost,
        fc.uint8Array(),
        async (zip, at, length, added) => {
          const bytes = zip ? gzipSync(saved) : Buffer.from(saved);
          const start = at % bytes.length;
          await expectScanOrDiagnosis(Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + length)]));
        },
      );
      await fc.assert(property, SETTINGS);
    });
  },
);
