import { formatReport } from "@unloop/core";
import type { Conversation, Host, Outcome, Setup } from "@unloop/test-kit/scenarios";
import { inject } from "vitest";
import { loopGuardHooks } from "../src/index.ts";
import { type Sandbox, sandbox } from "./claude.ts";
import { findingsIn, openSession, shownIn } from "./session.ts";

export const withPlugin = () => ({ plugins: [{ type: "local", path: inject("plugin") } as const] });

function converse(box: Sandbox, setup: Setup, guard: object, read: (messages) => Partial<Outcome>): Conversation {
  const open = (more = {}) => openSession(box, setup.url, { model: setup.model, ...(setup.guarded && guard), ...more });
  let session = open();
  return {
    async send(text, how) {
      const messages = await session.send(text, how);
      const toolOutputs = messages
        .flatMap(({ type, message }) => (type === "user" ? message.content : []))
        .filter((block) => block.type === "tool_result" && !block.is_error)
        .map(({ content }) => content[0].text);
      return { stopped: false, signals: [], text: messages.at(-1).result, toolOutputs, ...read(messages) };
    },
    async restart() {
      await session.close();
      session = open({ continue: true });
    },
    close: () => session.close().finally(box.remove),
  };
}

const AS_SYSTEM_MESSAGE = {
  because: "Claude Code sends a note to current models as a system message",
  failsWith: /expected \[ …\(3\) \] to deeply equal/,
};
const NOBODY_IS_ASKED = {
  because: "a stop returns to the prompt, where a person writes what to do",
  failsWith: /expected \{ stopped: true|expected 10 to be less than 8/,
};
const NO_TEXT = { because: "hooks are not shown the text beside a call", failsWith: /signals: \[\]|expected \[\]/ };

const claudeCode = {
  providers: ["anthropic"],
  wrapsUp: false,
  // The scratch folder's name is in the prompt, and so in the signature of each thinking block.
  withoutNoise: (raw) => raw.replace(/unloop-claude-\w+|"(user_id|signature)":"(\\.|[^"])*"/g, ""),
} satisfies Partial<Host>;

export const plugin: Host = {
  ...claudeCode,
  name: "Claude Code with the plugin",
  runaway: "continues",
  exceptions: {
    "at the end of its step's last result": AS_SYSTEM_MESSAGE,
    "deliver: message": AS_SYSTEM_MESSAGE,
    "a person's guidance": NOBODY_IS_ASKED,
    "when a person lets it carry on": NOBODY_IS_ASKED,
    "after a person lets a loop carry on": NOBODY_IS_ASKED,
    "a stop that a person confirmed": NOBODY_IS_ASKED,
  },
  async open(setup) {
    const box = sandbox(setup.url);
    box.write(".claude/unloop.json", { ...setup.options, escalate: setup.escalate, judge: setup.judge });
    return converse(box, setup, withPlugin(), (messages) => {
      const findings = findingsIn(messages);
      const stopped = findings.at(-1)?.startsWith("stop") === true && setup.options.mode !== "observe";
      const signals = findings.map((finding) => finding.split(" ")[2]);
      return { stopped, signals, report: stopped ? messages.at(-1).result : undefined, warnings: shownIn(messages) };
    });
  },
};

const histories = new Map<string, Map<string, unknown>>();

export const sdkHooks: Host = {
  ...claudeCode,
  name: "the Claude Agent SDK with hooks",
  runaway: "judged",
  lacks: {
    "budget.tokens": "hooks are shown no usage",
    escalate: "a hook cannot choose the model",
    judge: "a hook cannot ask a model",
  },
  exceptions: {
    "at the end of its step's last result": AS_SYSTEM_MESSAGE,
    "deliver: message": { because: AS_SYSTEM_MESSAGE.because, failsWith: /deliver cannot be used here/ },
    "only blames itself": NO_TEXT,
    "goes round in circles": NO_TEXT,
  },
  async open(setup) {
    const { options, escalate, judge, decisions, historyFolder: scope } = setup;
    if (scope && !histories.has(scope)) histories.set(scope, new Map());
    const verdicts = [];
    const hooks = loopGuardHooks({
      ...options,
      ...{ escalate, judge },
      ...(scope && { scope, store: histories.get(scope) }),
      onStuck: decisions && (() => decisions.shift()),
      onVerdict: (verdict) => verdicts.push(verdict),
    });
    const conversation = converse(sandbox(setup.url), setup, { hooks }, (messages) => {
      const heard = verdicts.splice(0);
      const stop = heard.findLast(({ action }) => action === "stop");
      const report = stop && formatReport(stop.report);
      const stopped = /hook/.test(messages.at(-1).terminal_reason);
      return { stopped, report, signals: heard.map(({ finding }) => finding.signal) };
    });
    // A hook can tell an automated prompt only by its words.
    const send: Conversation["send"] = (text, how) =>
      conversation.send(how?.automated ? `<task-notification>${text}</task-notification>` : text);
    return { ...conversation, send };
  },
};
