import { PROVIDERS } from "@unloop/test-kit";
import { trimmed } from "@unloop/test-kit/scenarios";
import { formatReport, loopGuardProcessor, loopGuardResultOf } from "../src/index.ts";
import { agentOn, modelOn, newMemory, THREAD } from "./agents.ts";

const stores = new Map();

function guardFor(setup, warnings) {
  const { url, provider, options, escalate, escalateProvider = provider, judge, decisions, historyFolder } = setup;
  if (historyFolder && !stores.has(historyFolder)) stores.set(historyFolder, new Map());
  const answers = [...(decisions ?? [])];
  return loopGuardProcessor({
    ...options,
    escalate: escalate && { ...escalate, model: modelOn(url, escalateProvider, escalate.model) },
    judge: judge?.model === undefined ? judge : { ...judge, model: modelOn(url, provider, judge.model) },
    ...(historyFolder && { store: stores.get(historyFolder), scope: setup.scope ?? "tests" }),
    onStuck: decisions && (() => answers.shift()),
    onError: ({ message }) => warnings.push(message),
  });
}

/** An agent with Mastra's own memory, called by `generate` or `stream`. */
export const mastraHost = (method) => ({
  name: `Mastra's ${method}`,
  runaway: "judged",
  wrapsUp: false,
  lacks: { "budget.cost": "Mastra tells a processor no prices" },
  providers: PROVIDERS,
  async open(setup) {
    const warnings = [];
    const isResponse = ({ role }) => role === "assistant";
    const processLLMRequest = ({ prompt }) => ({ prompt: trimmed(prompt, setup.trim, isResponse) });
    const agent = agentOn(setup.url, {
      model: modelOn(setup.url, setup.provider, setup.model),
      memory: newMemory(),
      inputProcessors: [
        ...(setup.trim ? [{ id: "trimmer", processLLMRequest }] : []),
        ...(setup.guarded ? [guardFor(setup, warnings)] : []),
      ],
    });
    return {
      async send(text, { automated } = {}) {
        const prompt = {
          role: "user",
          content: text,
          ...(automated && { providerOptions: { unloop: { automated } } }),
        };
        const called = await agent[method]([prompt], { maxSteps: setup.maxSteps ?? 60, memory: THREAD });
        const result = method === "stream" ? await called.getFullOutput() : called;
        if (result.error) throw result.error;
        const stop = loopGuardResultOf(result.tripwire);
        const { outcome = "clear", findings = [], report } = loopGuardResultOf(result) ?? {};
        const results = result.steps.flatMap((step) => step.toolResults).map(({ payload }) => payload.result);
        return {
          outcome,
          stopped: stop !== undefined,
          text: stop ? result.tripwire.reason : result.steps.at(-1).text,
          report: report && formatReport(report),
          toolOutputs: results.filter((output) => typeof output === "string"),
          signals: findings.map(({ signal }) => signal),
          warnings: warnings.splice(0),
        };
      },
      async close() {},
    };
  },
});
