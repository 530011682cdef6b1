import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineAdapter } from "@unloop/core/adapter";
import { expect, it } from "vitest";
import { jsonLines } from "../test/pi.ts";
import { textOf } from "./content.ts";
import { markerOf, withoutOwnFields } from "./markers.ts";
import { modelView } from "./model-view.ts";

/** The plan for a request that is, or is not, to carry `note`. */
function planWith(notes) {
  const run = defineAdapter().start({ thresholds: [2], wording: { reminder: "Stop that." } });
  const step = { type: "step", calls: [{ tool: "count", input: {}, output: "12" }] };
  if (notes.length > 0) run.add(step, step);
  return run.nextNow();
}
const view = (messages, notes, markers) => modelView(messages, planWith(notes), markers);

const said = (role: string, text: string, more = {}) => ({ role, content: [{ type: "text", text }], ...more });
const response = (text: string, timestamp: number, more = {}) => said("assistant", text, { timestamp, ...more });
const stamped = (stamp: object) => ({ unloop: { version: 1, ...stamp } });
const note = { kind: "reminder", text: "Stop that.", via: "result" };
const lines = (messages) => messages.map(({ role, content }) => `${role}: ${textOf(content)}`);

it("does not touch a conversation that the guard has left alone", () => {
  const messages = [said("user", "Count."), response("", 1, { stopReason: "aborted" })];
  expect(view(messages, [], [])).toBe(messages);
});

it("puts a note into the result before a system message, and keeps both in place in the next request", () => {
  const first = [
    said("user", "Count."),
    response("Looking.", 1),
    said("toolResult", "12"),
    said("system", "New tool."),
  ];
  const shown = lines(view(first, [note], []));
  expect(shown.slice(2)).toEqual(["toolResult: 12\n\nStop that.", "system: New tool."]);
  const next = [...first, response("Twelve.", 2, stamped({ mark: { notes: [note] } }))];
  expect(lines(view(next, [], []))).toEqual([...shown, "assistant: Twelve."]);
});

it("adds a note to a result that holds only an image", () => {
  const image = { type: "image", data: "AAAA", mimeType: "image/png" };
  const [, result] = view([response("", 1), { role: "toolResult", content: [image] }], [note], []);
  expect(result.content).toEqual([image, { type: "text", text: "Stop that." }]);
});

it("takes back a loop with the automated prompts inside it, and keeps the prompt that follows", () => {
  const step = (time: number) => [response(`Step ${time}.`, time), said("toolResult", `result ${time}`)];
  const messages = [...step(1), ...step(2), said("user", "Continue."), ...step(3), said("user", "Try this.")];
  expect(lines(view(messages, [], [{ type: "back", from: 2, to: 3 }]))).toEqual([
    "assistant: Step 1.",
    "toolResult: result 1",
    "user: Try this.",
  ]);
});

it("sends a proxy that takes whole messages none of the guard's own fields", () => {
  const plain = response("Twelve.", 2);
  expect(withoutOwnFields({ ...plain, loopGuard: { outcome: "clear" }, ...stamped({}) })).toStrictEqual(plain);
});

it("passes over the field of a newer release", () => {
  const messages = [said("toolResult", "12"), response("Twelve.", 2, stamped({ version: 2, mark: { notes: [note] } }))];
  expect(view(messages, [], [])).toEqual(messages);
});

function viewOfFixture(path: string) {
  const entries = jsonLines(readFileSync(join(import.meta.dirname, "fixtures", path), "utf8"));
  const messages = entries.flatMap(
    (entry) => entry.message ?? (entry.type === "custom_message" ? { ...entry, role: "custom" } : []),
  );
  const markers = entries.flatMap((entry) => markerOf(entry) ?? []);
  return lines(view(messages, [], markers)).filter((line) => !line.startsWith("system"));
}

it("keeps a reminder of the first release where that release sent it", () => {
  const shown = viewOfFixture("v1/session-pi-0.73.jsonl");
  const index = shown.findIndex((line) => line.startsWith("user: [unloop] The same call"));
  expect(shown.slice(0, index).filter((line) => line.startsWith("toolResult"))).toHaveLength(3);
  expect(shown[index - 1]).toMatch(/^toolResult/);
  expect(shown).toContain("custom: Ask the night shift.");
});

it("rebuilds from a saved session the last request that it made", () => {
  const sent = JSON.parse(readFileSync(join(import.meta.dirname, "fixtures/stamps-v1/last-request.json"), "utf8"));
  expect(viewOfFixture("stamps-v1/session.jsonl").slice(0, -1)).toEqual(sent);
});
