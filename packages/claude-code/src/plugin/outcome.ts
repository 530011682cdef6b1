import { formatReport } from "@unloop/core";
import type { Agent } from "./agent.ts";
import { offerOf } from "./command.ts";
import type { Engine } from "./mod-api.ts";
import type { Session } from "./session.ts";

/** Tells a script how a turn has ended, and a person if it ended in a loop. Once for each turn. */
export async function tellOutcome($: Engine, session?: Session, agent?: Agent, isAborted = false): Promise<void> {
  if (!session || !agent?.isInTurn) return;
  agent.isInTurn = false;
  await agent.endStep();
  const result = await agent.run.finish(undefined, { atLimit: true });
  const { outcomeFile } = session.settings;
  const warn = ({ message }: Error): void => session.warn(message, agent.host);
  if (outcomeFile && agent === session.main) await $.fs.write(outcomeFile, `${JSON.stringify(result)}\n`).catch(warn);

  const { stop } = agent.run;
  const report = result.report && formatReport(result.report);
  // An automated turn can end with the stop or the loop of the turn before, which is no news.
  const isNews = stop ? stop !== session.last?.stop : result.findings.length > 0 || report !== session.last?.report;
  if (!report || !isNews || isAborted || session.options.mode === "observe") return;
  session.last = { agent, report, stop };
  if (!stop || stop !== agent.reportedStop) {
    agent.host.show(report);
    session.notices.add(report);
  }
  if (await agent.host.isOnScreen()) agent.host.show(offerOf(agent));
  if (stop && agent === session.main) $.session.waitUntil(callPerson($, session, report).catch(warn));
}

async function callPerson($: Engine, { options, settings }: Session, report: string): Promise<void> {
  // Claude Code knows no way to notify in most terminals, unless the person has chosen one.
  const { reason } = await $.ui.notify("The run was stopped.");
  if (reason === "no-channel") await $.process.run(["printf", "\\a"], { terminal: true }).catch(() => {});
  if (!options.notify) return;

  // The report holds what models and tools wrote, so it goes to standard input and never into the command. That runs
  // in the user's own folder, where no project can plant a script.
  const shell = (await $.session.info()).platform === "windows" ? ["cmd", "/d", "/c"] : ["sh", "-c"];
  const setup = { cwd: settings.userFolder, env: { UNLOOP_PROJECT: await $.session.root() }, stdin: `${report}\n` };
  const { exitCode, stderr } = await $.process.run([...shell, options.notify], setup);
  if (exitCode !== 0) throw new Error(`the notify command failed (${exitCode}): ${stderr}`);
}
