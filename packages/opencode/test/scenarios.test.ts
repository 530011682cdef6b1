import { checkHostTable, describeScenarios } from "@unloop/test-kit/scenarios";
import { afterAll, expect } from "vitest";
import { startService } from "./service.ts";

const service = await startService();
afterAll(() => service.stop());

async function open({ url, guarded, options, judge, escalate }) {
  const session = await service.open(url, { ...options, judge, escalate }, guarded);
  let warningsSeen = 0;
  return {
    async send(text, how) {
      const start = (await session.messages()).length;
      const error = await session.send(text, how);
      const responses = (await session.messages()).slice(start).filter(({ type }) => type === "assistant");
      const parts = responses.flatMap(({ content }) => content);
      const result = guarded ? await session.outcome() : { outcome: "clear", findings: [], warnings: [] };
      const warnings = result.warnings.slice(warningsSeen);
      warningsSeen += warnings.length;
      if (result.outcome === "stuck") await expect.poll(() => session.notices("report")).not.toEqual([]);
      return {
        outcome: result.outcome,
        stopped: error !== undefined,
        text: responses.at(-1)?.content.find(({ type }) => type === "text")?.text ?? "",
        report: result.outcome === "stuck" ? session.notices("report").at(-1) : error,
        toolOutputs: parts.flatMap(({ state }) => (state?.status === "completed" ? state.content[0].text : [])),
        signals: result.findings.map(({ signal }) => signal),
        warnings,
      };
    },
    async restart() {
      await service.reload();
      warningsSeen = 0;
    },
    close: async () => {},
  };
}

const opencode = {
  name: "opencode",
  runaway: "judged",
  wrapsUp: false,
  providers: ["anthropic"],
  lacks: {
    escalate: "opencode cannot give a single request to another model",
    decisions: "a plugin cannot tell whether a person is there",
    maxSteps: "an agent's limit on steps is set for the whole folder, so it has a test of its own",
    scope: "there is no history without decisions",
    trim: "only a compaction shortens a session",
  },
  exceptions: {
    "counts the judge's usage": {
      because: "opencode gives a plugin only the text of an answer",
      failsWith: /expected false to be true/,
    },
  },
  // The system prompt names the folder, and a signature is a hash of what came before it.
  withoutNoise: (raw) => raw.replace(/project-[01]|"signature":"[^"]*"/g, ""),
  open,
};

describeScenarios(opencode);
checkHostTable("opencode", opencode);
