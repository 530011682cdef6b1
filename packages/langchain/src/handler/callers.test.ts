import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { Serializable } from "@langchain/core/load/serializable";
import { StructuredTool } from "@langchain/core/tools";
import { expect, it } from "vitest";
import { modelAt, toolsAt } from "../../test/agents.ts";
import { LoopGuardCallbackHandler } from "../index.ts";

const NEEDS_BOTH = { tools: { refund: { maxIdentical: 1 } } };
const methods = () => [BaseChatModel.prototype.toJSON, StructuredTool.prototype.toJSON];

it("wraps toJSON once, however many handlers there are", () => {
  new LoopGuardCallbackHandler(NEEDS_BOTH);
  const wrapped = methods();
  new LoopGuardCallbackHandler(NEEDS_BOTH);
  expect(methods()).toEqual(wrapped);
  expect(wrapped).not.toContain(Serializable.prototype.toJSON);
});

it("leaves a model and a tool looking as they did", () => {
  new LoopGuardCallbackHandler(NEEDS_BOTH);
  for (const serializable of [modelAt("http://127.0.0.1"), toolsAt("http://127.0.0.1")[0]]) {
    expect(serializable.toJSON()).toStrictEqual(Serializable.prototype.toJSON.call(serializable));
  }
  expect([BaseChatModel.prototype, StructuredTool.prototype].flatMap(Object.keys)).toEqual([]);
});

it("wraps nothing for options that need neither", async () => {
  const { noteCallers } = await import("./callers.ts?unused");
  const before = methods();
  for (const options of [{ judge: false }, { judge: { model: "openai:judge" } }, { ...NEEDS_BOTH, mode: "off" }]) {
    noteCallers(options);
  }
  expect(methods()).toEqual(before);
});
