import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { lookup, MODELS, type ModelServer, PROVIDERS, replies, startModelServer } from "../src/index.ts";
import { BEDROCK_RULES } from "../src/providers/bedrock.ts";
import { CLAUDE_RULES } from "../src/providers/claude-rules.ts";
import { GEMINI_RULES } from "../src/providers/gemini-rules.ts";
import { MISTRAL } from "../src/providers/mistral.ts";
import { OPENAI_CHAT } from "../src/providers/openai-chat.ts";
import { RESPONSES_RULES } from "../src/providers/openai-responses-rules.ts";
import { run } from "./clients.ts";

const UNANSWERED = "every call has its result directly after it";
const STRAY = "every result follows its call";
const MOVED = "nothing before a thinking block has changed";
const ID_PATTERN = "a call's id has only letters, digits, _ and -";
const REMINDER = { role: "user", content: "Try something else." };

/** Renames the first call, in its result too. */
const withFirstId = (old, id) => (body) => Object.assign(body, JSON.parse(JSON.stringify(body).replaceAll(old, id)));

// Each edit spoils the body that the real client sent after three steps of one call each.
const CHAT_EDITS = [
  [UNANSWERED, ({ messages }) => messages.splice(3, 0, REMINDER)],
  [STRAY, ({ messages }) => messages.splice(2, 1)],
  ["an assistant message has content or calls", ({ messages }) => messages.splice(2, 0, { role: "assistant" })],
];

const PROVIDER_CASES = {
  "openai-chat": {
    path: "/chat/completions",
    rules: OPENAI_CHAT.rules,
    edits: [
      ...CHAT_EDITS,
      ["a call's id has at most 40 characters", withFirstId("call_0_0", "c".repeat(41))],
      ["a tool choice needs tools", (body) => Object.assign(body, { tools: [], tool_choice: "none" })],
    ],
  },
  mistral: {
    path: "/chat/completions",
    rules: MISTRAL.rules,
    edits: [
      ...CHAT_EDITS,
      ["roles come in order", ({ messages }) => messages.push(REMINDER)],
      [
        "the last message is a user's or a tool's",
        ({ messages }) => messages.push({ role: "assistant", content: "So" }),
      ],
      [
        "a call's id is nine letters or digits",
        ({ messages }) => {
          messages[2].tool_calls[0].id = "call_1";
          messages[3].tool_call_id = "call_1";
        },
      ],
    ],
  },
  "openai-responses": {
    path: "/responses",
    rules: RESPONSES_RULES,
    edits: [
      ["an item that is only named has been stored", ({ input }) => input.push({ type: "item_reference", id: "rs_x" })],
      [
        "a call's id has at most 64 characters",
        ({ input }) =>
          input.push(...["function_call", "function_call_output"].map((type) => ({ type, call_id: "c".repeat(65) }))),
      ],
      ["every call has its result", ({ input }) => input.pop()],
      ["every result has its call", ({ input }) => input.splice(-2, 1)],
      ["a reasoning item is followed by what it led to", ({ input }) => input.splice(-2, 2, REMINDER)],
      [
        "an item with an id keeps its reasoning item",
        ({ input }) => input.push({ type: "item_reference", id: "msg_3" }, REMINDER),
      ],
    ],
  },
  anthropic: {
    path: "/messages",
    rules: CLAUDE_RULES,
    edits: [
      [UNANSWERED, ({ messages }) => messages.at(-1).content.unshift({ type: "text", text: "First this." })],
      [STRAY, ({ messages }) => messages.at(-2).content.pop()],
      [ID_PATTERN, withFirstId("toolu_0_0", "functions.lookup:0")],
      ["no two calls have the same id", withFirstId("toolu_0_0", "toolu_1_0")],
      ["no message or text block is empty", ({ messages }) => messages.push({ role: "user", content: " " })],
      [
        "a system message stands between a user's turn and Claude's",
        ({ messages }) => messages.push({ ...REMINDER, role: "system" }, REMINDER),
      ],
      [
        "a thinking model's answer is not prefilled",
        ({ messages }) => messages.push({ role: "assistant", content: "So" }),
      ],
      [
        "a thinking model is not forced to call a tool",
        (body) => Object.assign(body, { tool_choice: { type: "any" } }),
      ],
      [
        "a thinking block is sent back as it was signed",
        ({ messages }) => Object.assign(messages[1].content[0], { thinking: "Shortened." }),
      ],
      [MOVED, ({ messages }) => messages.splice(3, 0, REMINDER)],
      [MOVED, ({ messages }) => Object.assign(messages[2].content[0], { content: "another result" })],
      [MOVED, ({ messages }) => messages[3].content.shift()],
      [MOVED, (body) => Object.assign(body, { system: "Answer now." })],
      [MOVED, (body) => Object.assign(body, { tools: undefined, tool_choice: undefined })],
    ],
  },
  gemini: {
    path: `/models/${MODELS.gemini.own}:generateContent`,
    rules: GEMINI_RULES,
    edits: [
      ["no turn is empty", ({ contents }) => contents.push({ role: "model", parts: [] })],
      ["a turn of calls is followed by as many results", ({ contents }) => contents.pop()],
      [
        "a turn of calls is followed by as many results",
        ({ contents }) => contents[2].parts.push(contents[2].parts[0]),
      ],
      [
        "a turn of calls follows a user's turn or results",
        ({ contents }) => contents.splice(1, 0, { role: "model", parts: [{ text: "So" }] }),
      ],
      [
        "each step of the current turn has its thought signature",
        ({ contents }) => Object.assign(contents[3].parts[0], { thoughtSignature: undefined }),
      ],
      [
        "a thought signature is sent back as it came",
        ({ contents }) => Object.assign(contents[3].parts[0], { thoughtSignature: "b3RoZXI=" }),
      ],
    ],
  },
  bedrock: {
    path: `/model/${MODELS.bedrock.own}/converse`,
    rules: BEDROCK_RULES,
    edits: [
      ["a conversation with calls has a tool configuration", (body) => Object.assign(body, { toolConfig: undefined })],
      [
        "the tool choice is auto, any or tool",
        ({ toolConfig }) => Object.assign(toolConfig, { toolChoice: { none: {} } }),
      ],
      ["a call's id has at most 64 characters", withFirstId("toolu_0_0", "c".repeat(65))],
      [ID_PATTERN, withFirstId("toolu_0_0", "functions.lookup:0")],
      ["a conversation starts with a user message and has no system role", ({ messages }) => messages.shift()],
      [UNANSWERED, ({ messages }) => messages.splice(2, 1)],
      [MOVED, ({ messages }) => messages[2].content[0].toolResult.content.push({ text: "A late reminder." })],
    ],
  },
};

