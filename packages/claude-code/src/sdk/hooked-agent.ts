import { readFile } from "node:fs/promises";
import type { HookInput, PostToolBatchToolCall, SyncHookJSONOutput } from "@anthropic-ai/claude-agent-sdk";
import { formatReport, type RunInfo } from "@unloop/core";
import { type AdapterOptions, defineAdapter, type Run } from "@unloop/core/adapter";
import { GuardedAgent, REPLAYED_BYTES } from "../guarded-agent.ts";
import type { Line } from "../translation/lines.ts";

/** The sources of `UserPromptSubmit` that are programs. */
const AUTOMATED_SOURCES: unknown[] = ["system", "loop_wakeup", "schedule_wakeup", "poll_event"];
/** What a person writes in Slack or Telegram has the source `system` too, and is known by its frame. */
const CHANNEL_MESSAGE = /^(.*\n)?<channel source=/;

/** One agent as its hooks show it. They are written as the lines of a transcript, so that one translation serves all. */
export class HookedAgent<Info extends RunInfo> extends GuardedAgent<Info> {
  readonly run: Run<never, Info>;
  /** The reports of stopped subagents, which Claude Code would otherwise announce as completed. */
  readonly news: string[] = [];
  /** A batch has no error flags, and `PostToolUse` fires only for a call that succeeded. */
  readonly #succeeded = new Set<string>();
  /** Claude Code may leave out a prompt's source, and a scheduled one is then known by its text. */
  readonly #scheduled = new Set<unknown>();
  #firstCallAt: string | undefined;
  #replayed: Promise<unknown> | undefined;

  constructor(options: AdapterOptions<Info>, info: Info) {
    super();
    this.run = defineAdapter().start(options, { info });
  }

  async answer(input: HookInput, signal: AbortSignal): Promise<SyncHookJSONOutput> {
    // A subagent's hooks name its parent's transcript, and a new session has none yet.
    this.#replayed ??= (input.agent_id ? Promise.resolve("") : readFile(input.transcript_path, "utf8")).then(
      (transcript) => this.replay(transcript.slice(-REPLAYED_BYTES)),
      () => this.replay(""),
    );
    await this.#replayed;
    const event = input.hook_event_name;
    if (event === "PreToolUse") return this.#beforeCall(input.tool_use_id, input.tool_name, input.tool_input);
    if (event === "PostToolUse") this.#succeeded.add(input.tool_use_id);
    if (event === "SubagentStart") this.#take({ type: "user" });
    if (event === "PostCompact") this.#take({ subtype: "compact_boundary" });
    if (event === "PostToolBatch") {
      this.#takeBatch(input.tool_calls);
    } else if (event === "UserPromptSubmit") {
      const isFromProgram = input.source ? AUTOMATED_SOURCES.includes(input.source) : this.#scheduled.has(input.prompt);
      const isAutomated = isFromProgram && !CHANNEL_MESSAGE.test(input.prompt);
      this.#take({
        type: "user",
        origin: { kind: isAutomated ? "peer" : "human" },
        message: { content: input.prompt },
      });
    } else if (event === "Stop") {
      this.#take({ type: "assistant", message: { content: input.last_assistant_message } });
      // A reminder waits for the next prompt: giving it now would make the model go on.
      const { outcome, report } = await this.run.finish(undefined, { signal });
      if (!this.run.stop) return outcome === "stuck" && report ? { systemMessage: formatReport(report) } : {};
    } else return {};

    const { stop, newNotes } = await this.run.next(undefined, { signal });
    const report = stop && formatReport(stop.report);
    // Only `systemMessage` reaches the messages of a `query`.
    if (report) return { continue: false, stopReason: report, systemMessage: report };
    const additionalContext = [...this.news.splice(0), ...newNotes.map(({ text }) => text)].join("\n\n");
    return additionalContext ? { hookSpecificOutput: { hookEventName: event, additionalContext } } : {};
  }

  #beforeCall(id: string, tool: string, input: unknown): SyncHookJSONOutput {
    this.#firstCallAt ??= new Date().toISOString();
    if (tool === "CronCreate" || tool === "ScheduleWakeup") this.#scheduled.add(Object(input).prompt);
    const reason = this.refusalOf(id, tool, input);
    if (reason === undefined) return {};
    const refusal = { permissionDecision: "deny", permissionDecisionReason: reason } as const;
    return { hookSpecificOutput: { hookEventName: "PreToolUse", ...refusal } };
  }

  #takeBatch(calls: PostToolBatchToolCall[]): void {
    const blocks = calls.map(({ tool_use_id: id, tool_name: name, tool_input: input, tool_response: content }) => ({
      use: { type: "tool_use", id, name, input },
      result: { type: "tool_result", tool_use_id: id, content, is_error: !this.#succeeded.delete(id) },
    }));
    const uses = { type: "assistant", message: { content: blocks.map(({ use }) => use) } };
    const results = { type: "user", message: { content: blocks.map(({ result }) => result) } };
    this.#take({ ...uses, timestamp: this.#firstCallAt }, { ...results, timestamp: new Date().toISOString() });
    this.#firstCallAt = undefined;
  }

  #take(...lines: Line[]): void {
    this.add([...lines.flatMap((line) => this.translator.add(line)), ...this.translator.endStep()]);
  }
}
