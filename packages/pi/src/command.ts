import { formatReport } from "@unloop/core";
import { describeFinding, plainText } from "@unloop/core/display";
import { dialogOptions } from "./dialog.ts";
import { list } from "./display.ts";
import { nameOf } from "./models.ts";
import { notALoop } from "./not-a-loop.ts";
import { describePatterns } from "./patterns.ts";
import type { RunControl } from "./run-control.ts";
import type { Session } from "./session.ts";

/** Enough to show one climb of the ladder. */
const FINDINGS_SHOWN = 5;

/** Runs `/unloop`, and returns what to show. */
export async function runCommand(args: string, session: Session, control: RunControl): Promise<string | undefined> {
  const { run, branch, history, words } = session;
  const subcommand = args
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, " ");
  switch (subcommand) {
    case "":
      return describe(session);
    case "on":
    case "off":
      if (run.isPaused !== (subcommand === "off")) branch.mark({ type: subcommand });
      session.catchUp();
      return stateOf(session);
    case "not a loop":
      return answerNotALoop(session, control);
    case "forget":
      await history.forget();
      await run.loadHistory();
      return words.forgotten;
    case "forget last": {
      const forgotten = await history.forgetLast();
      await run.loadHistory();
      return describePatterns(words.forgotLast, forgotten, session) || words.nothingRemembered;
    }
    case "report":
      return lastReport(session) ?? words.noReport;
    default:
      return words.usage;
  }
}

async function answerNotALoop(session: Session, control: RunControl): Promise<string | undefined> {
  const { ctx, run, display, words } = session;
  const finding = run.stop?.finding ?? (run.status().rung === "clear" ? undefined : run.status().findings.at(-1));
  if (!ctx.isIdle() || !finding || finding.signal === "budget") return words.noLoop;
  const { offer, accept } = notALoop(session, finding);
  control.closeDialog();
  if (!ctx.hasUI) display.show(offer);
  else if (!(await ctx.ui.confirm(words.notALoop, offer, dialogOptions(session)))) return undefined;
  await accept();
  await session.decide({ choice: "allow" });
  await control.restart();
  return undefined;
}

function stateOf({ run, settings, words }: Session): string {
  if (settings.options.mode === "off") return words.isSetOff;
  return run.isPaused ? words.isOff : words.isOn;
}

function lastReport({ ctx, run }: Session): string | undefined {
  const saved = ctx.sessionManager.getBranch().flatMap((entry) => Object(entry).message?.loopGuard?.report ?? []);
  const report = run.stop?.report ?? saved.at(-1);
  return report && formatReport(report);
}

/** Nothing while the run is healthy. */
export function statusLine(session: Session): string | undefined {
  const { run, override, words } = session;
  const { rung, findings } = run.status();
  const last = run.stop?.finding ?? (rung === "clear" ? undefined : findings.at(-1));
  // A stop that was lifted, by the judge, an escalation or a person, is over.
  const isOver = last?.action === "stop" && !run.stop && session.settings.options.mode !== "observe";
  const noticed =
    last && !isOver && `${actionWords(session)[last.action]} (${last.signal} ×${last.times ?? last.count})`;
  // Pi's own footer does not know of this model.
  const standIn = override?.model && words.standsIn(nameOf(override.model));
  return [run.isPaused ? words.off : noticed, standIn].filter(Boolean).join(", ") || undefined;
}

/** A terminal scrolls the beginning of a long text away, so the report stands before the findings and the rest is kept short. */
async function describe(session: Session): Promise<string> {
  const { branch, history, settings, words } = session;
  const { options, sources, problems } = settings;
  const noticed = branch.markers
    .flatMap((marker) => (marker.type === "finding" ? marker.finding : []))
    .slice(-FINDINGS_SHOWN)
    .map((finding) => {
      const action = actionWords(session)[finding.action];
      return `${words.step(finding.step)}, ${action}: ${describeFinding(finding, options.language)}`;
    });
  const remembered = await history.get().then(
    ({ entries }) => describePatterns(words.remembered(entries.length), entries, session),
    (error: Error) => error.message,
  );
  // A `notify` command may hold a webhook's secret address.
  const changed = Object.entries(options).map(
    ([name, value]) => `${name}: ${name === "notify" ? "…" : JSON.stringify(value)}`,
  );
  const inForce =
    changed.length > 0
      ? [`${words.settings} ${changed.join(", ")}`, `${words.sources} ${sources.join(", ")}`]
      : [words.defaults];
  return [
    stateOf(session),
    lastReport(session),
    list(words.noticed, noticed) || words.nothingNoticed,
    remembered,
    ...[...inForce, ...problems].map(plainText),
  ]
    .filter(Boolean)
    .join("\n");
}

function actionWords({ settings, words }: Session): Session["words"]["done"] {
  return settings.options.mode === "observe" ? words.observed : words.done;
}
