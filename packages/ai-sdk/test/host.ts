import { PROVIDERS } from "@unloop/test-kit";
import { trimmed } from "@unloop/test-kit/scenarios";
import { stepCountIs } from "ai";
import { formatReport } from "../src/index.ts";
import { modelFor } from "./clients.ts";
import { call, settingsFor, version } from "./rig.ts";

const stores = new Map();

function storeIn(folder) {
  if (!stores.has(folder)) stores.set(folder, new Map());
  return stores.get(folder);
}

/**
 * One of the rig's ways of calling the SDK, for the shared scenarios. Each turn is a new call on the saved messages.
 */
export function hostFor(way, more = {}) {
  return {
    name: `${way} on ai ${version}`,
    runaway: way.includes("stream") ? "continues" : "judged",
    wrapsUp: true,
    providers: PROVIDERS,
    lacks: {
      "budget.cost": "the AI SDK reports no cost",
      ...(way.startsWith("hooks") && {
        maxIdentical: "the hooks cannot keep a call from running",
        decisions: "the hooks cannot wait between steps",
        scope: "the hooks have no store",
        "tool names": "the hooks see only the tools that a step offers",
      }),
    },
    ...more,
    async open({ url, provider, model, escalate, judge, guarded, options, decisions, historyFolder, ...setup }) {
      const messages = [];
      const warnings = [];
      const withModel = (option, client = provider) =>
        option?.model ? { ...option, model: modelFor(url, client, option.model) } : option;
      const guardOptions = {
        ...options,
        escalate: withModel(escalate, setup.escalateProvider),
        judge: withModel(judge),
        onStuck: decisions && (() => decisions.shift()),
        onError: (error) => warnings.push(error.message),
        ...(historyFolder && { store: storeIn(historyFolder), scope: setup.scope ?? "user" }),
      };
      // On `ai` 7 a step's messages are those that the step before returned, so the whole list is put together again.
      const trimming = ({ messages: latest, initialMessages, responseMessages }) => {
        const all = responseMessages ? [...initialMessages, ...responseMessages] : latest;
        return { messages: trimmed(all, setup.trim, ({ role }) => role === "assistant") };
      };
      const settings = {
        ...settingsFor(url, provider, model),
        stopWhen: stepCountIs(setup.maxSteps ?? 60),
        prepareStep: setup.trim && trimming,
      };
      return {
        async send(content, { automated } = {}) {
          messages.push({ role: "user", content, providerOptions: automated && { unloop: { automated } } });
          const run = await call(way, { ...settings, messages }, guarded ? guardOptions : null);
          messages.push(...JSON.parse(JSON.stringify(run.messages)));
          return {
            outcome: run.loopGuard?.outcome ?? "clear",
            stopped: run.loopGuard?.stopped ?? false,
            text: run.text,
            report: run.loopGuard?.report && formatReport(run.loopGuard.report),
            toolOutputs: run.steps.flatMap((step) => step.toolResults.map((result) => result.output)),
            signals: run.loopGuard?.findings.map((finding) => finding.signal) ?? [],
            warnings: warnings.splice(0),
          };
        },
        close: async () => {},
      };
    },
  };
}
