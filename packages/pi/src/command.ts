import { formatReport } from "@unloop/core";
import { describeFinding, plainText, withDefaults } from "@unloop/core/adapter";
import type { Session } from "./session.ts";

export const SUBCOMMANDS = ["off", "on", "forget"];

/** Enough to show one climb of the ladder, and few enough to leave the settings on the screen. */
const FINDINGS_SHOWN = 5;

/** Runs `/unloop`, and returns what to show. */
export async function runCommand(args: string, session: Session): Promise<string> {
  const { evidence, history, words } = session;
  const subcommand = args.trim().toLowerCase();
  switch (subcommand) {
    case "":
      return describe(session);
    case "on":
    case "off":
      evidence.turn(subcommand);
      return evidence.isOn ? words.isOn : words.isOff;
    case "forget":
      await history.forget();
      await evidence.run.loadHistory();
      return words.forgotten;
    default:
      return words.usage;
  }
}

/** Nothing while the run is healthy. */
export function statusLine({ evidence, settings, words }: Session): string | undefined {
  if (!evidence.isOn) return words.off;
  const { rung, findings } = evidence.run.status();
  const last = findings.at(-1);
  if (rung === "clear" || !last) return undefined;
  const actions = settings.options.mode === "observe" ? words.observed : words.done;
  return `${actions[last.action]} (${last.signal} ×${last.count})`;
}

async function describe({ evidence, history, settings, words }: Session): Promise<string> {
  const { options, sources, problems } = settings;
  const { findings, report } = evidence.run.status();
  const actions = options.mode === "observe" ? words.observed : words.done;
  const noticed = findings
    .slice(-FINDINGS_SHOWN)
    .map(
      (finding) =>
        `${words.step(finding.step)}, ${actions[finding.action]}: ${describeFinding(finding, options.language)}`,
    );
  const inForce = Object.entries(withDefaults(options)).map(
    ([name, value]) => `${name}: ${JSON.stringify(value).replaceAll(",", ", ")}`,
  );
  const remembered = await history.get().then(
    ({ entries }) => words.remembered(entries.length),
    (error: Error) => error.message,
  );
  return [
    evidence.isOn ? words.isOn : words.isOff,
    list(words.noticed, noticed) || words.nothingNoticed,
    report && formatReport(report),
    list(words.settings, [...inForce, ...problems]),
    list(words.sources, sources),
    remembered,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function list(heading: string, items: string[]): string {
  return items.length === 0 ? "" : [heading, ...items.map(plainText)].join("\n  ");
}
