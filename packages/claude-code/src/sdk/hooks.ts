import type { HookCallback, HookCallbackMatcher, HookEvent } from "@anthropic-ai/claude-agent-sdk";
import type { LoopGuardResult } from "@unloop/core";
import { type AdapterOptions, checkOptions } from "@unloop/core/adapter";
import QuickLRU from "quick-lru";
import { HookedAgent } from "./hooked-agent.ts";

/** Which agent a callback is about. */
export interface LoopGuardRun {
  /** The session's id. */
  runId: string;
  /** Absent for the main agent. */
  agentId?: string | undefined;
}

export type LoopGuardOptions = Omit<AdapterOptions<LoopGuardRun>, "escalate" | "judge" | "deliver">;

export type LoopGuardHooks = Partial<Record<HookEvent, HookCallbackMatcher[]>> & {
  /** How the latest turn of a session, or of one of its subagents, has ended. Ask once its `result` has come. */
  loopGuard(sessionId: string, agentId?: string): LoopGuardResult | undefined;
};

const EVENTS = [
  "UserPromptSubmit",
  "SubagentStart",
  "PreToolUse",
  "PostToolUse",
  "PostToolBatch",
  "PostCompact",
  "Stop",
];

const NO_USAGE = "hooks are not told what a step used; load the plugin instead";
const NO_MODELS = "hooks cannot reach a model; load the plugin instead";
const deliver = "Claude Code decides how a note reaches the model";
const lacks = { "budget.tokens": NO_USAGE, "budget.cost": NO_USAGE, escalate: NO_MODELS, judge: NO_MODELS, deliver };

/** No hook says that a session is over for good, so the most recently active agents are kept. */
const MAX_AGENTS = 1000;
/** Only these keep the files that they have read. For another, a loop of reads is noticed one step later. */
const MAX_AGENTS_WITH_FILES = 16;

/** Longer than the guard's own waits, which are for a person at most. The SDK's default would cut those short. */
const TIMEOUT_SECONDS = 7 * 24 * 60 * 60;

/**
 * Guards a `query` of the Claude Agent SDK, as its `options.hooks`. Queries can share the hooks: each session and each
 * subagent has its own evidence. Throws a `TypeError` for a bad option.
 */
export function loopGuardHooks(options: LoopGuardOptions = {}): LoopGuardHooks {
  const checked = { ...checkOptions(options, { lacks }), judge: false as const };
  const agents = new QuickLRU<string, HookedAgent<LoopGuardRun>>({ maxSize: MAX_AGENTS });
  const withFiles = new QuickLRU<HookedAgent<LoopGuardRun>, true>({
    maxSize: MAX_AGENTS_WITH_FILES,
    onEviction({ translator, run }) {
      translator.noise.forgetReads();
      // Saving turns the results that a run still holds whole into hashes.
      run.save();
    },
  });

  function agentOf(runId: string, agentId?: string): HookedAgent<LoopGuardRun> {
    const key = `${runId}/${agentId}`;
    const agent = agents.get(key) ?? new HookedAgent<LoopGuardRun>(checked, { runId, agentId });
    agents.set(key, agent);
    if (!withFiles.get(agent)) withFiles.set(agent, true);
    return agent;
  }

  const hook: HookCallback = async (input, _callId, { signal }) => {
    const agent = agentOf(input.session_id, input.agent_id);
    const output = await agent.answer(input, signal).catch((error) => agent.run.fault(input.hook_event_name, error));
    if (output?.stopReason && input.agent_id) {
      const news = `[unloop] The subagent ${input.agent_id} was stopped before it finished.\n${output.stopReason}`;
      agentOf(input.session_id).news.push(news);
    }
    return output ?? {};
  };
  const hooks = Object.fromEntries(EVENTS.map((event) => [event, [{ hooks: [hook], timeout: TIMEOUT_SECONDS }]]));
  const loopGuard: LoopGuardHooks["loopGuard"] = (runId, agentId) => agents.get(`${runId}/${agentId}`)?.run.result();
  // The SDK takes each enumerable key for an event.
  return Object.defineProperty({ ...hooks, loopGuard }, "loopGuard", { enumerable: false });
}
