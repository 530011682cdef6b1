import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Vitest's global setup: a folder for the homes of the Pis that outlive a test. */
export default function setup({ provide }) {
  const homes = realpathSync(mkdtempSync(join(tmpdir(), "unloop-pi-")));
  provide("homes", homes);
  return () => rmSync(homes, { recursive: true, force: true, maxRetries: 5 });
}
