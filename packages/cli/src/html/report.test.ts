import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { times } from "@unloop/test-kit";
import type { Browser, Page } from "playwright-core";
import { build } from "tsdown";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { BROWSER, launchBrowser } from "../../test/browser.ts";
import { chat, loop } from "../../test/chat.ts";
import { inventedSessions } from "../../test/invented-sessions.ts";
import { MISSING_FILE, piSession, reading, repeated } from "../../test/pi-session.ts";
import { folderWith, jsonLines, unloop } from "../../test/run.ts";
import { unpackJson } from "../packed-json.ts";

const at = (day) => Date.parse(`2026-01-0${day}T09:00`);
const WEEK = [
  piSession({ id: "a", time: at(5), prompt: "Read the shelves.", cwd: "/shop" }, reading(20)),
  piSession({ id: "b", time: at(6), prompt: "Fix the config." }, [...reading(2), ...repeated(12, MISSING_FILE)]),
  piSession({ id: "c", time: at(7), prompt: "Check the config." }, repeated(4, MISSING_FILE)),
].join("");

const SAME_PAGE = ["read", { path: "queue.yaml" }, "retries: 3"];

async function writeReport(input, ...flags) {
  const path = join(folderWith(), "report.html");
  const { stderr } = await unloop(["scan", "-", "--html", path, ...flags], { input });
  expect(stderr).toContain("wrote the report");
  return path;
}

/** All that a report holds, the packed details of its runs included. */
function contentOf(path) {
  const html = readFileSync(path, "utf8");
  const { report, details } = JSON.parse(/id="data">(.*?)<\/script>/.exec(html)[1]);
  return html + JSON.stringify([report, ...details].map(unpackJson));
}

beforeAll(() => build({ cwd: join(import.meta.dirname, "../.."), filter: "page", logLevel: "error" }));

it("masks secrets wherever they stand", async () => {
  const token = "ghp_abcdefghijklmnop1234";
  const key = "-----BEGIN RSA PRIVATE KEY-----\nMIIEowIBAAKCAQEA\n-----END RSA PRIVATE KEY-----";
  const step = ["bash", { command: `echo\n${token}`, password: "hunter" }, `Error: bad ${token}\n${key}`, true];
  const session = (id) => piSession({ id, time: at(5), prompt: `Use ${token}` }, repeated(10, step));
  const content = contentOf(await writeReport(session("a") + session("b")));
  expect(content).toContain("Error: bad ***");
  expect(content).not.toMatch(/ghp_abc|hunter|MIIEow/);
});

it("holds nothing of a transcript's content with --redact", async () => {
  const step = ["PRIVATE", { PRIVATE: "PRIVATE" }, "Error: PRIVATE", true];
  const fields = { time: at(5), cwd: "/PRIVATE", model: "PRIVATE", prompt: "PRIVATE" };
  const input = ["PRIVATE-1", "PRIVATE-2"].map((id) => piSession({ id, ...fields }, repeated(10, step))).join("");
  expect(contentOf(await writeReport(input))).toContain("PRIVATE");
  expect(contentOf(await writeReport(input, "--redact"))).not.toContain("PRIVATE");
});

it("keeps the exit code of the scan, and fails when the report cannot be written", async () => {
  const scanTo = (name) => unloop(["scan", "-", "--html", join(folderWith(), name)], { input: WEEK });
  expect((await scanTo("report.html")).code).toBe(1);
  expect(await scanTo("missing/report.html")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("cannot write the report"),
  });
});

it("does not write over a file that is no report, as `--html *.jsonl` would", async () => {
  const path = join(folderWith({ "a.jsonl": WEEK }), "a.jsonl");
  expect(await unloop(["scan", "--html", path, "-"], { input: WEEK })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(".html"),
  });
  expect(readFileSync(path, "utf8")).toBe(WEEK);
});

