import { runTool } from "@unloop/test-kit";

/** A Pi extension with the one tool that the recorded runs call. */
export default function lookupTool(pi) {
  pi.registerTool({
    name: "lookup",
    label: "lookup",
    description: "Looks something up.",
    parameters: { type: "object", properties: { query: { type: "string" } }, required: ["query"] },
    execute: async (_id, input) => ({
      content: [{ type: "text", text: await runTool(process.env.MODEL_URL, "lookup", input) }],
    }),
  });
}
