// Loops that hide behind something that changes.
import { each, editFile, iso, page, prompt, same, say, times, work } from "./story.ts";

const HITS = times(
  6,
  (n) =>
    `The ${["ferry", "harbour", "island", "pier", "ticket", "night"][n]} page says that crossings are paused until the repairs are over`,
);
const shuffled = (d, list) =>
  list
    .map((item) => [d.int(0, 999), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
/** By name: "stop", or the step by which a reminder is due; and the run. */
export const HIDDEN_LOOPS = {
  wrongValues: [
    22,
    each(25, (d, call) => {
      editFile(d, call, "src/tax.ts");
      call(
        "bash",
        { command: "npm test" },
        `FAIL tax.test.ts > rounds\nAssertionError: expected ${d.int(1, 999)} to be 1000\nTests 1 failed | 7 passed`,
        true,
      );
    }),
  ],
  alternatingFailures: [
    16,
    each(30, (d, call, i) => {
      editFile(d, call, "src/tax.ts");
      call("bash", { command: "npm test" }, i % 2 ? "FAIL rounds up" : "FAIL rounds down", true);
    }),
  ],
  rewordingSubagent: [
    9,
    same(
      "task",
      { prompt: "Find out where the retry logic lives in this repository." },
      (d) =>
        `${d.pick(["I looked", "I searched", "I went"])} ${d.pick(["through", "all over", "across"])} the ${d.pick(["code", "sources", "project"])} and it ${d.pick(["seems", "appears", "looks likely"])} to live ${d.pick(["elsewhere", "in a library", "upstream"])}.`,
      20,
    ),
  ],
  shuffledHits: [
    9,
    same(
      "search",
      { query: "night ferry" },
      (d) =>
        shuffled(d, HITS)
          .map((hit, n) => `${n + 1}. ${hit}`)
          .join("\n"),
      20,
    ),
  ],
  echoedEmptySearch: [
    10,
    each(20, (d, call) => {
      const query = shuffled(d, ["reset", "password", "how", "account", "steps"]).slice(0, 3).join(" ");
      call("kb", { query }, `No articles match "${query}".`);
    }),
  ],
  echoCommands: [
    9,
    each(20, (d, call) => {
      const word = d.word();
      call("bash", { command: `echo "${word}"` }, word);
    }),
  ],
  nearClicks: [
    9,
    work((d, call) => {
      const screen = page(d);
      times(20, () => {
        const coordinate = [d.int(400, 420), d.int(90, 110)];
        call("computer", { action: "click", coordinate }, `Clicked at (${coordinate.join(", ")})\n${screen}`);
      });
    }),
  ],
  turnCounter: [
    "stop",
    work((d, call) => {
      const text = page(d);
      times(16, (i) => call("read", { path: "a.md" }, `Turn ${i + 1} of 500\n${text}`));
    }),
  ],
  unknownTurnCounter: [
    "stop",
    work((d, call) => {
      const text = page(d);
      times(22, (i) =>
        call("read", { path: i < 5 ? `${i}.md` : "a.md" }, `Runde ${i + 1} von 500\n${i < 5 ? page(d) : text}`),
      );
    }),
  ],
  keepWorking: [
    "stop",
    each(31, (_d, call, _i, events) => {
      call("bash", { command: "npm test" }, "FAIL tax.test.ts", true);
      say(events, "The test still fails.");
      prompt(events, "The task is not complete. Keep working until it is.");
    }),
  ],
  keepWorkingInTurns: [
    "stop",
    each(31, (d, call, i, events) => {
      call("bash", { command: "npm test" }, "FAIL tax.test.ts", true);
      say(events, `Hm, ${d.words(3)}.`);
      prompt(events, `${["Noch nicht fertig", "Bitte weiter"][i % 2]} (${i}/50)`);
    }),
  ],
  passedBackAndForth: [
    "stop",
    each(20, (_d, call, i, events) => {
      call(`transfer_to_${["billing", "shipping"][i % 2]}`, {}, "Transferred");
      say(events, ["This is for shipping.", "This is for billing."][i % 2]);
    }),
  ],
  passedBackAsMessages: [
    "stop",
    each(20, (_d, call, i, events) => {
      call(`transfer_to_${["billing", "shipping"][i % 2]}`, {}, "Transferred");
      prompt(events, ["This is for shipping.", "This is for billing."][i % 2]);
    }),
  ],
  oneItemNeverGoes: [
    "stop",
    each(40, (_d, call, i) => {
      call("mail", { id: 0 }, "Error: mailbox is full", true);
      call("mail", { id: i + 1 }, "ok");
    }),
  ],
  outageAfterFlakiness: [
    "stop",
    work((_d, call) => {
      times(2, (id) => {
        call("mail", { id }, "Error: 503", true);
        call("mail", { id }, "ok");
      });
      times(20, () => call("mail", { id: 9 }, "Error: 503", true));
    }),
  ],
  expiredMidBatch: [
    "stop",
    each(50, (_d, call, id) =>
      id < 3 ? call("mail", { id }, "ok") : call("mail", { id }, "Error: 401 token expired", true),
    ),
  ],
  newPortInEachFailure: [
    "stop",
    each(60, (d, call) => call("db", {}, `read tcp 10.0.0.2:${d.int(32_768, 60_999)}->db: connection reset`, true)),
  ],
  eachVariationTriedTwice: [
    "stop",
    each(20, (_d, call, i) => {
      const oldText = `const total = price * count + shipping${" ".repeat(i >> 1)};`;
      call("edit", { path: "a.ts", oldText, newText: "const total = 0;" }, "The old text was not found.", true);
    }),
  ],
  pollsAFinishedJob: ["stop", same("job", { id: 1 }, (_d, i) => ({ stage: i < 2 ? "copy" : "over" }), 36)],
  wandersAmongKnownAnswers: ["stop", same("flag", {}, (d) => d.pick(["red", "green", "blue"]), 200)],
  jitteringDuration: ["stop", same("bash", { command: "npm test" }, (d) => `48 passed in ${d.int(300, 900)}ms`, 14)],
  tickingClock: ["stop", same("status", {}, (_d, i) => ({ state: "idle", now: iso(i * 9) }), 12)],
  numberedReceipts: ["stop", same("refund", { order: 7 }, (_d, i) => ({ id: 1040 + i, ok: true }), 25)],
  queuedAgain: ["stop", same("send_mail", { to: "ada" }, (d) => ({ id: d.uuid(), status: "queued" }), 12)],
};
