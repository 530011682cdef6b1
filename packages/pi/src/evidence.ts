import type { ExtensionAPI, ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { AgentEvent, Decision, Intervention, RunInfo } from "@unloop/core";
import { type AdapterOptions, createRun, type GuardedRun } from "@unloop/core/adapter";
import { CUSTOM_TYPE, MARKER_VERSION, type Marker, markerOf } from "./markers.ts";
import { IS_LEGACY_PI } from "./running-pi.ts";
import { Translator } from "./translator.ts";

/**
 * The guard of one branch of a session. It reads the entries that Pi saves, each once, and saves a marker for
 * whatever else it is told, so a replay sees what it saw.
 */
export class Evidence {
  readonly run: GuardedRun;
  /** While off, the guard still counts steps, and nothing comes of its verdicts. */
  isOn: boolean;
  readonly #pi: ExtensionAPI;
  readonly #session: ExtensionContext["sessionManager"];
  readonly #options: AdapterOptions;
  readonly #info: RunInfo;
  readonly #translator = new Translator();
  #lastReadId: string | undefined;
  #readEarly: unknown;
  #streaming: "text" | "reasoning" | undefined;

  constructor(pi: ExtensionAPI, ctx: ExtensionContext, branch: SessionEntry[], options: AdapterOptions) {
    this.#pi = pi;
    this.#session = ctx.sessionManager;
    this.#options = options;
    this.#info = { runId: ctx.sessionManager.getSessionId() };
    this.#lastReadId = branch.at(-1)?.id;
    this.isOn =
      branch.map((entry) => markerOf(entry)?.type).findLast((type) => type === "on" || type === "off") !== "off";

    const onVerdict = ({ finding }: Intervention): void => {
      if (this.isOn) this.mark({ type: "finding", finding, channel: this.#streaming });
    };
    const saved = [...branch.flatMap((entry) => [...this.#translator.read(entry)]), ...this.#translator.flush()];
    // Headless Pi 0.73 exits as soon as a response is aborted.
    const cutsStop = IS_LEGACY_PI && !ctx.hasUI;
    this.run = createRun({ ...options, onVerdict }, { info: this.#info, now: Date.now, saved, cutsStop });
  }

  mark(marker: Marker): void {
    this.#pi.appendEntry(CUSTOM_TYPE, { version: MARKER_VERSION, ...marker });
  }

  /** Reads what Pi has saved since the last call, and returns the last verdict on it. */
  catchUp(): Intervention | undefined {
    const fresh: SessionEntry[] = [];
    let entry = this.#session.getLeafEntry();
    while (entry && entry.id !== this.#lastReadId) {
      fresh.push(entry);
      entry = entry.parentId ? this.#session.getEntry(entry.parentId) : undefined;
    }
    this.#lastReadId = fresh[0]?.id ?? this.#lastReadId;
    return this.#read(fresh.reverse().filter((saved) => saved.type !== "message" || saved.message !== this.#readEarly));
  }

  /** Judges a response before Pi saves it, while it can still be marked as stopped. */
  readResponse(message: object): Intervention | undefined {
    this.catchUp();
    this.#readEarly = message;
    return this.#read([{ type: "message", message }]);
  }

  readDelta(channel: "text" | "reasoning", text: string): Intervention | undefined {
    this.#streaming = channel;
    const verdict = this.#observe({ type: "delta", channel, text });
    this.#streaming = undefined;
    return verdict;
  }

  async decide(decision: Decision): Promise<void> {
    this.mark({ type: "decision", ...decision });
    await this.run.decide(decision);
  }

  /** Returns a function that remembers the interrupted loop, for when it is sure that a person did it. */
  interrupt(): () => Promise<void> {
    this.catchUp();
    const snapshot = this.run.snapshot();
    this.mark({ type: "interrupt" });
    return () => createRun(this.#options, { info: this.#info, now: Date.now, snapshot }).interrupt();
  }

  turn(position: "on" | "off"): void {
    if (this.isOn === (position === "on")) return;
    this.isOn = position === "on";
    this.mark({ type: position });
    if (this.isOn) this.catchUp();
  }

  #read(entries: unknown[]): Intervention | undefined {
    let verdict: Intervention | undefined;
    for (const event of entries.flatMap((entry) => [...this.#translator.read(entry)])) {
      // The guard was told of these as they happened.
      if (event.type !== "delta" && event.type !== "decision") verdict = this.#observe(event) ?? verdict;
    }
    return verdict;
  }

  #observe(event: AgentEvent): Intervention | undefined {
    const verdict = this.run.observe(event);
    return this.isOn && verdict.action !== "continue" ? verdict : undefined;
  }
}
