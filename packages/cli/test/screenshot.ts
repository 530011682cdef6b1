// Makes the picture of the HTML report that the README shows, from invented runs.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "./browser.ts";
import { inventedSessions } from "./invented-sessions.ts";

const folder = mkdtempSync(join(tmpdir(), "unloop-screenshot-"));
const report = join(folder, "report.html");
const input = Object.values(inventedSessions()).join("");
spawnSync(process.execPath, [join(import.meta.dirname, "../dist/bin.js"), "scan", "-", "--html", report], { input });

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1200, height: 1260 } });
await page.goto(pathToFileURL(report).href);
await page.locator("tbody").waitFor();
await page.screenshot({ path: join(import.meta.dirname, "../../../docs/report.png") });
await browser.close();
rmSync(folder, { recursive: true });
