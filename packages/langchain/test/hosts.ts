import { AIMessage, mapStoredMessagesToChatMessages } from "@langchain/core/messages";
import { InMemoryStore, MemorySaver } from "@langchain/langgraph";
import { trimmed } from "@unloop/test-kit/scenarios";
import { createMiddleware } from "langchain";
import { AgentStuckError, formatReport, LoopGuardCallbackHandler, loopGuardMiddleware } from "../src/index.ts";
import { agentAt, GRAPHS, modelAt, RUNNERS, say } from "./agents.ts";
import { THREAD } from "./stories.ts";

const OPENAI_ONLY = { providers: ["openai-chat"], clientOf: (_provider, url, model) => modelAt(url, { model }) };

/** Scenarios in which the stream is not closed, because of the client. `clients.test.ts` shows what happens instead. */
function notHungUp(runner, reasons) {
  const exceptions = Object.entries(reasons).map(([provider, because]) => [
    `${provider}: cuts`,
    { because, failsWith: /expected false to be true|Matcher did not succeed/ },
  ]);
  return runner === "invoke" ? {} : Object.fromEntries(exceptions);
}

const GEMINI = { gemini: "aborting its client's stream would end the process" };

const stores = new Map();

function guardOptions(setup, clientOf, warnings) {
  const { url, provider, options, decisions, historyFolder, escalate, judge, scope = "user-1" } = setup;
  if (historyFolder && !stores.has(historyFolder)) stores.set(historyFolder, new InMemoryStore());
  const answers = decisions && [...decisions];
  const withClient = (setting, whose = provider) =>
    setting?.model ? { ...setting, model: clientOf(whose, url, setting.model) } : setting;
  return {
    ...options,
    escalate: withClient(escalate, setup.escalateProvider),
    judge: withClient(judge),
    onError: (error) => warnings.push(error.message),
    ...(answers && { onStuck: async () => answers.shift() }),
    ...(historyFolder && { store: stores.get(historyFolder), scope }),
  };
}

function trimming({ trim }) {
  const wrapModelCall = (request, handler) =>
    handler({ ...request, messages: trimmed(request.messages, trim, AIMessage.isInstance) });
  return trim ? [createMiddleware({ name: "Trimming", wrapModelCall })] : [];
}

/** A model call and its tools are two steps of the graph. */
const configOf = ({ maxSteps }) => (maxSteps ? { ...THREAD, recursionLimit: 2 * maxSteps } : THREAD);

function toldBy({ outcome = "clear", findings = [], report } = {}, warnings) {
  const signals = findings.map((finding) => finding.signal);
  return { outcome, report: report && formatReport(report), signals, warnings: warnings.splice(0) };
}

function lastTurn(messages) {
  const turn = messages.slice(messages.findLastIndex((message) => message.type === "human"));
  const results = turn.filter((message) => message.type === "tool" && message.status !== "error");
  return { text: turn.at(-1).text, toolOutputs: results.map((message) => message.content) };
}

function throughJson(messages) {
  return mapStoredMessagesToChatMessages(JSON.parse(JSON.stringify(messages.map((message) => message.toDict()))));
}

export function handlerHost(kind, runner, { providers, clientOf } = OPENAI_ONLY) {
  return {
    name: `LoopGuardCallbackHandler, ${kind}, ${runner}`,
    runaway: runner === "invoke" ? "judged" : "stops",
    wrapsUp: false,
    providers,
    lacks: { "budget.cost": "LangChain reports no cost", escalate: "a callback cannot choose the model" },
    exceptions: {
      ...notHungUp(runner, {
        ...GEMINI,
        mistral: "its client does not wait for a token's callback",
        bedrock: "its client leaves the connection open",
      }),
      "deliver: message": { because: "a callback cannot add a message", failsWith: /deliver cannot be used here/ },
    },
    async open(setup) {
      const model = clientOf(setup.provider, setup.url, setup.model);
      const graph = GRAPHS[kind](setup.url, { model, checkpointer: new MemorySaver(), middleware: trimming(setup) });
      const warnings = [];
      const outcomes = [];
      const options = { ...guardOptions(setup, clientOf, warnings), onOutcome: (result) => outcomes.push(result) };
      const callbacks = setup.guarded ? [new LoopGuardCallbackHandler(options)] : [];

      async function afterThrow(error) {
        const stopped = AgentStuckError.isInstance(error);
        if (!stopped && error.name !== "GraphRecursionError") throw error;
        const { messages } = (await graph.getState(THREAD)).values;
        // As the manual advises: Mistral takes no user message straight after a result.
        if (setup.provider === "mistral") await graph.updateState(THREAD, { messages: [new AIMessage(error.message)] });
        return { messages, stopped };
      }
      return {
        async send(text, sending) {
          const config = { ...configOf(setup), callbacks };
          const { messages, stopped = false } = await RUNNERS[runner](graph, say(text, sending), config).catch(
            afterThrow,
          );
          return { ...lastTurn(messages), ...toldBy(outcomes.pop(), warnings), stopped };
        },
        async close() {},
      };
    },
  };
}

/** `keeps` says what carries the conversation from call to call: "checkpoints", or the caller's saved "messages". */
export function middlewareHost(runner, keeps, { providers, clientOf } = OPENAI_ONLY) {
  return {
    name: `loopGuardMiddleware, ${runner}, with saved ${keeps}`,
    runaway: runner === "invoke" ? "judged" : "continues",
    wrapsUp: true,
    lacks: { "budget.cost": "LangChain reports no cost" },
    exceptions: notHungUp(runner, GEMINI),
    providers,
    async open(setup) {
      const warnings = [];
      const middleware = trimming(setup);
      if (setup.guarded) middleware.push(loopGuardMiddleware(guardOptions(setup, clientOf, warnings)));
      const model = clientOf(setup.provider, setup.url, setup.model);
      const checkpointer = keeps === "checkpoints" ? new MemorySaver() : undefined;
      const agent = agentAt(setup.url, { model, middleware, checkpointer });
      let saved = [];
      return {
        async send(text, sending) {
          const input = { messages: [...saved, ...say(text, sending).messages] };
          const { messages, loopGuard } = await RUNNERS[runner](agent, input, configOf(setup));
          if (!checkpointer) saved = throughJson(messages);
          return { ...lastTurn(messages), ...toldBy(loopGuard, warnings), stopped: loopGuard?.stopped ?? false };
        },
        async close() {},
      };
    },
  };
}
