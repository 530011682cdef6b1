import { formatReport } from "@unloop/core";
import type { Conversation, Host, Outcome, Setup } from "@unloop/test-kit/scenarios";
import { inject } from "vitest";
import { loopGuardHooks } from "../src/index.ts";
import { type Sandbox, sandbox } from "./claude.ts";
import { openSession, shownIn } from "./session.ts";

export const withPlugin = () => ({ plugins: [{ type: "local", path: inject("plugin") } as const] });

function converse(box: Sandbox, setup: Setup, guard: object, read: (messages) => Partial<Outcome>): Conversation {
  const options = { model: setup.model, maxTurns: setup.maxSteps, ...(setup.guarded && guard) };
  const open = (more = {}) => openSession(box, setup.url, { ...options, ...more });
  let session = open();
  return {
    async send(text, how) {
      const messages = await session.send(text, how);
      const toolOutputs = messages
        .flatMap(({ type, message }) => (type === "user" ? message.content : []))
        .filter((block) => block.type === "tool_result" && !block.is_error)
        .map(({ content }) => content[0].text);
      const unguarded = { outcome: "clear", stopped: false, signals: [], warnings: [] };
      return { ...unguarded, text: messages.at(-1).result, toolOutputs, ...(setup.guarded && read(messages)) };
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
const NO_TEXT = { because: "hooks are not shown the text beside a call", failsWith: /expected \[\]/ };

const LACKS = {
  trim: "Claude Code builds its own requests",
  escalateProvider: "Claude Code has one provider",
};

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
  lacks: {
    ...LACKS,
    decisions: "a stop returns to the prompt, where a person writes what to do",
    scope: "no stop is confirmed, so there is no history",
  },
  exceptions: {
    "at the end of its step's last result": AS_SYSTEM_MESSAGE,
    "deliver: message": AS_SYSTEM_MESSAGE,
  },
  async open(setup) {
    const box = sandbox(setup.url);
    box.write(".claude/unloop.json", { ...setup.options, escalate: setup.escalate, judge: setup.judge });
    return converse(box, setup, withPlugin(), (messages) => {
      const { outcome, stopped, findings, report } = box.loopGuard();
      const shown = shownIn(messages);
      const reportLines = report ? formatReport(report).split("\n") : [];
      const warnings = shown.filter((line) => !reportLines.includes(line) && !/ at step \d/.test(line));
      const signals = findings.map(({ signal }) => signal);
      const seen = [messages.at(-1).result, ...shown.filter((line) => reportLines.includes(line))].join("\n");
      return { outcome, stopped, signals, warnings, report: report && seen };
    });
  },
};

const histories = new Map<string, Map<string, unknown>>();

export const sdkHooks: Host = {
  ...claudeCode,
  name: "the Claude Agent SDK with hooks",
  runaway: "judged",
  lacks: {
    ...LACKS,
    "tool names": "hooks are not shown the tools",
    "budget.tokens": "hooks are shown no usage",
    "budget.cost": "hooks are shown no usage",
    escalate: "a hook cannot choose the model",
    judge: "a hook cannot ask a model",
  },
  exceptions: {
    "goes round in circles": NO_TEXT,
  },
  async open(setup) {
    const { options, escalate, judge, decisions, historyFolder: scope } = setup;
    if (scope && !histories.has(scope)) histories.set(scope, new Map());
    const warnings = [];
    const hooks = loopGuardHooks({
      ...options,
      ...{ escalate, judge },
      ...(scope && { scope: setup.scope ?? scope, store: histories.get(scope) }),
      onStuck: decisions && (() => decisions.shift()),
      onError: ({ message }) => warnings.push(message),
    });
    const conversation = converse(sandbox(setup.url), setup, { hooks }, (messages) => {
      const { outcome, findings, report } = hooks.loopGuard(messages.at(-1).session_id);
      const stopped = /hook/.test(messages.at(-1).terminal_reason);
      const signals = findings.map(({ signal }) => signal);
      return { outcome, stopped, signals, warnings: warnings.splice(0), report: report && formatReport(report) };
    });
    // A hook can tell an automated prompt only by its words.
    const send: Conversation["send"] = (text, how) =>
      conversation.send(how?.automated ? `<task-notification>${text}</task-notification>` : text);
    return { ...conversation, send };
  },
};
