import type { AskModel } from "@unloop/core/adapter";
import type { Engine, TokenUsage } from "./mod-api.ts";

/** What an agent asks of Claude Code. Each hook makes its own, since only its own calls stop its clock. */
export type Host = ReturnType<typeof hostOf>;

/** Some models cannot help thinking, and would use up the default of 1,024 before they answer. */
const JUDGE_MAX_TOKENS = 8192;

export function hostOf($: Engine, agentId?: string) {
  return {
    /** Dim lines on the screen, and `ui_log` messages in `stream-json`. One cannot hold a line end. */
    show(text: string): void {
      for (const line of text.split("\n")) if (line) $.ui.log(line);
    },
    /** For the model, with its next request. */
    addNote: (text: string) =>
      $.session.append({ message: { type: "user", content: [{ type: "text", text }] }, agentId }),
    // Claude Code wants the name spelled out here. It is `MARK_ROW`.
    addMark: (data: object | undefined) =>
      data && $.session.append({ message: { type: "system", name: "unloop.mark", content: [], data }, agentId }),
    ask: async ({ model, signal, ...question }: Parameters<AskModel<string>>[0]) =>
      $.model.complete(
        { ...question, model: model ?? (await $.session.model()), maxTokens: JUDGE_MAX_TOKENS },
        { signal },
      ),
    toolNames: async () => (await $.tool.list()).map(({ name }) => name),
    /** Whether a screen draws the session, rather than a program reading it. */
    isOnScreen: async () => (await $.session.surfaces()).length > 0,
    /** In US dollars, by Claude Code's own estimate. */
    sessionCost: async () => (await $.session.usage()).cost?.usd,
  };
}

export function tokensOf(usage: TokenUsage | null): number {
  if (!usage) return 0;
  return usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens + usage.output_tokens;
}
