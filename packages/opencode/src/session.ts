import { formatReport, type LoopGuardResult, type RunInfo } from "@unloop/core";
import { defineAdapter, limitsCalls, type Run } from "@unloop/core/adapter";
import { describeFinding, plainText } from "@unloop/core/display";
import type { LoadedSettings } from "@unloop/core/node";
import { asChecked } from "./checked-calls.ts";
import { read, readCall, usageOf } from "./events.ts";
import type { CallToRun, Host, ModelRef, ModelRequest } from "./host.ts";
import type { Notice } from "./notice.ts";
import { loadRecord, markedMessages, type SessionRecord } from "./record.ts";
import { modelNamed, settingsOf } from "./settings.ts";
import type { StoredMessage } from "./stored-message.ts";
import { writerFor } from "./writer.ts";

export interface Place {
  host: Host;
  sessionID: string;
  /** The session that this one is a fork of. */
  originID: string | undefined;
  /** For a subagent, the session that a person started. */
  root(): Promise<Session | undefined>;
  notify(kind: Notice["kind"], text: string): void;
}

/** Guards one session. A method for a hook gives the text to throw, if the hook is to refuse or stop. */
export class Session {
  // `load` sets these three.
  run!: Run<StoredMessage, RunInfo, string>;
  settings!: LoadedSettings;
  record!: SessionRecord;
  readonly warnings = new Set<string>();
  readonly place: Place;
  #model!: ModelRef;
  /** The calls that were checked since the last request. */
  #checked: CallToRun[] = [];

  constructor(place: Place) {
    this.place = place;
  }

  /** Takes the run up from storage, under the settings as they are now. */
  async load(): Promise<this> {
    const { host, sessionID, originID, notify } = this.place;
    [this.settings, this.record] = await Promise.all([settingsOf(host), loadRecord(host, sessionID, originID)]);
    const adapter = defineAdapter<StoredMessage>({
      read: (message) => asChecked(read(message), message.id, this.#checked),
      idOf: ({ id }) => id,
    });
    this.run = adapter.start<RunInfo, string>(
      {
        ...this.settings.options,
        onVerdict: ({ finding }) => notify("finding", describeFinding(finding, this.settings.options.language)),
        onError: ({ message }) => this.#warn(message),
      },
      {
        saved: this.record.run,
        askModel: ({ system, prompt, model }) =>
          host.experimental.generate.text({ prompt: `${system}\n\n${prompt}`, model: modelNamed(model, this.#model) }),
      },
    );
    return this;
  }

  async beforeRequest(request: ModelRequest): Promise<string | undefined> {
    const { messages, nextKey } = await this.#messages();
    // Before writing, a person may have changed the settings, or interrupted a turn and undone it.
    if (messages.findLast(({ type }) => type === "user" || type === "assistant")?.type === "user") await this.load();
    for (const problem of this.settings.problems) this.#warn(problem);
    const root = await this.#chargeRoot();
    if (root?.stop?.finding.signal === "budget") return formatReport(root.stop.report);
    if (root && root.isPaused !== this.run.isPaused) this.run.add({ type: root.isPaused ? "pause" : "resume" });

    this.#model = request.model;
    const hiddenTools = (await this.place.host.tool.list()).map(({ id }) => id);
    const plan = await this.run.next(messages, { tools: Object.keys(request.tools), hiddenTools });
    this.#checked = [];
    if (plan.action !== "send") return this.#end(this.run.result());

    request.messages = plan.place(request.messages, writerFor(messages));
    // The saved run has what was spent, so most steps need no mark.
    if (plan.mark?.notes || plan.mark?.reprieve) this.record.marks[nextKey] = plan.mark;
    this.record.result = undefined;
    return this.save();
  }

  /** For a request that is no step, such as for a summary. After a summary, the last step could no longer be read. */
  async beforeAside(request: ModelRequest): Promise<undefined> {
    const { messages } = await this.#messages();
    request.messages = this.run.withEarlierNotes(request.messages, writerFor(messages));
    this.run.catchUp(messages);
    return this.save();
  }

  check(call: CallToRun): string | undefined {
    if (!limitsCalls(this.settings.options)) return undefined;
    this.#checked.push(call);
    const answer = this.run.check(readCall(call.tool, call.input));
    return answer.action === "refuse" ? answer.message : undefined;
  }

  /** The model has ended its turn. */
  async finish(): Promise<string | undefined> {
    await this.#chargeRoot();
    return this.#end(await this.run.finish((await this.#messages()).messages));
  }

  /** Never rejects: a stop must go out even if the disk is full. */
  async save(): Promise<undefined> {
    const { host, sessionID } = this.place;
    this.record.run = this.run.save();
    await host.storage.set(sessionID, this.record).catch((error) => this.run.fault("saving the session", error));
  }

  #warn(problem: string): void {
    const text = plainText(problem);
    if (!this.warnings.has(text)) this.place.notify("warning", text);
    this.warnings.add(text);
  }

  async #end(result: LoopGuardResult): Promise<string | undefined> {
    const report = result.report && formatReport(result.report);
    Object.assign(this.record, { result }, report && { lastReport: report });
    await this.save();
    if (report && !result.stopped) this.place.notify("report", report);
    return result.stopped ? report : undefined;
  }

  #messages(): ReturnType<typeof markedMessages> {
    return markedMessages(this.place.host, this.place.sessionID, this.record);
  }

  /** A subagent spends from the budget of the session that a person started. For a subagent, gives that one's run. */
  async #chargeRoot(): Promise<Session["run"] | undefined> {
    const { host, sessionID } = this.place;
    const root = await this.place.root();
    if (!root?.settings.options.budget) return root?.run;
    const { tokens = 0, cost = 0 } = usageOf(await host.session.get({ sessionID })) ?? {};
    const { tokens: tokensBefore = 0, cost: costBefore = 0 } = this.record.charged ?? {};
    root.run.add({ type: "usage", usage: { tokens: tokens - tokensBefore, cost: cost - costBefore } });
    this.record.charged = { tokens, cost };
    await Promise.all([root.save(), this.save()]);
    return root.run;
  }
}
