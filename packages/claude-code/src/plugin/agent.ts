import type { Intervention, PendingCall, RunInfo, ToolCall, Usage } from "@unloop/core";
import { defineAdapter, type Entry, type FileOptions, type Plan, type Run, type Stop } from "@unloop/core/adapter";
import { describeFinding } from "@unloop/core/display";
import { patternsOfLoop } from "@unloop/core/not-a-loop";
import { GuardedAgent } from "../guarded-agent.ts";
import type { Line } from "../translation/lines.ts";
import { markToSave } from "../translation/marks.ts";
import { type Host, tokensOf } from "./host.ts";
import type { Meter } from "./meter.ts";
import type { HookAnswer, TokenUsage } from "./mod-api.ts";

/** Enough to hold each call of a loop twice. */
const MAX_RECENT_CALLS = 50;

/** What the agents of a session have in common. */
export interface Shared {
  options: FileOptions;
  meter: Meter;
  warn(problem: string, host: Host): void;
}

/** One agent under the plugin. The main agent pays for all: its budget holds every subagent's tokens and dollars. */
export class Agent extends GuardedAgent<RunInfo, string> {
  /** That of the hook under way. */
  host: Host;
  run: Run<never, RunInfo, string>;
  /** From a request until the turn's outcome has been told. */
  isInTurn = false;
  /** The stop whose report was last given in the model's place. */
  reportedStop: Stop | undefined;
  /** Calls that have run and are not known to be the model's own. A script of Code Mode makes such calls. */
  readonly nestedCalls: ToolCall[] = [];
  /** The model has given a whole response, whose step has yet to be charged. */
  #isAnswered = false;
  readonly #shared: Shared;
  /** Absent in the main agent itself. */
  readonly #main: Agent | undefined;
  /** Notes that the run has handed out, and Claude Code has yet to take. */
  readonly #notes: string[] = [];
  #recentCalls: PendingCall[] = [];

  constructor(shared: Shared, host: Host, main?: Agent) {
    super();
    this.host = host;
    this.#shared = shared;
    this.#main = main;
    this.run = this.startRun();
  }

  startRun(saved?: unknown): Run<never, RunInfo, string> {
    const { options, meter, warn } = this.#shared;
    const budget = this.#main ? { ...options.budget, tokens: undefined, cost: undefined } : options.budget;
    const onVerdict = (verdict: Intervention): void => this.host.show(this.#describe(verdict));
    const onError = ({ message }: Error): void => warn(message, this.host);
    const askModel = async (question: Parameters<Host["ask"]>[0]): Promise<{ text: string }> => {
      const { isAnswered, text, reason, usage } = await this.host.ask(question);
      meter.tokens += tokensOf(usage);
      if (!isAnswered) throw new Error(reason);
      return { text };
    };
    return defineAdapter().start({ ...options, budget, onVerdict, onError }, { askModel, saved });
  }

  /** The stop in force: the agent's own, or the session's when its budget is spent. */
  get stop(): Stop | undefined {
    const shared = this.#main?.run.stop;
    return this.run.stop ?? (shared?.finding.signal === "budget" ? shared : undefined);
  }

  /** What "Not a loop" would save. Nothing if the run has not ended in a loop. */
  get patterns(): string[] | undefined {
    const { findings, steps } = this.run.status();
    const finding = this.run.stop?.finding ?? findings.at(-1);
    if (!finding || finding.signal === "budget" || !this.run.result().report) return undefined;
    return patternsOfLoop(finding, this.#recentCalls.slice(finding.sinceStep - steps - 1));
  }

  override async replay(transcript: string): Promise<Entry[]> {
    return (await super.replay(transcript)).map((entry) => this.#completed(entry));
  }

  /** Returns whether the line starts a turn. */
  async take(line: Line): Promise<boolean> {
    const entries = this.translator.add(line);
    const startsTurn = entries.at(-1)?.type === "user";
    // What was spent so far belongs to the budget that a person's message ends.
    if (startsTurn) await this.#charge(false);
    this.add(entries.map((entry) => this.#completed(entry)));
    return startsTurn;
  }

  afterResponse(usage: TokenUsage | null, isAnswer: boolean): void {
    this.#shared.meter.tokens += tokensOf(usage);
    this.#isAnswered = isAnswer;
  }

  /** Returns what was spent since the last charge. */
  async endStep(): Promise<Usage | undefined> {
    const isStep = this.#isAnswered;
    this.#isAnswered = false;
    this.add(this.translator.endStep().map((entry) => this.#completed(entry)));
    return this.#charge(isStep && !this.#main);
  }

  /**
   * Judges the step that has ended, and gives Claude Code the notes for the next request. This is called as soon as
   * the results or a prompt are in, because a note that is added just before a request goes with the one after it.
   */
  async sendNotes(tools?: string[]): Promise<Plan<never, string>> {
    await this.endStep();
    const plan = await this.plan(tools);
    for (const note of this.#notes.splice(0)) await this.host.addNote(note);
    return plan;
  }

  async plan(tools?: string[]): Promise<Plan<never, string>> {
    const plan = await this.run.next(undefined, { tools });
    this.#notes.push(...plan.newNotes.map(({ text }) => text));
    return plan;
  }

  /** The model has made no call. `runHooks` runs the user's own Stop hooks, which may send it back to work. */
  async atTurnEnd(runHooks: () => Promise<HookAnswer>): Promise<HookAnswer> {
    // A cut ends the response, and with it the turn, unless the model is given something to go on from.
    if (this.#notes.length > 0) return { additionalContext: this.#notes.splice(0) };
    const usage = await this.endStep();
    if (usage?.tokens && !this.#main) await this.host.addMark(markToSave({ usage }));
    await this.run.finish();
    const answer = await runHooks();
    if (!this.stop) return answer;

    // No hook may keep a stopped run going, but one more request lets the report be the turn's answer.
    const { block, additionalContext, ...rest } = answer;
    const isSentBack = Boolean(block || additionalContext?.length) && this.stop !== this.reportedStop;
    return isSentBack ? { ...rest, additionalContext: [this.stop.message] } : rest;
  }

  /** As its step's own usage, the cost of a final answer is let through. */
  async #charge(isOfStep: boolean): Promise<Usage | undefined> {
    const usage = await this.#shared.meter.take(this.host, this.#shared.options.budget);
    if (usage && isOfStep) this.run.add({ type: "response", continues: true, usage });
    else if (usage?.tokens || usage?.cost) (this.#main ?? this).run.add({ type: "usage", usage });
    return usage;
  }

  /** Adds what no line shows. A step that is interrupted costs nothing by itself, as the next charge covers it. */
  #completed(entry: Entry): Entry {
    if (entry.type === "result") {
      return { ...entry, nested: this.nestedCalls.splice(0).filter(({ id }) => !this.translator.calls.has(id)) };
    }
    if (entry.type !== "response") return entry;
    const calls = (entry.calls ?? []).map(({ tool, input }) => ({ tool, input }));
    this.#recentCalls = [...this.#recentCalls, ...calls].slice(-MAX_RECENT_CALLS);
    return { ...entry, usage: { tokens: 0, cost: 0 } };
  }

  #describe({ action, finding }: Intervention): string {
    const { mode, language } = this.#shared.options;
    const where = `step ${finding.step}${this.#main ? " of a subagent" : ""}`;
    return `${mode === "observe" ? "would " : ""}${action} at ${where} (${finding.signal}): ${describeFinding(finding, language)}`;
  }
}