describe.each(PROVIDERS)("%s", (provider) => {
  const { path, rules, edits } = PROVIDER_CASES[provider];
  let server: ModelServer;

  beforeAll(async () => {
    server = await startModelServer({ model: replies([lookup("crates"), lookup("drums"), lookup("kegs")]) });
    await run(provider, server.url);
  });
  afterAll(() => server.close());

  function sendEdited(edit) {
    const body = JSON.parse(server.requests[3].raw);
    edit(body);
    return fetch(server.url + path, { method: "POST", body: JSON.stringify(body) });
  }

  it("accepts the body as the client sent it", async () => {
    expect((await sendEdited(() => {})).status).toBe(200);
  });

  it.each(edits)("refuses a request unless %s", async (rule, edit) => {
    expect((await sendEdited(edit)).status).toBe(400);
    expect(server.refusals.at(-1).rule).toBe(rule);
  });

  it("has no rule that these tests leave unbroken", () => {
    expect(edits.map(([rule]) => rule)).toEqual(expect.arrayContaining(rules.map((rule) => rule.name)));
  });

  if (provider !== "anthropic") return;

  const dropBlock = { type: "adaptive", block_binding: { prefix_mismatch_behavior: "drop_block" } };
  it.each([
    ["a cache marker that moved", 0, ({ messages }) => Object.assign(messages[0].content[0], { cache_control: {} })],
    ["a tool choice of none", 0, (body) => Object.assign(body, { tool_choice: { type: "none" } })],
    ["a conversation whose oldest thinking is left out", 0, ({ messages }) => messages[1].content.shift()],
    ["another model's thinking", 3, (body) => Object.assign(body, { model: MODELS.anthropic.stronger })],
    ["a changed prefix with drop_block", 3, (body) => Object.assign(body, { system: "Hurry.", thinking: dropBlock })],
  ])("accepts %s, and drops %i blocks", async (_, dropped, edit) => {
    expect((await sendEdited(edit)).status).toBe(200);
    expect(server.requests.at(-1).droppedThinking).toBe(dropped);
  });
});
