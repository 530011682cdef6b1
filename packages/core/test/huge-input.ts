// Run by hostile.test.ts, in a process of its own with a cap on memory.
import assert from "node:assert/strict";
import { bash, interventions, ladder, say, step, times, user } from "./story.ts";

const fill = (unit, size) => unit.repeat(Math.ceil(size / unit.length));

for (const unit of ["a line of output\n", "x", "\n"]) {
  const body = fill(unit, 25_000_000);
  const outputs = (middles) => middles.map((middle) => bash("dump", `${body}${middle}${body}`));
  assert.deepEqual(ladder(outputs(["a", "b", "b", "b"])), ["remind 4"]);
}

const UNITS = [
  " ",
  "\t",
  "1",
  "1:",
  "1 ",
  "a1",
  "a_",
  "0f",
  "{",
  '{"',
  '"',
  "\\",
  "/tmp/",
  "# a\n",
  ",a",
  "a,",
  "|",
  "<a",
  "-",
  "error ",
  "sed -i ",
  "sorry i am ",
  "token=",
  "://a:",
  "\u001b]",
  "id=1 ",
  "write 1",
  "path ",
  "字",
  "+a\n",
];
for (const unit of UNITS) {
  const text = fill(unit, 400_000);
  const calls = (index) => [
    step(text, { command: text, [text]: index }, text, true),
    step("edit", { patch: `--- ${text}` }, `Error: ${text.slice(0, 3900)}`),
  ];
  interventions([user(text), ...times(2, calls), say(text)], { stopAt: 2, exclude: ["*a*a*a*b"] });
}
console.log("done");
