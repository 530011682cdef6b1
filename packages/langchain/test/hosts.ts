import { InMemoryStore, MemorySaver } from "@langchain/langgraph";
import { AgentStuckError, formatReport, LoopGuardCallbackHandler, loopGuardMiddleware } from "../src/index.ts";
import { agentAt, GRAPHS, RUNNERS, say } from "./agents.ts";
import { THREAD } from "./stories.ts";

const stores = new Map();

function guardOptions({ options, decisions, historyFolder }) {
  if (historyFolder && !stores.has(historyFolder)) stores.set(historyFolder, new InMemoryStore());
  const answers = decisions && [...decisions];
  return {
    ...options,
    ...(answers && { onStuck: async () => answers.shift() }),
    ...(historyFolder && { store: stores.get(historyFolder), scope: "user-1" }),
  };
}

function lastTurn(messages) {
  const turn = messages.slice(messages.findLastIndex((message) => message.type === "human"));
  const results = turn.filter((message) => message.type === "tool" && message.status !== "error");
  return { text: turn.at(-1).text, toolOutputs: results.map((message) => message.content) };
}

export function handlerHost(kind, runner) {
  return {
    name: `LoopGuardCallbackHandler, ${kind}, ${runner}`,
    runaway: runner === "invoke" ? "judged" : "stops",
    wrapsUp: false,
    async open(setup) {
      const graph = GRAPHS[kind](setup.url, { checkpointer: new MemorySaver() });
      const signals = [];
      const onVerdict = ({ finding }) => signals.push(finding.signal);
      const callbacks = setup.guarded ? [new LoopGuardCallbackHandler({ ...guardOptions(setup), onVerdict })] : [];
      return {
        async send(text, options) {
          const ended = await RUNNERS[runner](graph, say(text, options), { ...THREAD, callbacks }).catch(
            async (error) => {
              if (!AgentStuckError.isInstance(error)) throw error;
              return { ...(await graph.getState(THREAD)).values, report: formatReport(error.report) };
            },
          );
          const { messages, report } = ended;
          return { ...lastTurn(messages), stopped: report !== undefined, report, signals: signals.splice(0) };
        },
        async close() {},
      };
    },
  };
}

export function middlewareHost(runner) {
  return {
    name: `loopGuardMiddleware, ${runner}`,
    runaway: runner === "invoke" ? "judged" : "continues",
    wrapsUp: true,
    async open(setup) {
      const middleware = setup.guarded ? [loopGuardMiddleware(guardOptions(setup))] : [];
      const agent = agentAt(setup.url, { middleware, checkpointer: new MemorySaver() });
      return {
        async send(text, options) {
          const { messages, loopGuard } = await RUNNERS[runner](agent, say(text, options), THREAD);
          const { stopped = false, findings = [], report } = loopGuard ?? {};
          const signals = findings.map((finding) => finding.signal);
          return { ...lastTurn(messages), stopped, report: report && formatReport(report), signals };
        },
        async close() {},
      };
    },
  };
}
