import { times } from "@unloop/test-kit";

// Builders of OpenAI chat messages. Each returns a list, to be joined by `chat`.

export const chat = (...parts) => [person("How many crates are there?"), ...parts].flat(2);
export const person = (content) => [{ role: "user", content }];
export const automation = (content) => [{ role: "user", content, origin: "automation" }];
export const answer = (content = "There are 12 crates.") => [{ role: "assistant", content }];
export const reminder = () => person("[unloop] The same call gave the same result. Try something else.");

export function call(tool, input, output) {
  const saved = { id: "call", type: "function", function: { name: tool, arguments: JSON.stringify(input) } };
  return [
    { role: "assistant", content: null, tool_calls: [saved] },
    { role: "tool", tool_call_id: "call", content: output },
  ];
}

export const loop = (steps, tool = "lookup") => times(steps, () => call(tool, { query: "crates" }, "12 crates"));

export const progress = (steps, shelf = "a") =>
  times(steps, (index) => call("read", { path: `${shelf}/${index}.txt` }, `Shelf ${shelf} holds ${index} boxes.`));
