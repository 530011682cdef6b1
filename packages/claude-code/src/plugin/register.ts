import { formatReport } from "@unloop/core";
import { limitsCalls } from "@unloop/core/adapter";
import { REPLAYED_BYTES } from "../guarded-agent.ts";
import type { Agent } from "./agent.ts";
import { runCommand, SUBCOMMANDS } from "./command.ts";
import { hostOf } from "./host.ts";
import type { Engine, HookAnswer, On } from "./mod-api.ts";
import { tellOutcome } from "./outcome.ts";
import { respond } from "./respond.ts";
import { lineOf } from "./rows.ts";
import { Session } from "./session.ts";
import { loadSettings } from "./settings.ts";

/** The oldest version that the plugin is tested on. `say-if-off.sh` and the docs name it too. */
const OLDEST_VERSION = "2.1.358";

/** Gives nothing on a version that is too old. */
let opening: Promise<Session | undefined> | undefined;

/** Claude Code skips a hook that throws, and goes on as if it were absent. So a fault here blocks nothing. */
export function register(on: On): void {
  on("classic.SessionStart", async ($, start, next) => {
    if (start.source === "compact" || start.agent_id) return next(start);
    opening = openSession($);
    const path = start.transcript_path;
    if ((await opening) && (await $.fs.exists(path))) {
      const offset = Math.max(0, (await $.fs.stat(path)).size - REPLAYED_BYTES);
      await (await agentOf($))?.replay(await $.fs.read(path, { offset, length: REPLAYED_BYTES }));
    }
    return next(start);
  });

  on("session.start", async ($, start, next) => {
    await $.command.register({
      name: "unloop",
      description: "The loop guard's last report",
      argumentHint: SUBCOMMANDS,
    });
    return next(start);
  });

  on("command.run", { command: "unloop" }, async ($, command, next) => {
    const session = await sessionOf($);
    return session ? { text: await runCommand($, session, command.args), isTextDisplayOnly: true } : next(command);
  });

  on("session.append", async ($, row, next) => {
    const line = lineOf(row);
    const agent = line && (await agentOf($, row.agentId));
    const startsTurn = line && (await agent?.take(line));
    const stored = await next(row);
    if (startsTurn) await agent?.sendNotes();
    if (row.message.name === "max_turns_reached") await tellOutcome($, await opening, agent);
    for (const text of (await opening)?.duePrompts.splice(0) ?? []) void $.prompt.submit({ text, asUser: true });
    return stored;
  });

  on("classic.PostToolBatch", async ($, batch, next) => {
    await (await agentOf($, batch.agent_id))?.sendNotes();
    return next(batch);
  });

  on("turn.step", async function* ($, request, next) {
    const agent = await agentOf($, request.agentId);
    return yield* agent ? respond(agent, request, (changed) => next(changed)) : next(request);
  });

  on("tool.call", async ($, call, next) => {
    const { tool, tool_use_id: id, agentId, ...input } = call;
    const agent = limitsCalls((await sessionOf($))?.options ?? {}) ? await agentOf($, agentId) : undefined;
    if (!agent) return next(call);
    const deny = agent.refusalOf(id, tool, input);
    const result = deny === undefined ? await next(call) : { deny };
    const ending = { output: result.deny ?? result.text ?? null, isError: result.isError ?? result.deny !== undefined };
    agent.nestedCalls.push({ id, tool, input: agent.translator.noise.cleanInput(tool, input), ...ending });
    return result;
  });

  on("classic.Stop", ($, end, next) => endTurn($, undefined, () => next(end)));
  on("classic.SubagentStop", ($, end, next) => endTurn($, end.agent_id, () => next(end)));

  // The report is not always a subagent's last response, and in auto mode that is not what its parent gets.
  on("agent.report", async ($, handBack, next) => {
    const stop = (await agentOf($, handBack.agentId))?.stop;
    const report = stop ? formatReport(stop.report) : "";
    return next(handBack.text.includes(report) ? handBack : { ...handBack, text: `${report}\n\n${handBack.text}` });
  });

  // A program is given a turn's result before this event, so the outcome is told here only after an error or an abort.
  on("turn.complete", async ($, turn, next) => {
    await tellOutcome($, await opening, await agentOf($, turn.agentId), turn.isAborted);
    return next(turn);
  });

  // Claude Code prints why this hook failed, which is a mod's only way to standard error.
  on("classic.SessionEnd", async ($, end, next) => {
    const answer = await next(end);
    const notices = [...((await opening)?.notices ?? [])];
    if (notices.length === 0 || (await hostOf($).isOnScreen())) return answer;
    return { ...answer, block: ["unloop has this to say:", ...notices].join("\n") };
  });
}

async function endTurn($: Engine, id: string | undefined, runHooks: () => Promise<HookAnswer>): Promise<HookAnswer> {
  const agent = await agentOf($, id);
  const answer = await (agent?.atTurnEnd(runHooks) ?? runHooks());
  if (!answer.block && !answer.additionalContext?.length) await tellOutcome($, await opening, agent);
  return answer;
}

/** A plugin that is enabled or reloaded in the middle of a session hears no start. */
function sessionOf($: Engine): Promise<Session | undefined> {
  opening ??= openSession($);
  return opening;
}

async function agentOf($: Engine, id?: string): Promise<Agent | undefined> {
  return (await sessionOf($))?.agent(id, hostOf($, id));
}

async function openSession($: Engine): Promise<Session | undefined> {
  const { version } = await $.session.version();
  if (version.localeCompare(OLDEST_VERSION, "en", { numeric: true }) < 0) return undefined;
  const session = new Session(await loadSettings($), hostOf($));
  // Without this, `say-if-off.sh` tells the user that nothing guards the session.
  await $.env.set("UNLOOP_PLUGIN_IS_ON", "1");
  return session;
}
