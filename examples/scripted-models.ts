// The demo's models, scripted and on loopback. Each tells `log` what it hears from the guard, and what it does.
import {
  asksForLastAnswer,
  type ModelRequest,
  type ModelServer,
  type Reply,
  remindersIn,
  startModelServer,
  textOf,
} from "@unloop/test-kit";

type Log = (line: string) => void;

const STRONGER = "scripted-stronger";

/** Reads one missing file for ever. */
export function startStuckModel(log: Log): Promise<ModelServer> {
  return startLogging(log, (request) =>
    asksForLastAnswer(request)
      ? { text: "I could not find config/deploy.json, so I do not know the region." }
      : { calls: [{ tool: "read", input: { path: "config/deploy.json" } }] },
  );
}

/** Sends 60 invoices, and retries each that fails. Only its first steps are logged, since the rest are alike. */
export function startBatchModel(log: Log): Promise<ModelServer> {
  const logOpening: Log = (line) => {
    if (/^step \d:|^\[unloop\]/.test(line)) log(line);
    else if (line.startsWith("step 10:")) log("...");
  };
  return startLogging(logOpening, ({ messages }) => {
    const sent = messages.filter((message) => message.role === "tool" && textOf(message).startsWith("ok")).length;
    if (sent === 60) return { text: "All 60 invoices are sent." };
    return { calls: [{ tool: "send_invoice", input: { customer: sent + 1 } }] };
  });
}

/**
 * Refunds an order, sees no sign of it on the order's page, and keeps refunding. The stronger model looks elsewhere.
 */
export function startSupportModels(log: Log): Promise<ModelServer> {
  const call = (tool: string): Reply => ({ calls: [{ tool, input: { order: "1042" } }] });
  return startLogging(log, ({ model, raw }, index) => {
    if (raw.includes("Friday")) return { text: "Your refund of 40.00 EUR went through, and arrives on Friday." };
    if (model === STRONGER) return call("list_refunds");
    return call(index === 1 ? "get_order" : "refund");
  });
}

function startLogging(log: Log, replyTo: (request: ModelRequest, index: number) => Reply): Promise<ModelServer> {
  const heard = new Set<string>();
  return startModelServer({
    model(request, index) {
      for (const reminder of remindersIn(request)) {
        if (!heard.has(reminder)) log(reminder);
        heard.add(reminder);
      }
      const reply = replyTo(request, index);
      for (const { tool, input } of reply.calls ?? []) {
        const by = request.model === STRONGER ? " (second model)" : "";
        log(`step ${index + 1}${by}: ${tool} ${Object.values(input as object).join(" ")}`);
      }
      return reply;
    },
  });
}

/** The variables that point an example at a scripted model. */
export function variablesFor({ url }: ModelServer): Record<string, string> {
  const models = { OPENAI_MODEL: "scripted", OPENAI_STRONGER_MODEL: STRONGER };
  return { ...models, OPENAI_API_KEY: "none", OPENAI_BASE_URL: url, MASTRA_TELEMETRY_DISABLED: "1" };
}
