import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleOf } from "../../release/bundle-plugin.ts";

export const BUNDLE_FILE = join(import.meta.dirname, "hooks/unloop.js");

/** A mod's own timers are functions without `call`, which p-timeout uses. */
const TIMERS = ["setTimeout", "clearTimeout"].map(
  (name) => `const ${name} = (...args) => globalThis.${name}(...args);`,
);

export function bundlePlugin(): Promise<string> {
  return bundleOf({
    folder: import.meta.dirname,
    entry: "src/plugin/register.ts",
    platform: "neutral",
    preamble: TIMERS,
  });
}

if (import.meta.main) writeFileSync(BUNDLE_FILE, await bundlePlugin());
