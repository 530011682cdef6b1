import { checkOptions, defineAdapter } from "../src/adapter.ts";

/** The smallest host: a message is `{ role, text }`, with `calls`, `callId` or `mark` where it has them. */
const translation = {
  read({ role, text, calls, callId, isError, mark, automated, usage }) {
    if (role === "user") return [{ type: "user", text, automated }];
    if (role === "summary") return [{ type: "compaction" }];
    if (role === "tool") return [{ type: "result", id: callId, output: text, isError }];
    return role === "assistant" ? [{ type: "response", text, calls, mark, usage }] : [];
  },
  write: {
    roleOf: ({ role }) => ({ tool: "result", assistant: "response" })[role] ?? "other",
    markOf: ({ mark }) => mark,
    appendToResult: (result, text) => (result.isImage ? undefined : { ...result, text: `${result.text}+${text}` }),
    userMessage: (text) => ({ role: "user", text }),
  },
};
export const { read: readMessage, write: writer } = translation;

/** A run that records what its caller is told: `told` as in `ladder`, and the message of each fault. */
export function startRun(options = {}, setup = {}, changes = {}) {
  const told = [];
  const faults = [];
  const onVerdict = ({ action, finding }) => told.push(`${action} ${finding.step}`);
  const onError = (error) => faults.push(error.message);
  const checked = checkOptions({ onVerdict, onError, ...options }, { own: { isInterrupt: "function" } });
  const run = defineAdapter({ ...translation, ...changes }).start(checked, { info: { runId: "run" }, ...setup });
  return { run, told, faults };
}

/** Plays events as a host without lists would, until the run is stopped. Returns the plan that followed each event. */
export async function drive(run, events) {
  const plans = [];
  for (const event of events) {
    run.add(event);
    plans.push(await run.next());
    if (plans.at(-1).action !== "send") break;
  }
  return plans;
}

let callsMade = 0;

/** The messages of a story's event. */
export function messagesOf(event, mark) {
  if (event.type === "user") return [{ role: "user", text: event.text, automated: event.automated }];
  const calls = event.calls.map((call) => ({ ...call, id: `call_${callsMade++}` }));
  const results = calls.map(({ id, output, isError }) => ({ role: "tool", callId: id, text: output, isError }));
  return [{ role: "assistant", text: event.text, calls, mark, usage: event.usage }, ...results];
}

/**
 * Plays steps as a host with a list would, until the run is stopped, and adds them to `messages`. `shorten` stands for
 * the caller's trimming. Returns each plan, with what was `sent`.
 */
export async function converse(run, messages, steps, shorten = (all) => all) {
  const plans = [];
  for (const step of [...steps, undefined]) {
    const plan = await run.next(shorten([...messages]));
    plans.push({ sent: plan.messages, ...plan });
    if (plan.action !== "send" || !step) break;
    messages.push(...messagesOf(step, plan.mark));
  }
  return plans;
}

/** Such as `["reminder in result"]`. */
export const notesIn = (plan) => plan.notes.map(({ kind, via }) => `${kind} in ${via}`);
