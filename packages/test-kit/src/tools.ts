export interface ToolDefinition {
  name: string;
  description: string;
  /** The names of its arguments, all of them required strings. */
  arguments: string[];
}

/** The tools that a host under test offers. Each one's body is `runTool`. */
export const TOOLS: ToolDefinition[] = [
  { name: "lookup", description: "Looks something up.", arguments: ["query"] },
  { name: "shell", description: "Runs a command.", arguments: ["command"] },
  { name: "replace", description: "Replaces text in a file.", arguments: ["path", "oldText", "newText"] },
];

/** Returns or throws what the model server's script says. */
export async function runTool(url: string, tool: string, input: unknown): Promise<string> {
  const response = await fetch(`${url}/tool`, { method: "POST", body: JSON.stringify({ tool, input }) });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text;
}
