import { expect, it } from "vitest";
import { placeNotes } from "./place-notes.ts";

const writer = {
  roleOf: ({ role }) => ({ tool: "result", assistant: "response" })[role] ?? "other",
  markOf: ({ mark }) => mark,
  appendToResult: (result, text) => (result.isImage ? undefined : { ...result, text: `${result.text}+${text}` }),
  userMessage: (text) => ({ role: "user", text }),
  forOtherModel: (message, portableId) => ({ ...message, thought: undefined, id: portableId(message.id ?? "") }),
};
const prompt = { role: "user", text: "task" };
const response = (mark, thought) => ({ role: "assistant", text: "call", mark, thought });
const result = (text) => Object.freeze({ role: "tool", text });
const note = (text, via = "result", kind = "reminder") => ({ kind, text, via });
const shown = (messages, notes = []) =>
  placeNotes(messages, { notes, isEscalated: false }, writer).map(({ text }) => text);

it("returns a healthy run's own list", () => {
  const messages = [prompt, response(), result("a")];
  expect(placeNotes(messages, { notes: [], isEscalated: false }, writer)).toBe(messages);
});

it.each([
  ["result", ["task", "call", "a", "b+stop that"]],
  ["message", ["task", "call", "a", "b", "stop that"]],
])("puts a note sent via %s back in its place in every later request", (via, expected) => {
  const notes = [note("stop that", via)];
  const messages = [prompt, response(), result("a"), result("b")];
  expect(shown(messages, notes)).toEqual(expected);
  expect(shown([...messages, response({ notes }), result("c")])).toEqual([...expected, "call", "c"]);
});

it("uses a message where no result can carry the note", () => {
  expect(shown([response(), { ...result("a"), isImage: true }], [note("note")])).toEqual(["call", "a", "note"]);
  expect(shown([prompt, response()], [note("note")])).toEqual(["task", "call", "note"]);
});

it("drops a reminder whose step was trimmed away, and keeps a person's words", () => {
  const notes = [note("reminder"), note("guidance", "result", "guidance")];
  expect(shown([prompt, response({ notes })])).toEqual(["task", "guidance", "call"]);
});

it("skips what a damaged mark holds", () => {
  expect(shown([result("a"), response({ notes: "text" }), response({ notes: [null, {}] })])).toEqual([
    "a",
    "call",
    "call",
  ]);
});

it("shows each model only its own reasoning", () => {
  const messages = [response(undefined, "own"), response({ escalated: true }, "strong")];
  const thoughts = (escalated) =>
    placeNotes(messages, { notes: [], isEscalated: escalated }, writer).map(({ thought }) => thought);
  expect([thoughts(false), thoughts(true)]).toEqual([
    ["own", undefined],
    [undefined, "strong"],
  ]);
});

it("gives another model's calls ids that every provider takes, one for each call and its result", () => {
  const step = () => [
    { ...response(), id: "functions.look:0" },
    { ...result("a"), id: "functions.look:0" },
  ];
  const ids = placeNotes([...step(), ...step()], { notes: [], isEscalated: true }, writer).map(({ id }) => id);
  expect(ids).toEqual([ids[0], ids[0], ids[2], ids[2]]);
  expect(ids[0]).not.toBe(ids[2]);
  expect(ids.join(" ")).toMatch(/^([a-z0-9]{9} ?){4}$/);
});
