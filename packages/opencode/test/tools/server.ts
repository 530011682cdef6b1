// A plugin that gives opencode the test kit's tools, and one that only a script can call.
import { runTool, TOOLS } from "../../../test-kit/src/tools.ts";

export default {
  id: "scripted-tools",
  async setup({ tool, options: { url } }) {
    const toolNamed = (name, description, properties, options) => ({
      name,
      description,
      options,
      input: { type: "object", properties, required: Object.keys(properties) },
      execute: async (input) => ({ content: await runTool(url, name, input) }),
    });
    await tool.transform((tools) => {
      for (const { name, description, arguments: names } of TOOLS) {
        const properties = Object.fromEntries(names.map((each) => [each, { type: "string" }]));
        tools.add(toolNamed(name, description, properties, { codemode: false }));
      }
      tools.add(toolNamed("pay", "Pays an amount.", { cents: { type: "number" } }, { namespace: "shop" }));
    });
  },
};
