// What the guard adds to one call of the AI SDK, late in a chat. The model answers at once, so the SDK's own work on
// the messages is all that the guard is compared with. The chat is generated.
import { loopGuardHooks, withLoopGuard } from "@unloop/ai-sdk";
import { generateText, type ModelMessage } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { raceAsync, report } from "./measure.ts";

/** A call lasts only milliseconds, and the engine takes dozens of them to compile what a server would have. */
const ROUNDS = 150;
const STEPS_IN_A_TURN = 3;

/** A question, three steps that each read 1.5 KB that is new, and an answer. */
function turnAt(turn: number): ModelMessage[] {
  const steps = Array.from({ length: STEPS_IN_A_TURN }, (_, step): ModelMessage[] => {
    const call = { toolCallId: `call-${turn}-${step}`, toolName: "read" };
    const lines = Array.from({ length: 30 }, (_, line) => `export const part${line} = load("module-${turn}-${step}");`);
    return [
      { role: "assistant", content: [{ type: "tool-call", ...call, input: { path: `module-${turn}-${step}.ts` } }] },
      { role: "tool", content: [{ type: "tool-result", ...call, output: { type: "text", value: lines.join("\n") } }] },
    ];
  });
  return [
    { role: "user", content: `What does module ${turn} export?` },
    ...steps.flat(),
    { role: "assistant", content: [{ type: "text", text: `Module ${turn} exports thirty parts.` }] },
  ];
}

function answeringModel(): MockLanguageModelV4 {
  return new MockLanguageModelV4({
    doGenerate: {
      content: [{ type: "text", text: "Thirty parts." }],
      finishReason: { unified: "stop", raw: undefined },
      usage: {
        inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 1, text: 1, reasoning: 0 },
      },
      warnings: [],
    },
  });
}

const guarded = withLoopGuard(generateText);
const CALLS = {
  unguarded: (messages: ModelMessage[]) => generateText({ model: answeringModel(), messages }),
  withLoopGuard: (messages: ModelMessage[]) => guarded({ model: answeringModel(), messages }),
  loopGuardHooks(messages: ModelMessage[]) {
    const { onStepFinish, prepareStep } = loopGuardHooks();
    return generateText({ model: answeringModel(), messages, onStepFinish, prepareStep });
  },
};

const earlierTurns = Array.from({ length: 499 }, (_, turn) => turnAt(turn)).flat();
const lastTurn = turnAt(499);
const CHATS = {
  "a new question": [...earlierTurns, ...lastTurn.slice(0, 1)],
  "results from a client": [...earlierTurns, ...lastTurn.slice(0, -1)],
};

for (const [name, messages] of Object.entries(CHATS)) {
  const ways = Object.entries(CALLS).map(([way, call]) => [way, () => call(messages)]);
  const times = await raceAsync<keyof typeof CALLS>(Object.fromEntries(ways), ROUNDS);
  report(`turn 500, ${name}: unguarded, ms`, times.unguarded);
  report(`turn 500, ${name}: withLoopGuard / unguarded`, times.withLoopGuard / times.unguarded, 2);
  report(`turn 500, ${name}: loopGuardHooks / unguarded`, times.loopGuardHooks / times.unguarded, 2);
}
