import type { Stop } from "@unloop/core/adapter";
import QuickLRU from "quick-lru";
import { Agent, type Shared } from "./agent.ts";
import type { Host } from "./host.ts";
import { Meter } from "./meter.ts";
import type { Settings } from "./settings.ts";

/** A subagent that has ended can be woken again, so the most recently active ones are kept. */
const MAX_SUBAGENTS = 100;

/** The agents of one session, each with its own evidence. */
export class Session implements Shared {
  readonly settings: Settings;
  options: Settings["options"];
  readonly meter = new Meter();
  readonly main: Agent;
  /** What plain `-p` would not print: problems, and the reports that were no turn's answer. */
  readonly notices = new Set<string>();
  /** Claude Code takes no prompt while a command runs, so this waits for the command's output. */
  readonly duePrompts: string[] = [];
  /** The latest report, and whose it is. */
  last: { agent: Agent; report: string; stop: Stop | undefined } | undefined;
  readonly #subagents = new QuickLRU<string, Agent>({ maxSize: MAX_SUBAGENTS });

  constructor(settings: Settings, host: Host) {
    this.settings = settings;
    this.options = settings.options;
    this.main = new Agent(this, host);
    for (const problem of settings.problems) this.warn(problem, host);
  }

  /** While the guard is paused, only the main agent is read, for the command that ends the pause. */
  agent(id: string | undefined, host: Host): Agent | undefined {
    if (this.main.run.isPaused) this.#subagents.clear();
    if (this.main.run.isPaused && id !== undefined) return undefined;
    const agent = id === undefined ? this.main : (this.#subagents.get(id) ?? new Agent(this, host, this.main));
    if (id !== undefined) this.#subagents.set(id, agent);
    agent.host = host;
    return agent;
  }

  /** Each agent meets a bad setting anew, and a person needs to hear of it once. */
  readonly warn = (problem: string, host: Host): void => {
    if (!this.notices.has(problem)) host.show(problem);
    this.notices.add(problem);
  };
}
