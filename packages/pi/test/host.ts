import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { MODELS, PROVIDERS } from "@unloop/test-kit";
import type { Host } from "@unloop/test-kit/scenarios";
import { expect } from "vitest";
import { APIS, EXTENSION, type Version } from "./pi.ts";
import { connect, newUser } from "./running.ts";
import { replay } from "./stories.ts";

/** Pi over RPC. Each conversation ends with a check that its session file replays to the findings given live. */
export function piHost(version: Version): Host {
  return {
    name: version.name,
    runaway: "continues",
    wrapsUp: false,
    providers: PROVIDERS,
    lacks: {
      maxSteps: "Pi has no limit on steps",
      scope: "the history is that of the user and the project",
      trim: "an extension that trims a request does not change the session that the guard reads",
      escalateProvider: version.isLegacy ? "before 0.86, Pi can switch only within a provider" : undefined,
    },
    async open({ url, provider, guarded, options, escalate, escalateProvider, judge, decisions = [], historyFolder }) {
      const user = newUser(version, url);
      const other = { baseUrl: url, api: APIS[escalateProvider], apiKey: "none", models: [{ id: escalate?.model }] };
      user.usesAws = [provider, escalateProvider].includes("bedrock");
      user.useModel(url, provider, escalateProvider && { other });
      const byName = (setting, owner = "scripted") =>
        setting?.model ? { ...setting, model: `${owner}/${setting.model}` } : setting;
      user.configure({ ...options, escalate: byName(escalate, escalateProvider && "other"), judge: byName(judge) });
      const history = historyFolder && join(historyFolder, "history");
      if (history && existsSync(history)) cpSync(history, user.historyFile);

      const pi = await connect(user, { extensions: guarded ? [EXTENSION] : [] });
      let findingsSeen = 0;
      let eventsSeen = 0;
      let isRunning = false;
      return {
        async send(text, { automated } = {}) {
          isRunning = true;
          const events = await pi.prompt(automated ? `/automate ${text}` : text, decisions);
          await pi.request("get_state");
          isRunning = false;
          const { content, loopGuard } = pi.lastResponse();
          const results = events.flatMap(({ type, toolResults }) => (type === "turn_end" ? toolResults : []));
          const findings = user.findings().slice(findingsSeen);
          findingsSeen += findings.length;
          const notices = pi.notices(eventsSeen);
          eventsSeen = pi.events.length;
          return {
            outcome: guarded ? loopGuard.outcome : "clear",
            stopped: loopGuard?.stopped === true,
            text: content.map((block) => block.text ?? "").join(""),
            report: loopGuard?.report && notices.findLast((notice) => !notice.startsWith("unloop:")),
            toolOutputs: results
              .filter(({ isError }) => !isError)
              .flatMap((result) => result.content.map((block) => block.text)),
            signals: findings.map(({ signal }) => signal),
            warnings: notices.filter((notice) => notice.startsWith("unloop:")),
          };
        },
        restart: () => pi.resume(),
        async close() {
          if (isRunning) return pi.close();
          pi.release();
          if (history && existsSync(user.historyFile)) cpSync(user.historyFile, history);
          expect(pi.events.filter(({ type }) => type === "extension_error")).toEqual([]);
          expect(user.piSettings().defaultModel).toBe(MODELS[provider].own);
          const entries = user.entries();
          const wasLifted = entries.some(
            ({ message, kind }) => message?.unloop?.mark?.reprieve || (kind && options.budget),
          );
          if (!guarded || historyFolder || judge || escalate || wasLifted) return;
          // A refusal is the answer to a question that only a live run asks.
          expect(replay(entries, options)).toEqual(user.findings().filter(({ action }) => action !== "refuse"));
        },
      };
    },
  };
}
