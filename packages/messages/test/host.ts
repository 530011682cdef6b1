import { runTool, TOOLS } from "@unloop/test-kit";
import { trimmed } from "@unloop/test-kit/scenarios";
import { formatReport, guardMessages } from "../src/index.ts";
import { SDKS } from "./sdks.ts";

const stores = new Map();

/** The guard throws if it tries to change what is frozen. */
function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

async function answer(url, guard, { call, name, input }) {
  const check = guard?.check(call);
  if (check?.action === "refuse") return { call, output: check.message, isError: true };
  try {
    const tool = TOOLS.find((known) => known.name === name);
    if (!tool) throw new Error(`there is no tool named ${name}`);
    const missing = tool.arguments.find((argument) => !(argument in input));
    if (missing) throw new Error(`the argument ${missing} is required`);
    return { call, output: await runTool(url, name, input) };
  } catch (error) {
    return { call, output: error.message, isError: true };
  }
}

/** One turn of a hand-written loop. It adds to `messages`. */
async function runTurn({ url, provider, model, maxSteps = 60, trim }, guard, messages) {
  const sdk = SDKS[provider];
  const { tools } = sdk;
  const client = sdk.clientAt(url);
  const turn = { text: "", toolOutputs: [], stopped: false };
  const shortened = () => frozen([...trimmed(messages, trim, sdk.startsResponse)]);

  for (let step = 0; step < maxSteps; step++) {
    const next = (await guard?.next(shortened(), { tools })) ?? { messages: shortened(), model };
    if (next.action === "end") return { ...turn, stopped: true, loopGuard: next.loopGuard };
    let response: object;
    try {
      response = await sdk.send(client, { model: next.model, tools }, next.messages);
    } catch (error) {
      if (guard?.recoversFrom(error)) continue;
      throw error;
    }
    if (guard?.received(response) === false) continue;
    const { added, text, calls } = sdk.read(response);
    messages.push(...added);
    turn.text = text;
    if (calls.length === 0) break;
    const results = await Promise.all(calls.map((call) => answer(url, guard, call)));
    messages.push(...sdk.results(results));
    turn.toolOutputs.push(...results.filter(({ isError }) => !isError).map(({ output }) => output));
  }
  const loopGuard = await guard?.finish(shortened());
  return { ...turn, stopped: loopGuard?.stopped ?? false, loopGuard };
}

/** `restartsWith` says what a new guard is given: "saved" state and messages, or only the "messages". */
export const loopHost = (providers, restartsWith = "saved") => ({
  name: `a loop around ${providers[0]}, restarted with ${restartsWith}`,
  runaway: "judged",
  wrapsUp: false,
  providers,
  lacks: { escalateProvider: "the messages are in one provider's format" },
  async open(setup) {
    const { url, provider, model, escalate, judge, decisions, historyFolder, scope = "tests" } = setup;
    if (historyFolder && !stores.has(historyFolder)) stores.set(historyFolder, new Map());
    const [answers, signals, warnings] = [[...(decisions ?? [])], [], []];
    const automatedTexts = new Set();
    const options = {
      ...setup.options,
      ...{ format: provider, client: SDKS[provider].clientAt(url), model, escalate, judge },
      ...(historyFolder && { store: stores.get(historyFolder), scope }),
      isAutomated: ({ content }) => automatedTexts.has(content),
      onStuck: decisions && (() => answers.shift()),
      onVerdict: ({ finding }) => signals.push(finding.signal),
      onError: ({ message }) => warnings.push(message),
    };
    let guard = setup.guarded ? guardMessages(options) : undefined;
    let messages = [];
    return {
      async send(content, { automated } = {}) {
        if (automated) automatedTexts.add(content);
        messages.push({ role: "user", content });
        const { loopGuard, ...turn } = await runTurn(setup, guard, messages);
        const report = loopGuard?.report && formatReport(loopGuard.report);
        return {
          ...turn,
          outcome: loopGuard?.outcome ?? "clear",
          report,
          signals: signals.splice(0),
          warnings: warnings.splice(0),
        };
      },
      async restart() {
        const stored = JSON.parse(
          JSON.stringify({ messages, saved: restartsWith === "saved" ? guard.save() : undefined }),
        );
        messages = stored.messages;
        guard = guardMessages({ ...options, saved: stored.saved });
      },
      async close() {},
    };
  },
});
