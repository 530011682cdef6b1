import { AIMessage, mapStoredMessagesToChatMessages } from "@langchain/core/messages";
import { InMemoryStore, MemorySaver } from "@langchain/langgraph";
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

function guardOptions({ url, provider, options, decisions, historyFolder, escalate, judge }, clientOf) {
  if (historyFolder && !stores.has(historyFolder)) stores.set(historyFolder, new InMemoryStore());
  const answers = decisions && [...decisions];
  const withClient = (setting) => setting && { ...setting, model: clientOf(provider, url, setting.model) };
  return {
    ...options,
    escalate: withClient(escalate),
    judge: withClient(judge),
    ...(answers && { onStuck: async () => answers.shift() }),
    ...(historyFolder && { store: stores.get(historyFolder), scope: "user-1" }),
  };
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
    lacks: { escalate: "a callback cannot choose the model" },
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
      const graph = GRAPHS[kind](setup.url, { model, checkpointer: new MemorySaver() });
      const signals = [];
      const onVerdict = ({ finding }) => signals.push(finding.signal);
      const options = { ...guardOptions(setup, clientOf), onVerdict };
      const callbacks = setup.guarded ? [new LoopGuardCallbackHandler(options)] : [];

      async function afterStop(error) {
        if (!AgentStuckError.isInstance(error)) throw error;
        const { messages } = (await graph.getState(THREAD)).values;
        // As the manual advises: Mistral takes no user message straight after a result.
        if (setup.provider === "mistral") await graph.updateState(THREAD, { messages: [new AIMessage(error.message)] });
        return { messages, report: formatReport(error.report) };
      }
      return {
        async send(text, sending) {
          const config = { ...THREAD, callbacks };
          const { messages, report } = await RUNNERS[runner](graph, say(text, sending), config).catch(afterStop);
          return { ...lastTurn(messages), stopped: report !== undefined, report, signals: signals.splice(0) };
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
    exceptions: notHungUp(runner, GEMINI),
    providers,
    async open(setup) {
      const middleware = setup.guarded ? [loopGuardMiddleware(guardOptions(setup, clientOf))] : [];
      const model = clientOf(setup.provider, setup.url, setup.model);
      const checkpointer = keeps === "checkpoints" ? new MemorySaver() : undefined;
      const agent = agentAt(setup.url, { model, middleware, checkpointer });
      let saved = [];
      return {
        async send(text, sending) {
          const input = { messages: [...saved, ...say(text, sending).messages] };
          const { messages, loopGuard } = await RUNNERS[runner](agent, input, THREAD);
          if (!checkpointer) saved = throughJson(messages);
          const { stopped = false, findings = [], report } = loopGuard ?? {};
          const signals = findings.map((finding) => finding.signal);
          return { ...lastTurn(messages), stopped, report: report && formatReport(report), signals };
        },
        async close() {},
      };
    },
  };
}
