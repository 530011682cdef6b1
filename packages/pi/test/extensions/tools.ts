import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runTool, TOOLS } from "../../../test-kit/src/tools.ts";

/** The test kit's tools, and commands for what only an extension can do. */
export default function tools(pi) {
  // Each session of one Pi may have a model server of its own.
  const url = JSON.parse(readFileSync(join(process.env.HOME, ".pi/agent/models.json"), "utf8")).providers.scripted
    .baseUrl;
  if (process.env.AWS_ENDPOINT_URL) process.env.AWS_ENDPOINT_URL = url;
  for (const { name, description, arguments: names } of TOOLS) {
    const properties = Object.fromEntries(names.map((argument) => [argument, { type: "string" }]));
    pi.registerTool({
      name,
      label: name,
      description,
      parameters: { type: "object", properties, required: names },
      execute: async (_id, input, signal) => {
        const aborted = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
        aborted.catch(() => {});
        const text = await Promise.race([runTool(url, name, input), aborted]);
        return { content: [{ type: "text", text }], details: {} };
      },
    });
  }
  pi.registerCommand("automate", { handler: async (text) => pi.sendUserMessage(text) });
  pi.registerCommand("nudge", {
    handler: async (content) => pi.sendMessage({ customType: "nudge", content, display: true }, { triggerTurn: true }),
  });
  pi.registerCommand("goto", { handler: (entryId, ctx) => ctx.navigateTree(entryId, { summarize: false }) });
}
