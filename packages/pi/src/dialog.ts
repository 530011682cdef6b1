import type { ExtensionUIDialogOptions } from "@earendil-works/pi-coding-agent";
import { type Decision, formatReport } from "@unloop/core";
import type { Stop } from "@unloop/core/adapter";
import { isTerminal } from "./capabilities.ts";
import { type Model, nameOf } from "./models.ts";
import { notALoop } from "./not-a-loop.ts";
import type { Session } from "./session.ts";
import { shieldedFromTyping } from "./typing.ts";

/** An RPC client may not handle dialogs at all. A terminal waits for as long as its user is away. */
const RPC_TIMEOUT_MS = 60_000;

/** Pi's list does not scroll, so a longer one is first narrowed by name. */
const MAX_MODELS_LISTED = 10;

/** Gives nothing when the person backs out of a follow-up question. */
type Choice = () => Promise<Decision | undefined>;

export function dialogOptions({ ctx }: Session, signal?: AbortSignal): ExtensionUIDialogOptions {
  return { ...(signal && { signal }), ...(!isTerminal(ctx) && { timeout: RPC_TIMEOUT_MS }) };
}

/** Returns nothing when nobody is there or nobody answers. `signal` closes the dialog. */
export async function askForDecision(session: Session, stop: Stop, signal: AbortSignal): Promise<Decision | undefined> {
  const { ctx, words } = session;
  if (!ctx.hasUI) return undefined;
  const inTerminal = isTerminal(ctx);
  const options = dialogOptions(session, signal);
  const { choices, offer } = choicesFor(session, stop, options);
  // A terminal shows the report just above. An RPC client may show nothing but the dialog.
  const title = [!inTerminal && formatReport(stop.report), offer, words.question].filter(Boolean).join("\n\n");
  const select = (): Promise<string | undefined> => ctx.ui.select(title, [...choices.keys()], options);

  let label = await (inTerminal ? shieldedFromTyping(ctx.ui, select) : select());
  while (label !== undefined) {
    const decision = await choices.get(label)?.();
    if (decision || !inTerminal) return decision;
    label = await select();
  }
  return undefined;
}

/** By label. A new choice goes last, as an RPC client may pick by position. */
function choicesFor(
  session: Session,
  { finding, report }: Stop,
  options: ExtensionUIDialogOptions,
): { choices: Map<string, Choice>; offer?: string } {
  const { ctx, branch, models, words } = session;
  const choices = new Map<string, Choice>();
  choices.set(words.guide, async () => {
    const text = (await ctx.ui.input(words.guidance, undefined, options))?.trim();
    return text ? { choice: "guide", text } : undefined;
  });
  choices.set(words.allow, async () => ({ choice: "allow", once: true }));
  choices.set(words.stop, async () => ({ choice: "stop" }));
  // A run that has spent its budget is not in a loop.
  if (finding.signal === "budget") return { choices };

  const others = otherModels(session);
  if (others.length > 0) {
    choices.set(words.switchModel, async () => {
      const model = await pickModel(others, session, options);
      if (model) await models.choose(model);
      return model && { choice: "guide", text: words.tookOver, automated: true };
    });
  }

  const steps = session.stepsOf(finding);
  const [from, to] = [steps[0]?.timestamp, steps.at(-1)?.timestamp];
  if (from !== undefined && to !== undefined && finding.tools.length > 0) {
    choices.set(words.goBack, async () => {
      branch.mark({ type: "back", from, to });
      session.display.show(words.wentBack(steps.length));
      // Quoted as JSON, since tools wrote the outcomes and they must not pass for the person's words.
      const attempts = JSON.stringify(report.attempts);
      return { choice: "guide", text: words.whatFailed(steps.length, attempts), automated: true };
    });
  }

  const { offer, accept } = notALoop(session, finding);
  choices.set(words.notALoop, () => accept().then(() => ({ choice: "allow" })));
  return { choices, offer };
}

/** The models that the person cycles through, if they have named some, and otherwise all that Pi can use. */
function otherModels({ ctx, models, override }: Session): Model[] {
  const current = override?.model ?? ctx.model;
  const isOther = (model: Model): boolean => models.canReach(model) && nameOf(model) !== (current && nameOf(current));
  const scoped = (ctx.scopedModels ?? []).map(({ model }) => model).filter(isOther);
  return scoped.length > 0 ? scoped : ctx.modelRegistry.getAvailable().filter(isOther);
}

async function pickModel(
  all: Model[],
  { ctx, words }: Session,
  options: ExtensionUIDialogOptions,
): Promise<Model | undefined> {
  let listed = all;
  while (listed.length === 0 || listed.length > MAX_MODELS_LISTED) {
    const part = (await ctx.ui.input(words.narrowModels(listed.length), undefined, options))?.trim().toLowerCase();
    if (!part) return undefined;
    const exact = all.filter((model) => nameOf(model).toLowerCase() === part);
    listed = exact.length > 0 ? exact : all.filter((model) => nameOf(model).toLowerCase().includes(part));
  }
  const name = await ctx.ui.select(words.whichModel, listed.map(nameOf), options);
  return listed.find((model) => nameOf(model) === name);
}
