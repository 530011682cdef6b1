import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Branch } from "./branch.ts";
import type { Marker } from "./markers.ts";
import { findModel, type Model, nameOf } from "./models.ts";

/** Sends requests to another model, and never changes the user's default. */
export interface ModelSwitch {
  canReach(model: Model): boolean;
  /** Puts the run on `model` for now or, given nothing, back on its own. */
  escalateTo(model: Model | undefined): Promise<void>;
  /** Makes `model` the session's own. */
  choose(model: Model): Promise<void>;
}

/** For a Pi whose `setModel` holds for the session alone. */
export class SessionModelSwitch implements ModelSwitch {
  readonly #pi: ExtensionAPI;
  readonly #ctx: ExtensionContext;
  readonly #branch: Branch;
  /** What to return to. It is saved, as a session that is killed on the other model resumes on it. */
  #own: (Marker & { type: "escalation" })["own"];
  readonly #other: Model | undefined;

  constructor(pi: ExtensionAPI, ctx: ExtensionContext, branch: Branch, escalateModel: Model | undefined) {
    this.#pi = pi;
    this.#ctx = ctx;
    this.#branch = branch;
    this.#own = branch.markers.findLast((marker) => marker.type === "escalation")?.own;
    this.#other = escalateModel;
  }

  canReach(): boolean {
    return true;
  }

  async escalateTo(model: Model | undefined): Promise<void> {
    const current = this.#ctx.model;
    const own = this.#own;
    if (!current || Boolean(model) === Boolean(own)) return;
    this.#own = model && { model: nameOf(current), thinkingLevel: this.#pi.getThinkingLevel() };
    this.#branch.mark({ type: "escalation", own: this.#own });
    if (model) return this.choose(model);

    // A model that the person has picked meanwhile stays.
    const isOnOther = this.#other !== undefined && nameOf(current) === nameOf(this.#other);
    const ownModel = own && isOnOther && findModel(this.#ctx, own.model);
    if (!ownModel) return;
    await this.choose(ownModel);
    this.#pi.setThinkingLevel(own.thinkingLevel as ReturnType<ExtensionAPI["getThinkingLevel"]>);
  }

  async choose(model: Model): Promise<void> {
    if (!(await this.#pi.setModel(model))) throw new Error(`Pi has no credentials for ${nameOf(model)}`);
  }
}
