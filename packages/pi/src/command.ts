import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { formatReport } from "@unloop/core";
import { describeFinding, plainText } from "@unloop/core/display";
import { nameOf } from "./models.ts";
import { describePatterns } from "./patterns.ts";
import type { Session } from "./session.ts";

/** Enough to show one climb of the ladder. */
const FINDINGS_SHOWN = 5;

/** Runs `/unloop`, and returns what to show. */
export async function runCommand(args: string, session: Session, ctx: ExtensionContext): Promise<string> {
  const { evidence, history, words } = session;
  const subcommand = args.trim().toLowerCase().replace(/\s+/g, " ");
  switch (subcommand) {
    case "":
      return describe(session, ctx);
    case "on":
    case "off":
      evidence.turn(subcommand);
      return evidence.isOn ? words.isOn : words.isOff;
    case "forget":
      await history.forget();
      await evidence.conversation.loadHistory();
      return words.forgotten;
    case "forget last": {
      const forgotten = await history.forgetLast();
      await evidence.conversation.loadHistory();
      return list(words.forgotLast, describePatterns(forgotten, words, ctx)) || words.nothingRemembered;
    }
    case "report": {
      const report = evidence.conversation.stop?.report ?? evidence.conversation.status().report;
      return report ? formatReport(report) : words.noReport;
    }
    default:
      return words.usage;
  }
}

/** Nothing while the run is healthy. */
export function statusLine(session: Session): string | undefined {
  const { evidence, override, words } = session;
  const { conversation } = evidence;
  const { rung, findings } = conversation.status();
  const last = conversation.stop?.finding ?? (rung === "clear" ? undefined : findings.at(-1));
  // A stop that was lifted, by the judge, an escalation or a person, is over.
  const isOver = last?.action === "stop" && !conversation.stop && session.settings.options.mode !== "observe";
  const noticed =
    last && !isOver && `${actionWords(session)[last.action]} (${last.signal} ×${last.times ?? last.count})`;
  // Pi's own footer does not know of this model.
  const standIn = override?.model && words.standsIn(nameOf(override.model));
  return [evidence.isOn ? noticed : words.off, standIn].filter(Boolean).join(", ") || undefined;
}

/** A terminal scrolls the beginning of a long text away, so the findings come first and the rest is kept short. */
async function describe(session: Session, ctx: ExtensionContext): Promise<string> {
  const { evidence, history, settings, words } = session;
  const { options, sources, problems } = settings;
  const noticed = evidence.markers
    .flatMap((marker) => (marker.type === "finding" ? marker.finding : []))
    .slice(-FINDINGS_SHOWN)
    .map((finding) => {
      const action = actionWords(session)[finding.action];
      return `${words.step(finding.step)}, ${action}: ${describeFinding(finding, options.language)}`;
    });
  const remembered = await history.get().then(
    ({ entries }) => list(words.remembered(entries.length), describePatterns(entries, words, ctx)),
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
    evidence.isOn ? words.isOn : words.isOff,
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

function list(heading: string, items: string[]): string {
  return items.length === 0 ? "" : [heading, ...items.map(plainText)].join("\n  ");
}
