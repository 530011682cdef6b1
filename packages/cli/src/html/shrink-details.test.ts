import { createHash } from "node:crypto";
import { times } from "@unloop/test-kit";
import { expect, it } from "vitest";
import { packJson, unpackJson } from "../packed-json.ts";
import { shrinkToFit } from "./shrink-details.ts";

/** 600 characters that do not compress. */
const noise = (seed) => createHash("shake256", { outputLength: 450 }).update(seed).digest("base64");

function detail(index, hasFinding) {
  const call = (step) => ({ tool: "read", input: "x", output: noise(`${index} ${step}`), isError: hasFinding });
  const steps = times(10, (step) => ({ number: step + 1, mark: "new", text: { calls: [call(step)] } }));
  return { hasFinding, packed: packJson({ loops: [], stops: [], steps }) };
}
const lastOutput = ({ packed }) => unpackJson(packed).steps[9].text?.calls[0].output;

it.each([
  { bytes: 1_000_000, looped: 600, quiet: 600 },
  { bytes: 200_000, looped: 600, quiet: 160 },
  { bytes: 30_000, looped: 160, quiet: undefined },
])("fits into $bytes bytes, cuts runs with no finding first, and keeps an error's end", ({ bytes, looped, quiet }) => {
  const details = times(50, (index) => detail(index, index < 10));
  shrinkToFit(details, bytes);
  expect(details.map(({ packed }) => packed).join("").length).toBeLessThanOrEqual(bytes);
  expect([details[0], details[10]].map((kept) => lastOutput(kept)?.length)).toEqual([looped, quiet]);
  expect(lastOutput(details[0]).slice(-80)).toBe(noise("0 9").slice(-80));
});
