/** A subagent that costs $2, and says so in the `place` that it is asked to. */
export default function subagent(pi) {
  const tokens = { input: 10, output: 0, cacheRead: 0, cacheWrite: 0, totalTokens: 10 };
  const usage = { ...tokens, cost: { input: 2, output: 0, cacheRead: 0, cacheWrite: 0, total: 2 } };
  pi.registerTool({
    name: "subagent",
    label: "subagent",
    description: "Delegates a task.",
    parameters: { type: "object", properties: { task: { type: "string" }, place: { type: "string" } } },
    async execute(_id, { task, place }) {
      if (place === "session") pi.appendUsage({ kind: "subagent", provider: "scripted", model: "scripted", usage });
      const details = { results: place === "details" ? [{ usage: { ...tokens, cost: 2 } }] : [] };
      return { content: [{ type: "text", text: `Counted ${task}.` }], details, ...(place === "result" && { usage }) };
    },
  });
}
