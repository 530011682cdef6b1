import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Finding } from "@unloop/core";
import { addRules, patternsOfLoop, ruleText, withRules } from "@unloop/core/not-a-loop";
import { isProjectTrusted } from "./capabilities.ts";
import type { Session } from "./session.ts";

/** `offer` says what `accept` would save, and is to be shown first. The decision `allow` follows. */
export function notALoop(session: Session, finding: Finding): { offer: string; accept(): Promise<void> } {
  const { ctx, display, settings, words } = session;
  const calls = session.stepsOf(finding).flatMap((step) => step.calls);
  // The file of a project that Pi does not trust would not be read.
  const patterns = isProjectTrusted(ctx) ? patternsOfLoop(finding, calls) : [];
  if (patterns.length === 0) return { offer: words.offersNoRule, accept: async () => {} };

  const file = join(ctx.cwd, ".pi", "unloop.json");
  async function save(): Promise<void> {
    const before = await readFile(file).catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
    await mkdir(join(file, ".."), { recursive: true });
    await writeFile(file, addRules(before, patterns));
    display.show(words.savedRules);
  }
  return {
    offer: [words.offersRules, ...patterns.map(ruleText)].join("\n  "),
    async accept() {
      settings.options = withRules(settings.options, patterns);
      session.run = session.startRun(session.run.save());
      await save().catch(({ message }) => display.problem(`could not add the rule to ${file}: ${message}`));
    },
  };
}
