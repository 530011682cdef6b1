import { describeScenarios } from "@unloop/test-kit/scenarios";
import { call, major, settingsFor, WAYS } from "../test/rig.ts";
import { formatReport } from "./index.ts";

const store = new Map();

for (const way of WAYS) {
  describeScenarios({
    name: `${way} on ai ${major}`,
    runaway: way.includes("stream") ? "continues" : "judged",
    wrapsUp: true,
    remindersLastOneTurn: true,
    async open({ url, guarded, options, decisions, historyFolder }) {
      const messages = [];
      const guardOptions = {
        ...options,
        onStuck: decisions && (() => decisions.shift()),
        ...(historyFolder && { store, scope: historyFolder }),
      };
      return {
        async send(content, { automated } = {}) {
          messages.push({ role: "user", content, providerOptions: automated && { unloop: { automated } } });
          const run = await call(way, { ...settingsFor(url), messages }, guarded ? guardOptions : null);
          messages.push(...run.messages);
          return {
            stopped: run.loopGuard?.stopped ?? false,
            text: run.text,
            report: run.loopGuard?.report && formatReport(run.loopGuard.report),
            toolOutputs: run.steps.flatMap((step) => step.toolResults.map((result) => result.output)),
            signals: run.loopGuard?.findings.map((finding) => finding.signal) ?? [],
          };
        },
        close: async () => {},
      };
    },
  });
}
