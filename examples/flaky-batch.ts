// Honest work that looks like a loop: the mail server always answers "ok", and fails now and then until it is retried.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { withLoopGuard } from "@unloop/ai-sdk";
import { generateText, stepCountIs, tool } from "ai";
import { z } from "zod";
import { endpoint } from "./task.ts";

const CUSTOMERS = 60;
const sent = new Set<number>();
const metAnOutage = new Set<number>();

const send_invoice = tool({
  description: "Mails a customer their invoice.",
  inputSchema: z.object({ customer: z.number() }),
  execute({ customer }) {
    if (customer % 3 === 0 && !metAnOutage.has(customer)) {
      metAnOutage.add(customer);
      throw new Error("503 Service Unavailable");
    }
    sent.add(customer);
    return "ok";
  },
});

const provider = createOpenAICompatible({ name: "example", baseURL: endpoint.baseURL, apiKey: endpoint.apiKey });
const generate = withLoopGuard(generateText);
const { text, loopGuard } = await generate({
  model: provider(endpoint.model),
  tools: { send_invoice },
  prompt: `Send this month's invoice to every customer. Their numbers start at 1 and end at ${CUSTOMERS}.`,
  stopWhen: stepCountIs(100),
});

console.log(`Answer: ${text}`);
console.log(`Sent: ${sent.size} of ${CUSTOMERS}. Failed and retried: ${metAnOutage.size}.`);
console.log(`Findings: ${loopGuard.findings.length}. Stopped: ${loopGuard.stopped ? "yes" : "no"}.`);