describe.runIf(BROWSER)("in Chromium", () => {
  const WIDE = { width: 1280, height: 800 };
  const PHONE = { width: 360, height: 740 };
  let browser: Browser;
  let page: Page;
  let incidents = [];

  // One page serves every test, since a new one costs more than most tests do.
  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage({ offline: true, viewport: WIDE });
    page.on("request", (request) => /^file:.*report\.html/.test(request.url()) || incidents.push(request.url()));
    for (const event of ["pageerror", "console", "dialog"])
      page.on(event, (what) => incidents.push(`${event} ${what.text?.() ?? what}`));
  });
  afterAll(() => browser?.close());

  /** Any request beyond the file itself, any error and any alert fails the test. */
  async function open(input, { flags = [], address = "", viewport = WIDE, colorScheme = "light" } = {}) {
    incidents = [];
    onTestFinished(() => expect(incidents).toEqual([]));
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.goto(pathToFileURL(await writeReport(input, ...flags)).href + address);
    await page.locator("h1").waitFor();
  }

  const soon = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });
  const textOf = async (selector) => (await page.locator(selector).innerText()).replace(/\s+/g, " ").trim();
  const titles = () => page.locator("td.title a").allTextContents();
  const status = () => textOf("[role=status]");
  const step = () => textOf(".step");
  const link = (name, within = "main") => page.locator(within).getByRole("link", { name });
  const address = () => new URL(page.url()).hash;
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const dialogs = () => page.locator("dialog[open]").count();

  async function tabTo(name) {
    for (let presses = 0; presses < 30 && !name.test(await focused()); presses++) await page.keyboard.press("Tab");
    expect(await focused()).toMatch(name);
  }

  it("keeps a filter in the address, through Back, Forward and a reload", async () => {
    await open(WEEK);
    expect(await titles()).toEqual(["Fix the config.", "Check the config.", "Read the shelves."]);
    await page.getByRole("button", { name: "Steps" }).click();
    await page.getByLabel("Search").pressSequentially("CONFIG the");
    await page.getByLabel("Verdict").selectOption("Would be stopped");
    expect(address()).toBe("#search=CONFIG+the&verdict=stopped&sort=-steps");

    await page.goBack();
    await soon(titles).toEqual(["Fix the config.", "Check the config."]);
    await page.goBack();
    await soon(titles).toEqual(["Read the shelves.", "Fix the config.", "Check the config."]);
    expect(await page.getByLabel("Search").inputValue()).toBe("");
    await page.goForward();
    await page.goForward();
    await soon(titles).toEqual(["Fix the config."]);
    await page.reload();
    await soon(titles).toEqual(["Fix the config."]);
    expect(await page.getByLabel("Verdict").inputValue()).toBe("stopped");
    expect(await page.getByLabel("Search").inputValue()).toBe("CONFIG the");
  });

  it("keeps a run and its step in the address, and says when a link names no run", async () => {
    await open(WEEK, { address: "#run=b&step=4" });
    expect(await step()).toMatch(/Step 4: stale.*cat config.json.*No such file/);
    await page.getByRole("button", { name: "Step 7:" }).click();
    await page.reload();
    expect(await step()).toContain("Step 7");
    await link("Close").click();
    await soon(dialogs).toBe(0);
    await page.goBack();
    expect(await step()).toContain("Step 7");
    await page.goForward();
    await soon(dialogs).toBe(0);
    await page.evaluate(() => (location.hash = "run=z&project=%E0%&sort=constructor&rows=x"));
    expect(await textOf("dialog")).toContain("This report has no run “z”");
    expect(await status()).toBe("No run matches.");
  });

  it("leads from a recurring failure to its runs, by a click or a search", async () => {
    const refused = (port) => ["bash", { command: "make" }, `Error: port ${port} is closed`, true];
    const sessions = [80, 443].map((port) =>
      piSession({ id: `p${port}`, time: at(8), prompt: `Serve ${port}.` }, [...reading(3), refused(port)]),
    );
    await open(WEEK + sessions.join(""));
    await page.getByLabel("Search").fill("Error: port 80 is closed");
    await soon(titles).toEqual(["Serve 80.", "Serve 443."]);
    await page.getByLabel("Search").fill("no such FILE");
    await soon(titles).toEqual(["Fix the config.", "Check the config."]);
    await link(/port 80 is closed 2 runs, 2 times/).click();
    await soon(status).toContain("2 of 5 runs met this failure 2 times.");
    await link("Serve 443.").click();
    expect(await step()).toMatch(/Step 4.*port 443 is closed/);
  });

  it("charges a session that changes model alike in the card and in the table", async () => {
    const steps = [...reading(20), ...repeated(6, MISSING_FILE)];
    const session = piSession({ id: "a", time: at(5), model: "large" }, steps);
    await open(session.replace(/"large"(?=.*cat config)/g, '"small"'));
    expect(await textOf("[aria-label='Loops by model'] ol")).toBe("small 6 steps $3.00");
    expect(await textOf("td.title")).toContain("small (looped), large");
    await link(/^small/).click();
    await soon(() => textOf("tbody tr")).toMatch(/ 6 6 \$3.00$/);
    await page.getByLabel("Model", { exact: true }).selectOption("large");
    await soon(status).toBe("No run matches.");
    await page.getByLabel("Verdict").selectOption("All runs");
    await soon(() => textOf("tbody tr")).toMatch(/ 20$/);
  });

  it("gives every figure of the summary again in the rows that it leads to", async () => {
    await open(Object.values(inventedSessions()).slice(0, 50).join(""));
    const figures = await page.evaluate(async () => {
      const texts = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
      const found = [];
      for (const figure of document.querySelectorAll(".tiles a, .cards a")) {
        figure.click();
        await new Promise((resolve) => setTimeout(resolve));
        const steps = texts("td.loops").reduce((sum, text) => sum + (Number.parseInt(text, 10) || 0), 0);
        const [status] = texts("[role=status]");
        found.push({ text: figure.ariaLabel ?? figure.textContent, rows: texts("td.title").length, steps, status });
      }
      return found;
    });
    expect(figures.length).toBeGreaterThan(15);
    for (const { text, rows, steps, status } of figures) {
      expect(text).toMatch(new RegExp(/ steps/.test(text) ? ` ${steps} (steps|of)` : ` ${rows} (runs|of)`));
      expect(status).toContain(`${rows} of 50 runs`);
      expect(status).toContain(/\$[\d.]+/.exec(text)?.[0] ?? `${steps} steps`);
    }
  });

  it("marks runs with no time or no usage, and says what each figure leaves out", async () => {
    const tools = [..."abcdefgh"].map((name) => ({ id: name, messages: chat(loop(4, `tool_${name}`)) }));
    const folder = folderWith({ "week.jsonl": WEEK, "chats.jsonl": jsonLines(tools) });
    await open(piSession({ id: "d", time: at(7) }, reading(1)), { flags: [folder] });
    expect(await textOf("h1")).toBe("10 loops took 48 steps");
    expect(await textOf("main > header")).toContain("from 2026-01-05 to 2026-01-07, 8 of them with no time");
    expect(await status()).toMatch(/In loops: 48 steps.* \$8.00 \(leaving out 32 steps\)/);
    expect(await page.locator(".bars a").evaluateAll((bars) => bars.map((bar) => bar.ariaLabel))).toEqual([
      expect.stringMatching(/^2026-01-06: 12 steps/),
      expect.stringMatching(/^2026-01-07: 4 steps/),
    ]);
    await link("Not charted: 32 steps with no time").click();
    await soon(status).toMatch(/^8 of 12 runs. In loops: 32 steps\./);
    expect(await textOf("tbody tr:first-child")).toMatch(/no time .* no usage$/);

    await page.getByRole("button", { name: "4 other tools 16 steps" }).click();
    await soon(() => page.locator("[aria-label='Loops by tool'] a").count()).toBe(9);
  });

  it("names and links the stop of a long run, and leads back from the step that another repeats", async () => {
    await open(piSession({ id: "a", time: at(5) }, [...reading(400), ...repeated(12, MISSING_FILE)]), {
      address: "#run=a&step=1",
    });
    expect(await textOf(".stop")).toMatch(/^Would be stopped at step 410 The run went on for 2 steps/);
    await link("step 410", ".stop").click();
    await soon(step).toMatch(/^Step 410: stop proven .*It repeats step 409/);
    await link("step 409", ".step").click();
    await link("step 408", ".step").click();
    await page.goBack();
    await soon(step).toMatch(/^Step 409/);
    await link("Back to step 410").click();
    await soon(step).toMatch(/^Step 410/);
  });

  it("gives each finding's certainty, and calls a suspected stop that", async () => {
    await open(WEEK + piSession({ id: "d", time: at(8), prompt: "Look." }, repeated(12, SAME_PAGE)));
    expect(await page.locator("td .certainty").allTextContents()).toEqual(["proven", "suspected", "proven"]);
    await link("Suspected stops 1").click();
    await soon(() => textOf("td.verdict")).toBe("Suspected stop");
    await link("Look.").click();
    expect(await textOf(".stop")).toMatch(/^Suspected stop at step 10 .*judge/);
    expect(await step()).toMatch(/^Step 10: suspected stop/);
    await page.getByRole("button", { name: "Step 3: reminder" }).click();
    await soon(step).toMatch(/^Step 3: reminder suspected/);
  });

  it.each([
    ["the same", () => "Error: connection refused"],
    ["a counter", (index) => `Error: connection refused\nattempt ${index + 1}`],
    ["another detail", (index) => `Error: connection refused\nby ${"ash elm fir oak yew box".split(" ")[index]}`],
  ])("calls identical failing calls a retry, with %s in each result", async (_, output) => {
    const steps = times(6, (index) => ["bash", { command: "npm test" }, output(index), true]);
    await open(piSession({ id: "a", time: at(5) }, steps), { address: "#run=a&step=6" });
    expect(await step()).toContain("retried unchanged");
    expect(await textOf("main")).not.toContain("different calls");
  });

  it("keeps a run open after a double click or a dragged selection, and closes it by a click beside it", async () => {
    await open(WEEK);
    await link("Fix the config.").dblclick({ delay: 50 });
    await page.locator(".step").waitFor();
    const { x, y } = await page.locator(".step pre").last().boundingBox();
    await page.mouse.move(x + 200, y + 18);
    await page.mouse.down();
    await page.mouse.move(20, y + 18, { steps: 3 });
    await page.mouse.up();
    expect([await dialogs(), address()]).toEqual([1, "#run=b"]);
    await page.mouse.click(20, 300);
    await soon(dialogs).toBe(0);
  });

  it("shows the last line of a long error, and what differs in prompts with one preamble", async () => {
    const preamble = "Keep to the rules of this repository, and run its checks.\n".repeat(40);
    const error = `Traceback:\n${'  File "app.py", line 7, in load\n'.repeat(300)}KeyError: 'crates'`;
    const session = (task) =>
      piSession({ id: task, time: at(5), prompt: preamble + task }, [["bash", { command: "make" }, error, true]]);
    await open(["Add a cart.", "Add a list.", "Fix it."].map(session).join(""));
    expect(await titles()).toEqual(["… Add a cart.", "… Add a list.", "… Fix it."]);
    await link("Add a list.").click();
    expect(await step()).toMatch(/Error Traceback: File .* KeyError: 'crates'$/);
  });

  it("finds a redacted run by its number, sorts by number, and keeps the rows that were asked for", async () => {
    const input = times(127, (index) => piSession({ id: `s${index}`, time: at(5) }, reading(1))).join("");
    await open(input, { flags: ["--redact"], address: "#sort=title" });
    await page.getByRole("button", { name: "Show more" }).click();
    await page.reload();
    await soon(titles).toEqual(times(100, (index) => `Run ${index + 1}`));
    for (const title of ["Run 127", "Run 12"]) {
      await page.getByLabel("Search").fill(title);
      await soon(titles).toEqual([title]);
    }
  });

  it("takes two folders of one name for two projects", async () => {
    const session = (cwd) => piSession({ id: cwd, time: at(5), cwd, prompt: cwd }, repeated(4, MISSING_FILE));
    await open(["/code/shop/api", "/code/blog/api", "/code/web"].map(session).join(""));
    const projects = page.getByLabel("Project", { exact: true });
    expect(await projects.locator("option").allTextContents()).toEqual(["All projects", "blog/api", "shop/api", "web"]);
    await projects.selectOption("shop/api");
    await soon(titles).toEqual(["/code/shop/api"]);
  });

  it("works by keyboard alone, from the chart to a step and back", async () => {
    await open(WEEK);
    await tabTo(/^2026-01-06: 12 steps/);
    await page.keyboard.press("ArrowRight");
    await soon(() => textOf(".readout")).toMatch(/^2026-01-07: 4 steps/);
    await page.keyboard.press("Enter");
    await soon(focused).toBe("Runs");
    expect(await titles()).toEqual(["Check the config."]);
    await tabTo(/^Check the config\.$/);
    await page.keyboard.press("Enter");
    await soon(focused).toBe("Step 3: reminder");
    await page.keyboard.press("ArrowRight");
    await soon(step).toMatch(/^Step 4: stale/);
    await page.keyboard.press("Home");
    await soon(focused).toBe("Step 1: new");
    await page.keyboard.press("Escape");
    await soon(address).toBe("#verdict=loop&period=2026-01-07");
    expect(await focused()).toBe("Check the config.");
  });

  it("labels each figure on a phone, and shows the one that the runs are sorted by", async () => {
    await open(WEEK, { viewport: PHONE });
    await page.getByLabel("Sort by").selectOption("Fewest steps");
    await soon(titles).toEqual(["Check the config.", "Fix the config.", "Read the shelves."]);
    expect(await textOf("tbody tr:first-child")).toMatch(/2026-01-07 09:00 .* 4 steps 4 in loops Loop cost: \$2.00$/);
  });

  it.each([
    { viewport: PHONE, colorScheme: "dark", text: "rgb(233, 234, 236)" },
    { viewport: WIDE, colorScheme: "light", text: "rgb(28, 29, 31)" },
  ])("fits long words on a $colorScheme screen $viewport.width wide", async ({ text, ...screen }) => {
    const long = "unbroken".repeat(200);
    const session = (id) =>
      piSession({ id, time: at(5), cwd: long, model: long, prompt: long }, repeated(40, [long, { long }, long, true]));
    await open(WEEK + session(long) + session("other"), screen);
    const overflowOf = (selector) => page.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth);
    expect(await page.locator("body").evaluate((body) => getComputedStyle(body).color)).toBe(text);
    await link(/^unbroken.*2 runs/).click();
    await page.locator(".chip").waitFor();
    expect(await overflowOf("html")).toBe(0);
    await page.locator("td.title a").first().click();
    await page.locator(".step").waitFor();
    expect(await overflowOf("dialog")).toBe(0);
  });

  it("keeps markup in a transcript or an address as text", async () => {
    const markup = `"'><img src=x onerror=alert(1)><!--<script></script><script>alert(2)</script>$&\u2028`;
    const fields = { time: at(5), cwd: "/<b onclick=alert(3)>", model: markup, prompt: markup };
    const call = [markup, { [markup]: markup, other: markup }, `Error: ${markup}`, true];
    const input = [1, 2].map((copy) => piSession({ id: markup + copy, ...fields }, repeated(10, call))).join("");
    await open(input, { address: `#search=${encodeURIComponent("<img src=x")}` });
    expect(await titles()).toEqual([markup.trim(), markup.trim()]);
    await page.locator("td.title a").first().click();
    await page.reload();
    expect(await step()).toContain(`Error: ${markup.trim()}`);
    expect(await page.locator("img, b, main script").count()).toBe(0);
  });
});
