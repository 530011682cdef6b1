import { withoutCaption } from "./captions.ts";
import { plainCall } from "./codex-calls.ts";
import { unwrapOutput } from "./codex-output.ts";
import { asEntries, asEntry, asText, type Entry, groupBy, runId, sumOf, textOf, timeOf } from "./entry.ts";
import { EventLog, type SavedResult } from "./event-log.ts";
import type { Bill, Format, SavedEvent, Transcript } from "./format.ts";
import { splitInput } from "./token-counts.ts";

/** Harbor's Agent Trajectory Interchange Format. One entry is one whole trajectory. */
export const atif: Format = {
  name: "atif",
  recognises: (entries) => entries.some(isTrajectory),
  faultIn: ({ steps }) => (Array.isArray(steps) ? undefined : "has no list of steps"),
  read: (trajectories) => trajectories.flatMap((trajectory) => readTrajectory(trajectory)),
};

export function isTrajectory({ schema_version: version }: Entry): boolean {
  return /^ATIF-v1\b/i.test(asText(version) ?? "");
}

function readTrajectory(trajectory: Entry, parentId?: string): Transcript[] {
  const ownId = asText(trajectory.trajectory_id ?? trajectory.session_id);
  const session = parentId && ownId ? runId(parentId, ownId) : ownId;
  // A trajectory that continues another starts with copies of steps that were taken there.
  const steps = asEntries(trajectory.steps).filter((step) => step.is_copied_context !== true);
  const runs = [...groupBy(steps, subagentOf)].map(([subagent, own]) => ({
    id: runId(session, subagent),
    session,
    events: toEvents(own, asEntry(trajectory.agent)),
    bills: subagent ? undefined : billsOf(trajectory, own),
  }));
  return [...runs, ...asEntries(trajectory.subagent_trajectories).flatMap((nested) => readTrajectory(nested, session))];
}

/** Harbor puts the steps of Claude Code's subagents between the main agent's. */
function subagentOf({ extra }: Entry): string | undefined {
  const { agent_id: id, is_sidechain: isSidechain } = asEntry(extra);
  return asText(id) ?? (isSidechain === true ? "subagent" : undefined);
}

/** The total is of use only where the steps have no costs, and where it covers no other trajectory. */
function billsOf(trajectory: Entry, ownSteps: Entry[]): Bill[] {
  const total = sumOf(asEntry(trajectory.final_metrics).total_cost_usd);
  const tellsMore = (step: Entry): boolean => !!(step.is_copied_context || asEntry(step.metrics).cost_usd);
  if (!total || asEntries(trajectory.steps).some(tellsMore) || asEntries(trajectory.subagent_trajectories)[0])
    return [];
  return [{ total, afterStep: ownSteps.filter(({ source }) => source === "agent").length }];
}

function toEvents(steps: Entry[], agent: Entry): SavedEvent[] {
  const log = new EventLog();
  for (const step of steps) {
    if (step.source === "agent") addAgentStep(step, agent, log);
    else if (step.source === "user") log.addPrompt(textOf(step.message));
    else if (asEntry(step.extra).context_management) log.add({ type: "compaction" });
  }
  return log.finish();
}

function addAgentStep(step: Entry, agent: Entry, log: EventLog): void {
  const metrics = asEntry(step.metrics);
  log.addStep({
    text: textOf(step.message),
    reasoning: asText(step.reasoning_content),
    model: asText(step.model_name ?? agent.model_name),
    time: timeOf(step.timestamp),
    cost: sumOf(metrics.cost_usd),
    tokenCounts: splitInput({
      input: metrics.prompt_tokens,
      cacheRead: metrics.cached_tokens,
      cacheWrite: asEntry(metrics.extra).cache_creation_input_tokens,
      output: metrics.completion_tokens,
    }),
  });

  const calls = asEntries(step.tool_calls);
  const results = asEntries(asEntry(step.observation).results);
  const unpaired = results.filter(({ source_call_id: id }) => !calls.some((call) => id && call.tool_call_id === id));
  if (calls.length > 1 && unpaired.length === 1 && results.length === 1) {
    addBatch(calls, textOf(unpaired[0]?.content), log);
    return;
  }
  for (const { tool_call_id: id, function_name: name, arguments: saved } of calls) {
    // Harbor keeps the text of a script or a patch under `input`.
    const { tool, input } = plainCall(
      asText(name) ?? "",
      name === "exec" ? (asText(asEntry(saved).input) ?? saved) : saved,
    );
    log.addCall(id, tool, withoutCaption(tool, input));
    // A result need not name its call. Such results are taken in order.
    const result = (id ? results.find((candidate) => candidate.source_call_id === id) : undefined) ?? unpaired.shift();
    if (result) log.addResult({ id, ...outcomeOf(result) });
  }
}

/** The result as the agent's own transcript has it. */
function outcomeOf({ content, extra }: Entry): Omit<SavedResult, "id"> {
  const { tool_result_is_error: isError, tool_result_metadata: metadata } = asEntry(extra);
  // To a result of Claude Code's, Harbor appends times and ids that the model never saw. It also keeps the original.
  const original = asEntry(asEntry(metadata).raw_tool_result).content;
  const { isError: hasFailed, ...outcome } = unwrapOutput(original ?? content);
  return { ...outcome, isError: typeof isError === "boolean" ? isError : hasFailed || undefined };
}

/** A terminal agent types several commands and reads one screen, so together they are one call. */
function addBatch(calls: Entry[], screen: string | undefined, log: EventLog): void {
  const { tool_call_id: id, function_name: tool } = asEntry(calls[0]);
  log.addCall(id, tool, { calls: calls.map((call) => call.arguments) });
  log.addResult({ id, output: screen });
}
