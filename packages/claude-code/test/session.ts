import { PassThrough } from "node:stream";
import { createSdkMcpServer, type Options, query, tool } from "@anthropic-ai/claude-agent-sdk";
import { runTool, TOOLS } from "@unloop/test-kit";
import { z } from "zod";
import { CLAUDE, type Sandbox } from "./claude.ts";

function kitTools(url: string) {
  const tools = TOOLS.map(({ name, description, arguments: names }) =>
    tool(name, description, Object.fromEntries(names.map((argument) => [argument, z.string()])), async (input) => ({
      content: [{ type: "text", text: await runTool(url, name, input) }],
    })),
  );
  return createSdkMcpServer({ name: "kit", tools, alwaysLoad: true });
}

/** Like that of a scheduled task, this prompt is hidden from the screen. A real schedule takes a minute to fire. */
export const SCHEDULED = { automated: true };

/** One process of Claude Code that takes several prompts, with the test kit's tools in place of its own. */
export function openSession(box: Sandbox, url: string, options: Options) {
  const prompts = new PassThrough({ objectMode: true });
  const running = query({
    prompt: prompts,
    options: {
      pathToClaudeCodeExecutable: CLAUDE,
      cwd: box.cwd,
      env: { ...box.env, CLAUDE_AGENT_SDK_MCP_NO_PREFIX: "1" },
      tools: [],
      mcpServers: { kit: kitTools(url) },
      allowedTools: ["mcp__kit", ...TOOLS.map(({ name }) => name), ...((options.tools as string[]) ?? [])],
      permissionMode: "default",
      ...options,
    },
  });

  function write(content: string, { automated = false } = {}): void {
    prompts.write({
      type: "user",
      message: { role: "user", content },
      parent_tool_use_id: null,
      isSynthetic: automated,
    });
  }

  async function close(): Promise<void> {
    prompts.end();
    try {
      for await (const _ of running);
    } catch (error) {
      // The SDK throws at the end of a session whose last turn met the limit.
      if (!/maximum number of turns/.test(error.message)) throw error;
    }
  }

  /** Gives the messages up to the next result. */
  async function turn() {
    const messages = [];
    while (messages.at(-1)?.type !== "result") {
      const { done, value } = await running.next();
      if (done) throw new Error("Claude Code ended in the middle of a turn");
      messages.push(value);
    }
    return messages;
  }

  return {
    write,
    turn,
    close,
    [Symbol.asyncDispose]: close,
    send(content: string, how?: Parameters<typeof write>[1]) {
      write(content, how);
      return turn();
    },
  };
}

/** What the plugin has shown the user. */
export function shownIn(messages): string[] {
  return messages.filter(({ subtype }) => subtype === "ui_log").map(({ text }) => text);
}

/** The findings among those lines, each as "remind 3 repeat". */
export function findingsIn(messages): string[] {
  return shownIn(messages).flatMap(
    (line) =>
      line
        .match(/(\w+) at step (\d+).*? \((\w+)\)/)
        ?.slice(1)
        .join(" ") ?? [],
  );
}
