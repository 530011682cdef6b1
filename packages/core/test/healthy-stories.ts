import {
  automated,
  bash,
  COMPACTION,
  call,
  dice,
  edit,
  fileText,
  noun,
  parallel,
  pick,
  read,
  say,
  step,
  think,
  times,
  user,
} from "./story.ts";

const MONTHS = "January February March April May June July August September October November December".split(" ");
const nouns = (count) => times(count, noun);
const rows = (page) => times(8, (row) => `SKU-${page}${row} ${noun(page + row)} ${page * 7 + row} in stock`).join("\n");
const LONG_RECEIPT = `The request was accepted and has been placed in the outgoing queue.\nDelivery normally takes a few minutes. No further action is needed,\nand the recipient's preferences were respected. Thank you for using this service.`;

const heartbeat = (prompt) =>
  times(15, () => [
    prompt,
    step("inbox_count", {}, "0 unread"),
    step("disk_usage", {}, "41% used"),
    say("All is well."),
  ]);

const roll = dice(7);

/** By the case that each varies, and then by kinds of healthy run that no case shows. */
export const HEALTHY = {
  "calendar-next-month-clicks": {
    "a date picker": times(24, (month) =>
      step("tap", { target: "forward" }, `Showing ${pick(MONTHS, month)} ${2026 + Math.floor(month / 12)}`),
    ),
    scrolling: times(30, (page) => step("scroll", { direction: "down" }, rows(page))),
    "screenshots that differ": times(20, (frame) =>
      step("press", { key: "PageDown" }, [{ type: "image", data: `iVBORw0KGgo${"A".repeat(300)}${frame}` }]),
    ),
  },
  "commands-differ-only-in-digits": {
    "closing issues": times(30, (issue) => bash(`gh issue close ${400 + issue}`, `Closed issue #${400 + issue}`)),
    "long numeric ids": times(30, (order) => step("refund", { order: 88123456700 + order }, "ok")),
    "hashes as arguments": times(30, (commit) => bash(`git cherry-pick 4f2a9c1be${10 + commit}`, "")),
    "a long shared prefix": times(30, (index) =>
      bash(`${"cd /srv/app/services/billing && ".repeat(40)}touch ${noun(index)}`, ""),
    ),
  },
  "edit-then-rerun-tests": {
    "failures that shrink": times(10, (fix) => [
      edit("tax.go", `rate${fix}`, `rate${fix + 1}`),
      bash("go test", `FAIL: ${10 - fix} tests failed`, true),
    ]),
    "a linter that stays quiet": times(20, (fix) => [
      edit(`${noun(fix)}.rs`, "unwrap()", "?"),
      bash("cargo clippy", "Finished dev profile in 0.41s"),
    ]),
    "a plateau of four tries": times(4, (fix) => [
      edit("tax.go", `rate${fix}`, `rate${fix + 1}`),
      bash("go test", "FAIL: TestRounding", true),
    ]),
    "edits through the shell": times(20, (fix) => [
      bash(`perl -pi -e 's/v1/v2/' ${noun(fix)}.c`, ""),
      bash("make check", "All 40 checks passed."),
    ]),
  },
  "markdown-table-and-dividers": {
    "a wide table": [
      say(
        `| Part | EU | US | Asia |\n|---|---|---|---|\n${times(200, (row) => `| ${noun(row)} ${row} | yes | yes | no |`).join("\n")}`,
      ),
    ],
    "sections with rules": [
      say(times(60, (part) => `## Part ${part}\n\nStatus: unchanged.\n\n${"-".repeat(60)}\n`).join("\n")),
    ],
    "a checklist": [
      say(times(120, (host) => `- Host web-${host} was patched and restarted without any problems.`).join("\n")),
    ],
    "a template filled in": [
      say(times(120, (host) => `The server number ${host} was patched and restarted without any problems.`).join(" ")),
    ],
  },
  "membership-checks-all-empty": {
    "grep with no match": times(25, (index) => bash(`grep -rl ${noun(index)} vendor/`, "", true)),
    "counts of zero": times(25, (index) => bash(`grep -c TODO ${noun(index)}.c`, "0", true)),
    "no rows": times(25, (index) => step("find_customer", { name: noun(index) }, "No results found.")),
    "an empty list": times(25, (index) => step("advisories", { package: noun(index) }, [])),
    "404 for each listed name": [
      user(`Which of these are free? ${nouns(25)}`),
      ...times(25, (index) => step("whois", { domain: noun(index) }, "Error: 404 Not Found", true)),
    ],
    "missing files that are named": [
      user(`Which exist? ${nouns(20)}`),
      ...times(20, (index) =>
        bash(`ls /opt/${noun(index)}`, `ls: cannot access '/opt/${noun(index)}': No such file or directory`, true),
      ),
    ],
  },
  "page-through-file-small-windows": {
    "sed ranges": times(40, (page) => bash(`sed -n ${page * 8 + 1},${page * 8 + 8}p stock.csv`, rows(page))),
    "a cursor": times(40, (page) =>
      step("list_orders", { cursor: `c_${page}` }, { items: rows(page), next: `c_${page + 1}` }),
    ),
    "draining a queue": times(30, (job) =>
      step("queue_pop", {}, { id: `9b2e4c1a-77d0-4f3e-a1b2-0000000000${10 + job}`, kind: "resize" }),
    ),
  },
  "parallel-batch-fails-once": {
    "a wrong argument name": [
      parallel(times(20, (index) => call("fetch", { link: noun(index) }, "Invalid input: url is required", true))),
      parallel(times(20, (index) => call("fetch", { url: noun(index) }, fileText(noun(index))))),
    ],
  },
  "poll-job-progress-digits": {
    "a percentage": times(50, (done) => step("export_status", { job: 7 }, { state: "running", percent: 2 * done })),
    "a growing log": times(40, (done) =>
      bash("cat train.log", times(done + 1, (epoch) => `epoch ${epoch} loss 0.${900 - epoch}`).join("\n")),
    ),
    bytes: times(40, (done) => bash("stat -c %s dump.sql", String(1_000_000 + done * 52_311))),
    "a countdown in seconds": times(20, (done) =>
      step("eta", {}, `Transfer in progress, ${400 - 20 * done}s remaining`),
    ),
  },
  "poll-with-sleep-unchanged-status": {
    "a wait tool between checks": times(15, () => [
      step("wait", { seconds: 60 }, "Done."),
      step("deploy_state", {}, "rolling out"),
    ]),
    "sleep and check as two commands": times(15, () => [
      bash("sleep 45", ""),
      bash("tail -n 1 build.log", "Linking the kernel"),
    ]),
    "a process that says it is running": times(30, () =>
      step("process", { action: "poll", id: "calm-otter" }, "(no new output)\n\nProcess still running."),
    ),
    "a status in JSON": times(30, () => step("get_run", { id: 3 }, { id: 3, status: "in_progress" })),
    "a call that blocks": times(30, () => ({ ...step("read_output", { shell: 1 }, ""), durationMs: 60_000 })),
    "a wait for an agent that times out": times(20, () =>
      step("wait_agent", { id: "a1", timeout_ms: 30000 }, { status: {}, timed_out: true }),
    ),
    "a service that is starting": times(12, () =>
      bash(
        "sleep 10; curl -s localhost:8080/health",
        "curl: (7) Failed to connect to localhost port 8080: Connection refused",
        true,
      ),
    ),
    "longer and longer sleeps": times(15, (round) => bash(`sleep ${10 * round + 10}; tail train.log`, rows(1))),
    "two checks after each sleep": times(12, () => [
      bash("sleep 120", ""),
      bash("pgrep train", "412"),
      bash("tail log", "epoch 1"),
    ]),
    "a bare state": times(30, () => step("job_state", { id: 3 }, "build 42: RUNNING")),
    "in Chinese": times(30, () => step("查询任务", { 编号: 3 }, "任务仍在运行中")),
  },
  "read-only-code-exploration": {
    "files with a shared header": times(60, (index) =>
      read(`lib/${index}.js`, `${"// Licensed under the MIT licence.\n".repeat(10)}${fileText(index)}`),
    ),
    "returning to an index now and then": times(10, (part) => [
      read("INDEX.md"),
      ...times(4, (file) => read(`${part}/${file}.md`)),
    ]),
  },
  "reasoning-only-turns-advance": {
    "a derivation": times(12, (term) =>
      think(`Term ${term} contributes ${term * term * 17}, so the ${noun(term)} bound follows.`),
    ),
    "a think tool": times(20, (index) => [
      step("think", { thought: `Next I should check the ${noun(index)}.` }, "OK."),
      read(noun(index)),
    ]),
  },
  "repetitive-code-block": {
    getters: [
      say(
        `\`\`\`java\n${times(150, (field) => `  public String get${field}() {\n    checkOpen();\n    return values.get(${field});\n  }\n`).join("\n")}\`\`\``,
      ),
    ],
    "code with no fence": [
      say(times(150, (field) => `if (!input.field${field}) {\n  throw new Error("missing");\n}`).join("\n")),
    ],
    "JSON records": [
      say(
        JSON.stringify(
          times(200, (id) => ({ id, active: true, role: "member", tags: [] })),
          null,
          2,
        ),
      ),
    ],
  },
  "requested-uniform-data": {
    "a grid of zeros": [user("Give me an empty 60 by 60 grid."), say(`${"0 ".repeat(60)}\n`.repeat(60))],
    "a line many times": [user('Write "I will test my code." 200 times.'), say("I will test my code. ".repeat(200))],
    "a test run many times": [
      user("Run the test 20 times to see if it is flaky."),
      ...times(20, () => bash("npm test", "4 passed")),
    ],
    "random bits": [say(times(6000, () => roll(2)).join(""))],
  },
  "reread-after-compaction": {
    "with work in between": times(8, (part) => [
      read("SPEC.md"),
      read("STYLE.md"),
      read("api.ts"),
      step("save", { path: `${noun(part)}.ts`, content: fileText(part) }, "Saved."),
      COMPACTION,
    ]),
    "a long reread": [
      ...times(15, (file) => read(`${file}.md`)),
      COMPACTION,
      ...times(15, (file) => read(`${file}.md`)),
    ],
  },
  "same-call-after-new-user-message": {
    "asked again and again": times(15, () => [
      user("And now?"),
      step("printer_state", {}, "offline"),
      say("Still offline."),
    ]),
  },
  "same-extractor-on-new-pages": {
    "a silent click": times(25, (page) => [
      step("click", { selector: ".more" }, "Clicked."),
      step("get_text", { selector: "table" }, rows(page)),
    ]),
    "three constant calls": times(25, (page) => [
      step("press", { key: "n" }, null),
      step("settle", {}, "ok"),
      step("dump", {}, rows(page)),
    ]),
  },
  "scheduled-heartbeat-same-checks": {
    "as a person's messages": heartbeat(user("Hourly check.")),
    "as automated messages": heartbeat(automated("Hourly check.")),
  },
  "batch work": {
    "one-line acknowledgements": times(60, (index) => step("archive", { thread: `t${index}` }, "Archived.")),
    "new files": times(40, (index) =>
      step("write", { path: `${index}/index.ts`, content: "export {};" }, "File written."),
    ),
    "a long receipt for targets listed earlier": [
      bash("cat guests.txt", nouns(25).join("\n")),
      ...times(25, (index) => step("invite", { to: noun(index) }, LONG_RECEIPT)),
    ],
    "a long receipt for targets in the prompt": [
      user(`Invite ${nouns(25).join(", ")}.`),
      ...times(25, (index) => step("invite", { to: noun(index) }, LONG_RECEIPT)),
    ],
    "a check after each item": times(25, (index) => [
      bash(`git add ${noun(index)}.ts`, ""),
      bash("git diff --check", ""),
    ]),
    "a routine on new targets": times(20, (index) => [
      read(`${noun(index)}.py`),
      edit(`${noun(index)}.py`, "print x", "print(x)"),
      bash("ruff check", "All checks passed!"),
    ]),
  },
  edits: {
    "one deliberate revert": [
      edit("a.ts", "x", "y"),
      bash("npm test", "1 failed", true),
      edit("a.ts", "y", "x"),
      bash("npm test", "ok"),
    ],
    "successive edits to one place": times(20, (size) => edit("a.css", `${size}px`, `${size + 1}px`)),
  },
  reasoning: {
    "ordinary second thoughts": [
      think(
        times(
          40,
          (index) => `Wait, the ${noun(index)} has ${index + 3} parts. Actually, that gives ${index * 31} in all.`,
        ).join(" "),
      ),
    ],
    "one apology": [
      say("Sorry, my mistake. I apologize for the confusion. The right port is 8443, as the proxy's settings show."),
    ],
  },
};
