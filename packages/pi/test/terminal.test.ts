import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ANSWER, lookup, MODELS, RUNAWAY_TEXT, replies, type Script, textOf } from "@unloop/test-kit";
import { describe, expect, it } from "vitest";
import { VERSIONS } from "./pi.ts";
import { crates, meet, PROMPT, replay } from "./stories.ts";
import { HAS_TMUX, Terminal } from "./terminal.ts";

const QUESTION = "What should the agent do?";
const { own, stronger } = MODELS["openai-chat"];

describe.skipIf(!HAS_TMUX).each(VERSIONS)("$name, in a terminal", (version) => {
  async function start(script: Script) {
    const { user, server, requests } = await meet(version, script);
    user.configurePi({ quietStartup: true });
    user.configure({ stopAt: 4 });
    const terminal = new Terminal(user);
    await terminal.shows(own);
    await terminal.submit(PROMPT, () => requests.length > 0);
    return { user, server, requests, terminal };
  }

  it("rings at a stop, lets no typing choose, says why the run ended, and keeps findings on the screen", async () => {
    const { promise: isTyping, resolve: startTyping } = Promise.withResolvers<void>();
    const model: Script["model"] = (_, step) => (step < 3 ? lookup("crates") : isTyping.then(() => lookup("crates")));
    const { user, requests, terminal } = await start({ model });
    await terminal.shows("unloop: reminded");
    await terminal.shows("[unloop]");
    expect(terminal.screen().match(/\[unloop\]/g)).toHaveLength(1);
    expect(terminal.hasRung()).toBe(false);

    // In Pi's lists each j moves down, so these keys would pick "Stop, and catch this sooner".
    terminal.type("the h");
    startTyping();
    while (!terminal.screen().includes(QUESTION)) {
      terminal.type("a");
      await setTimeout(100);
    }
    terminal.type("ajj pilgrims");
    terminal.press("Enter");
    await setTimeout(300);
    expect(terminal.screen()).toContain("→ Go on, with my guidance");
    expect(terminal.hasRung()).toBe(true);
    expect(existsSync(user.historyFile)).toBe(false);

    await terminal.choose("Stop, and catch this sooner");
    await terminal.shows("unloop cancelled the run.");
    expect(terminal.screen()).not.toMatch(/Operation aborted|\/bug/);
    expect(terminal.screen(), "the draft is kept").toMatch(/the ha+jj pilgrims/);
    expect(requests).toHaveLength(4);

    terminal.press("C-u");
    await terminal.submit("/unloop", () => terminal.screen().includes("Noticed:"));
    expect(terminal.screen()).toMatch(/step 3, reminded.*step 4, stopped.*Remembered patterns.*stopAt: 4/s);
    expect(replay(user.entries(), { stopAt: 4 })).toEqual(user.findings());
  });

  it("goes on after a cut, then goes back, takes guidance, switches the model, and takes Not a loop", async () => {
    const runaway = { text: RUNAWAY_TEXT, lingerMs: 60_000 };
    const { promise: wasRead, resolve: read } = Promise.withResolvers<void>();
    const stuck = replies([runaway, ...crates(30)]);
    let stepsOfStronger = 0;
    const model: Script["model"] = async (request, index) => {
      if (index === 1) await wasRead;
      return request.model === stronger && ++stepsOfStronger > 6 ? { text: ANSWER } : stuck(request, index);
    };
    const { user, requests, terminal } = await start({ model });
    await terminal.shows("unloop cancelled a response");
    expect(terminal.screen()).not.toMatch(/Operation aborted|\/bug/);
    read();

    await terminal.choose("Go back to before the loop");
    await expect.poll(() => requests.length).toBeGreaterThan(5);
    expect(requests[5].messages.filter(({ role }) => role === "tool")).toEqual([]);

    await terminal.choose("Go on, with my guidance");
    await terminal.shows("What should it do differently?");
    const asked = requests.length;
    await terminal.submit("Ask the night shift.", () => requests.length > asked);
    expect(textOf(requests[asked].messages.at(-1))).toContain("Ask the night shift.");

    await terminal.choose("Switch to another model");
    await terminal.choose(`scripted/${stronger}`);
    await expect.poll(() => stepsOfStronger).toBe(4);

    await terminal.shows('"lookup({query: crates})": { "waiting": true }');
    await terminal.choose("Not a loop");
    await terminal.shows(ANSWER);
    expect(readFileSync(join(user.project, ".pi/unloop.json"), "utf8")).toContain("waiting");
    expect(terminal.screen()).toContain(stronger);
    expect(user.piSettings().defaultModel).toBe(own);
  });
});
