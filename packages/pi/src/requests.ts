import type { NextOptions, Plan } from "@unloop/core/adapter";
import { isComplete } from "./content.ts";
import { signOtherModelsCalls } from "./gemini-signatures.ts";
import { STAMP_VERSION, type Stamp, withoutOwnFields } from "./markers.ts";
import { type Message, modelView, type Response } from "./model-view.ts";
import { nameOf } from "./models.ts";
import type { Session } from "./session.ts";

/** Puts what a plan says into each request, and saves with each response what its request held. */
export class Requests {
  readonly #session: Session;
  #plan: Plan | undefined;
  #lastStamped: { timestamp: number; unloop: Stamp } | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  tools(): NextOptions {
    const { pi } = this.#session;
    return { tools: pi.getActiveTools(), hiddenTools: pi.getAllTools().map(({ name }) => name) };
  }

  /** `messages` are Pi's copy for this request. */
  prepare(messages: Message[], plan: Plan | undefined): Message[] {
    const { display, branch, override } = this.#session;
    this.#plan = plan?.action === "send" ? plan : undefined;
    if (!plan) return messages;
    for (const { text } of plan.newNotes) display.showInTerminal(text);
    this.#checkPrices();

    // Pi 0.73 may have made its copy before the last response was stamped.
    const last = messages.findLast(({ role }) => role === "assistant");
    if (last && last.timestamp === this.#lastStamped?.timestamp) Object.assign(last, this.#lastStamped);
    override?.relabel(messages);
    return modelView(messages, plan, branch.markers).map(withoutOwnFields);
  }

  /** Takes the request as the provider will get it. Returns nothing unless the guard may have changed the model. */
  adjustPayload(payload: unknown): unknown {
    const { ctx, escalateModel, branch, override } = this.#session;
    if (!escalateModel && !branch.markers.some((marker) => "automated" in marker)) return undefined;
    const adjusted = override?.redirect(payload) ?? payload;
    if (ctx.model?.api === "google-generative-ai") signOtherModelsCalls(adjusted);
    return adjusted;
  }

  /** Adds to `response` what a later request must know of it. Pi has not saved it yet. */
  stamp(response: Response, ended?: Stamp["ended"]): Response {
    const isKept = ended ? ended === "after" : isComplete(response);
    // The notes of a request that got no response go out again with the next.
    const mark = isKept ? this.#plan?.mark : undefined;
    const writer = isKept ? this.#session.override?.credit(response) : undefined;
    if (!mark && !writer && !ended) return response;
    const unloop = { version: STAMP_VERSION, mark, model: writer?.id, ended };
    this.#lastStamped = { timestamp: response.timestamp, unloop };
    return { ...response, usage: writer?.usage ?? response.usage, ...this.#lastStamped };
  }

  #checkPrices(): void {
    const { ctx, display, settings } = this.#session;
    const { model } = ctx;
    if (!settings.options.budget?.cost || !model || model.cost.input > 0 || model.cost.output > 0) return;
    display.problem(`budget.cost cannot be used here: Pi knows no prices for ${nameOf(model)}`);
  }
}
