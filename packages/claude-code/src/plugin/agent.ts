import { type AgentEvent, formatReport, type Intervention } from "@unloop/core";
import { Conversation, type FileOptions, type NextRequest, type Stop } from "@unloop/core/adapter";
import { describeFinding } from "@unloop/core/display";
import type { Line } from "../translation/lines.ts";
import { markToSave } from "../translation/marks.ts";
import { type TranslatedEvent, Translator } from "../translation/translator.ts";
import type { Host } from "./host.ts";
import type { TokenUsage, TurnEndAnswer } from "./mod-api.ts";

const FENCE = "````";

/** What becomes of a request: it is answered with a report, or sent, perhaps to another model. */
export interface Plan {
  report?: string;
  model?: string | undefined;
}

/** The main conversation, or one subagent's. */
export class Agent {
  /** That of the hook under way. */
  host: Host;
  readonly conversation: Conversation;
  readonly #id: string | undefined;
  readonly #options: FileOptions;
  readonly #translator = new Translator();
  /** Notes that the conversation has handed out, and Claude Code has yet to take. */
  readonly #notes: string[] = [];
  #reportedStop: Stop | undefined;
  #tokens: number | undefined;
  /** The session's cost after this agent's last response, and after the one before. Read only for `budget.cost`. */
  #cost: { before: number; after: number } | undefined;

  constructor(id: string | undefined, options: FileOptions, host: Host) {
    this.host = host;
    this.#id = id;
    this.#options = options;
    const onVerdict = (verdict: Intervention): void => this.host.show(this.#describe(verdict));
    const onError = ({ message }: Error): void => this.host.show(message);
    this.conversation = new Conversation(
      { ...options, onVerdict, onError },
      {
        info: { runId: id ?? "main" },
        askModel: ({ system, prompt }) => this.host.ask(options.judge?.model ?? "", system, prompt),
      },
    );
  }

  /** The report that ended the latest turn, if one did. */
  get report(): string | undefined {
    const { stop } = this.conversation;
    return stop && stop === this.#reportedStop ? formatReport(stop.report) : undefined;
  }

  /** Takes the saved lines of a session that is resumed. */
  replay(lines: Iterable<Line>): void {
    const events = [...lines].flatMap((line) => this.#translator.add(line));
    this.conversation.replay([...events, ...this.#translator.endStep()].filter(isEvidence));
  }

  /** Returns whether the line starts a turn. */
  take(line: Line): boolean {
    const events = this.#translator.add(line);
    this.#observe(events);
    return events.at(-1)?.type === "user";
  }

  endStep(): void {
    this.#observe(this.#translator.endStep());
  }

  /**
   * Judges the step that has ended, and gives Claude Code the notes for the next request. This is called as soon as
   * the results or a prompt are in, because a note that is added just before a request goes with the one after it.
   */
  async sendNotes(): Promise<NextRequest> {
    this.endStep();
    const request = await this.#nextRequest();
    for (const note of this.#notes.splice(0)) await this.host.addNote(note, this.#id);
    return request;
  }

  async beforeRequest(): Promise<Plan> {
    const request = await this.sendNotes();
    if (!this.#cost) await this.#readCost();
    const mark = markToSave(request.mark);
    if (mark) await this.host.addMark(mark, this.#id);
    if (request.stop) return { report: await this.#reportAsResponse(request.stop) };
    return { model: request.escalated ? this.#options.escalate?.model : undefined };
  }

  async afterResponse(usage: TokenUsage | null): Promise<void> {
    this.#tokens = usage
      ? usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens + usage.output_tokens
      : 0;
    await this.#readCost();
  }

  /** Gives the report if the cut is a stop. Otherwise `atTurnEnd` sends the model on. */
  async afterCut(): Promise<string | undefined> {
    const { stop } = await this.#nextRequest();
    return stop && this.#reportAsResponse(stop);
  }

  /** The model has made no call. `runHooks` runs the user's own Stop hooks, which may send it back to work. */
  async atTurnEnd(runHooks: () => Promise<TurnEndAnswer>): Promise<TurnEndAnswer> {
    // A cut ends the response, and with it the turn, unless the model is given something to go on from.
    if (this.#notes.length > 0) return { additionalContext: this.#notes.splice(0) };
    this.endStep();
    await this.conversation.settle();
    const answer = await runHooks();
    const { stop } = this.conversation;
    if (!stop) return answer;

    // No hook may keep a stopped run going, but one more request lets the report be the turn's answer.
    const { block, additionalContext, ...rest } = answer;
    if (stop === this.#reportedStop) return rest;
    if (block || additionalContext?.length) return { ...rest, additionalContext: [stop.message] };
    this.host.show(formatReport(stop.report));
    return rest;
  }

  /** Gives the message for a call that may not run. */
  refusalOf(id: string, tool: string, input: unknown): string | undefined {
    const answer = this.conversation.check({ tool, input: this.#translator.inputOf(id, tool, input) });
    return answer.action === "refuse" ? answer.message : undefined;
  }

  async #reportAsResponse(stop: Stop): Promise<string> {
    this.#reportedStop = stop;
    const report = formatReport(stop.report);
    // A screen draws a response as Markdown, which would swallow the `*` of a command that the report quotes.
    return (await this.host.isOnScreen()) ? `${FENCE}text\n${report}\n${FENCE}` : report;
  }

  async #nextRequest(): Promise<NextRequest> {
    await this.conversation.settle();
    const request = this.conversation.nextRequest();
    this.#notes.push(...request.newNotes.map(({ text }) => text));
    return request;
  }

  async #readCost(): Promise<void> {
    if (this.#options.budget?.cost === undefined) return;
    const now = await this.host.sessionCost();
    if (now !== undefined) this.#cost = { before: this.#cost?.after ?? now, after: now };
  }

  #observe(events: TranslatedEvent[]): void {
    for (const event of events.filter(isEvidence)) {
      // The guard has seen a live response's deltas as they streamed.
      if (event.type === "delta") continue;
      const usage = { tokens: this.#tokens, cost: this.#cost && this.#cost.after - this.#cost.before };
      this.conversation.observe(event.type === "step" ? { ...event, usage } : event);
    }
  }

  #describe({ action, finding }: Intervention): string {
    const { mode, language } = this.#options;
    const where = `step ${finding.step}${this.#id ? " of a subagent" : ""}`;
    return `${mode === "observe" ? "would " : ""}${action} at ${where} (${finding.signal}): ${describeFinding(finding, language)}`;
  }
}

function isEvidence(event: TranslatedEvent): event is TranslatedEvent & AgentEvent {
  return event.type !== "reminder";
}
