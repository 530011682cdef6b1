import { formatReport } from "@unloop/core";
import { ruleText, withRules } from "@unloop/core/not-a-loop";
import { subcommandOf } from "../translation/lines.ts";
import type { Agent } from "./agent.ts";
import type { Engine } from "./mod-api.ts";
import type { Session } from "./session.ts";
import { saveRules } from "./settings.ts";

export const SUBCOMMANDS = "[not-a-loop | off | on]";

/** Gives what `/unloop` prints. A pause is read from the command's own line, so that it outlasts a resume. */
export async function runCommand($: Engine, session: Session, args: string): Promise<string> {
  const { main, last, options, settings } = session;
  const subcommand = subcommandOf(args);
  const looping = main.patterns || !last ? main : last.agent;
  if (options.mode === "off") return 'Off, because mode is "off".';
  if (subcommand === "notaloop") return answerNotALoop($, session, looping);
  if (!["", "report", "on", "off"].includes(subcommand)) return `Usage: /unloop ${SUBCOMMANDS}`;
  if (subcommand === "on") return "On.";
  if (subcommand === "off") return "Paused in this session, until /unloop on.";

  const { report } = main.run.result();
  const state = main.run.isPaused ? "Paused" : `On, in mode "${options.mode ?? "stop"}"`;
  const lastReport = report ? formatReport(report) : (last?.report ?? "No report so far.");
  const sources = `Settings: ${settings.sources.join(", ") || "the defaults"}`;
  return [`${state}.`, sources, ...settings.problems, "", lastReport, offerOf(looping)].join("\n").trimEnd();
}

/** Shows the rules before they are saved. */
export function offerOf({ patterns }: Agent): string {
  if (!patterns) return "";
  if (patterns.length === 0) return "Not a loop? /unloop not-a-loop goes on. No narrow rule fits, so it saves none.";
  const offer = 'Not a loop? /unloop not-a-loop goes on, and adds this to "tools" in .claude/unloop.json:';
  return [offer, ...patterns.map(ruleText)].join("\n  ");
}

async function answerNotALoop($: Engine, session: Session, looping: Agent): Promise<string> {
  const { patterns } = looping;
  if (!patterns) return "No run has ended in a loop.";
  session.options = withRules(session.options, patterns);
  for (const agent of new Set([session.main, looping])) agent.run = agent.startRun(agent.run.save());
  await looping.run.decide({ choice: "allow" });
  session.duePrompts.push("That was not a loop. Go on with the task.");

  const file = session.settings.projectFile;
  if (patterns.length === 0) return "Going on. No rule was saved.";
  return saveRules($, file, patterns).then(
    () => [`Going on. Saved in ${file}:`, ...patterns.map(ruleText)].join("\n  "),
    ({ message }) => `Going on. The rule holds in this session only, as ${file} cannot take it: ${message}`,
  );
}
