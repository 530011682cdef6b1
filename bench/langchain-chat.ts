// What the guard adds to one call of a LangChain agent, late in a chat. The model answers at once, so LangChain's own
// work on the messages is all that the guard is compared with. The chat is generated.
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { LoopGuardCallbackHandler, loopGuardMiddleware } from "@unloop/langchain";
import { createAgent } from "langchain";
import { raceAsync, report } from "./measure.ts";

/** A question, three steps that each read 1.5 KB that is new, and an answer. */
function turnAt(turn: number): BaseMessage[] {
  const steps = [0, 1, 2].flatMap((step) => {
    const id = `call-${turn}-${step}`;
    const lines = Array.from({ length: 30 }, (_, line) => `export const part${line} = load("module-${turn}-${step}");`);
    return [
      new AIMessage({ content: "", tool_calls: [{ id, name: "read", args: { path: `module-${turn}-${step}.ts` } }] }),
      new ToolMessage({ content: lines.join("\n"), tool_call_id: id }),
    ];
  });
  return [new HumanMessage(`What does module ${turn} export?`), ...steps, new AIMessage("Thirty parts.")];
}

class AnsweringModel extends FakeListChatModel {
  override bindTools(): never {
    return this as never;
  }
}

const model = new AnsweringModel({ responses: ["Thirty parts."] });
const agent = createAgent({ model });
const withMiddleware = createAgent({ model, middleware: [loopGuardMiddleware()] });
const callbacks = [new LoopGuardCallbackHandler()];

const messages = [...Array.from({ length: 499 }, (_, turn) => turnAt(turn)).flat(), new HumanMessage("And the next?")];
const times = await raceAsync({
  unguarded: () => agent.invoke({ messages }),
  middleware: () => withMiddleware.invoke({ messages }),
  handler: () => agent.invoke({ messages }, { callbacks }),
});
report("turn 500 in LangChain: unguarded, ms", times.unguarded);
report("turn 500 in LangChain: loopGuardMiddleware / unguarded", times.middleware / times.unguarded, 2);
report("turn 500 in LangChain: LoopGuardCallbackHandler / unguarded", times.handler / times.unguarded, 2);
