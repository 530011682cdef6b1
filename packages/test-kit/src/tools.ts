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
  { name: "refund", description: "Refunds an order.", arguments: ["order"] },
  { name: "purge", description: "Deletes a batch of old rows.", arguments: ["table"] },
  { name: "tv_state", description: "Reads the television's state.", arguments: [] },
  { name: "remote_button", description: "Presses a button on the remote.", arguments: ["button"] },
  { name: "order_statement", description: "Orders a bank statement.", arguments: ["year"] },
  { name: "check_statement", description: "Checks on an ordered statement.", arguments: ["request"] },
];

/** Returns or throws what the model server's script says. */
export async function runTool(url: string, tool: string, input: unknown): Promise<string> {
  const response = await fetch(`${url}/tool`, { method: "POST", body: JSON.stringify({ tool, input }) });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text;
}
