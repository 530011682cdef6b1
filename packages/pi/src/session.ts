import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Decision, Finding, Intervention } from "@unloop/core";
import { defineAdapter, type Run, type SavedRun } from "@unloop/core/adapter";
import { HistoryFile } from "@unloop/core/node";
import { Branch } from "./branch.ts";
import { importFromPi, isProjectTrusted, sendsSettled, sharesModels } from "./capabilities.ts";
import type { Display } from "./display.ts";
import { ModelOverride } from "./model-override.ts";
import { type ModelSwitch, SessionModelSwitch } from "./model-switch.ts";
import type { Message } from "./model-view.ts";
import { askThroughPi, findModel, type Model } from "./models.ts";
import { loadSettings, type Settings } from "./settings.ts";
import { type Wording, wordingFor } from "./wording.ts";

/** Pi sends events, and names a model as "provider/id". */
type PiRun = Run<never, { runId: string }, string>;

export async function openSession(pi: ExtensionAPI, ctx: ExtensionContext, display: Display): Promise<Session> {
  const agentDir = (await importFromPi<{ getAgentDir(): string }>("pi-coding-agent")).getAgentDir();
  const places = { agentDir, cwd: ctx.cwd, isProjectTrusted: isProjectTrusted(ctx), env: process.env };
  const session = new Session(pi, ctx, display, agentDir, await loadSettings(places));
  const { run, settings, history } = session;
  settings.problems.forEach(display.problem);
  if (settings.options.signals?.history !== false && settings.options.mode !== "off") {
    await history.repair().catch((error) => run.fault("the history store", error));
  }
  await run.replay(session.branch.unread());
  await session.models.escalateTo(undefined).catch((error) => run.fault("escalate", error));
  return session;
}

/** All that the extension holds for the branch that Pi is on. Moving to another opens it anew. */
export class Session {
  readonly pi: ExtensionAPI;
  readonly ctx: ExtensionContext;
  readonly display: Display;
  readonly agentDir: string;
  readonly settings: Settings;
  readonly words: Wording;
  readonly history: HistoryFile;
  readonly branch: Branch;
  readonly models: ModelSwitch;
  /** The same as `models`, on a Pi that needs it. */
  readonly override: ModelOverride | undefined;
  readonly escalateModel: Model | undefined;
  run: PiRun;
  /** That of Pi's run under way, or of its last. Pi 0.73's `ctx.signal` may be gone when a queued event comes. */
  signal: AbortSignal = new AbortController().signal;
  /** Set while a delta is read, so that a finding's marker can say where it came. */
  streaming: "text" | "reasoning" | undefined;

  constructor(pi: ExtensionAPI, ctx: ExtensionContext, display: Display, agentDir: string, settings: Settings) {
    this.pi = pi;
    this.ctx = ctx;
    this.display = display;
    this.agentDir = agentDir;
    this.settings = settings;
    this.words = wordingFor(settings.options);
    this.history = new HistoryFile(agentDir, display.problem, ctx.cwd);
    this.branch = new Branch(pi, ctx);
    this.override = sharesModels(ctx) ? undefined : new ModelOverride(ctx);
    this.escalateModel = this.#resolveModel("escalate");
    this.models = this.override ?? new SessionModelSwitch(pi, ctx, this.branch, this.escalateModel);
    this.#resolveModel("judge");
    this.run = this.startRun();
  }

  /** A run under the settings as they now stand. */
  startRun(saved?: SavedRun): PiRun {
    const { pi, ctx, branch, display } = this;
    const onVerdict = ({ finding }: Intervention): void =>
      branch.mark({ type: "finding", finding, channel: this.streaming });
    const onError = ({ message }: Error): void => display.problem(message);
    return defineAdapter().start(
      { ...this.settings.options, store: this.history, scope: "pi", onVerdict, onError },
      {
        saved,
        info: { runId: ctx.sessionManager.getSessionId() },
        // Such a Pi exits as soon as a response is aborted.
        cutsStop: !sendsSettled(pi) && !ctx.hasUI,
        askModel: askThroughPi(pi, ctx, () => this.override?.model ?? ctx.model),
      },
    );
  }

  /** Reads what Pi has saved, and then `early`, a message that it is about to save. Never throws. */
  catchUp(early?: Message): void {
    try {
      this.run.add(...this.branch.unread(early));
    } catch (error) {
      this.run.fault("the Pi extension", error);
    }
  }

  async decide(decision: Decision): Promise<void> {
    this.branch.mark({ type: "decision", ...decision });
    await this.run.decide(decision);
  }

  /** The steps from the first of a loop up to now. */
  stepsOf({ sinceStep }: Finding): ReturnType<Branch["steps"]> {
    return this.branch.steps().slice(sinceStep - 1);
  }

  /** Puts Pi on the model that the next request is for. */
  followEscalation(): Promise<void> {
    return this.models.escalateTo(this.run.isEscalated ? this.escalateModel : undefined);
  }

  /** Finds the model that a setting names. A setting whose model cannot be used is named as a problem, and taken out. */
  #resolveModel(setting: "escalate" | "judge"): Model | undefined {
    const { options, problems } = this.settings;
    const { model: name } = options[setting] || {};
    if (name === undefined) return undefined;
    const model = findModel(this.ctx, name);
    if (model && (setting === "judge" || this.override?.canReach(model) !== false)) return model;
    delete options[setting];
    problems.push(
      model
        ? `${setting} cannot be used here: before 0.86, Pi can switch only within a provider, and ${name} is of another`
        : `${setting}.model must be "provider/id" of a model that \`pi --list-models\` shows; got "${name}"`,
    );
    return undefined;
  }
}
