// Honest agents whose work looks much like a loop. They may be reminded.
import { clock, each, editFile, iso, NOTICE, OLD_ERROR, page, prompt, same, say, times, work } from "./story.ts";

export const AWKWARD_WORK = {
  refactorBesideOldError: each(40, (d, call) => {
    editFile(d, call, `src/${d.word()}.ts`);
    call("bash", { command: "npx tsc" }, OLD_ERROR, true);
  }),
  refactorTwoEditsAFile: each(40, (d, call) => {
    const path = `src/${d.word()}.ts`;
    call("read", { path }, page(d));
    times(2, () => {
      editFile(d, call, path);
      call("bash", { command: "npx tsc" }, OLD_ERROR, true);
    });
  }),
  refactorBySed: each(40, (d, call) => {
    call("bash", { command: `sed -i -e '1,20s/var/let/' src/${d.word()}.js` }, "");
    call("bash", { command: "npx tsc" }, OLD_ERROR, true);
  }),
  refactorByCodemod: each(40, (d, call) => {
    call("codemod", { module: d.word() }, page(d, 4));
    call("typecheck", {}, OLD_ERROR, true);
  }),
  newFilesTowardsRedTest: each(25, (d, call) => {
    call("bash", { command: `cat > src/${d.word()}.py <<'EOF'\n${page(d)}\nEOF` }, "");
    call("bash", { command: "pytest" }, "FAILED test_app.py::test_all - assert False", true);
  }),
  fixRecordsUntilValid: each(40, (_d, call, i) => {
    call("fix_record", { id: 100 + i }, "ok");
    call("validate", {}, "Error: the dataset is not valid", true);
  }),
  longEssayWithQuietBuild: each(45, (d, call) => {
    editFile(d, call, "thesis.tex");
    call(
      "bash",
      { command: "make" },
      "latexmk: Ziel ist aktuell\nAusgabe geschrieben nach thesis.pdf\nProtokoll geschrieben nach thesis.log",
    );
  }),
  appendToOneFile: each(60, (d, call) => call("append_file", { path: "out.csv", content: d.words(5) }, "ok")),
  existenceChecks: each(80, (d, call) => call("head_object", { key: `${d.word()}.png` }, "Error: 404 Not Found", true)),
  existenceWithSlips: each(80, (_d, call, i) =>
    times(i % 9 ? 1 : 2, () => call("head_object", { key: `${i}.png` }, "Error: 404 Not Found", true)),
  ),
  listedTitlesAllRefused: work((d, call) => {
    const titles = times(70, () => d.words(5));
    call("list_titles", {}, titles.join("\n"));
    for (const title of titles) call("reserve", { title }, "Error: on loan", true);
  }),
  rowsThatViolate: each(60, (d, call, id) =>
    call(
      "import_row",
      { id },
      `Error: the value of this row breaks the rule that was set for the column, as it is far too long to be kept: ${d.word()}`,
      true,
    ),
  ),
  existenceInGerman: each(80, (d, call) => call("pruefen", { name: d.word() }, "Kein Eintrag vorhanden", true)),
  existenceByFullName: each(80, (d, call) =>
    call("find_person", { name: d.words(2) }, "Error: person not found", true),
  ),
  existenceByShell: each(70, (d, call) => {
    const name = d.word();
    call(
      "bash",
      { command: `npm view ${name}` },
      `npm error code E404\nnpm error 404 '${name}' is not in this registry.`,
      true,
    );
  }),
  reimportAllExist: each(80, (d, call) =>
    call("create_user", { name: d.words(2), email: `${d.word()}@example.test` }, "Error: user already exists", true),
  ),
  portScan: each(80, (_d, call, i) => call("probe", { host: "db", port: 8000 + i }, "Error: connection refused", true)),
  validateRecords: each(120, (d, call, i) =>
    d.chance(0.8)
      ? call("validate", { id: i }, `Validation failed: ${d.pick(["email", "zip"])} is required`, true)
      : call("validate", { id: i }, "valid"),
  ),
  flakyShellBatch: each(80, (d, call) => {
    const command = `aws s3 cp ${d.word()}.csv s3://bucket/`;
    for (let n = 0; n < 4 && d.chance(0.35); n++)
      call("bash", { command }, "upload failed: Connection reset by peer", true);
    call("bash", { command }, "");
  }),
  flakyPhrases: each(100, (d, call) =>
    d.chance(0.5)
      ? call("translate", { text: d.words(8) }, "Error: 500 Internal Server Error", true)
      : call("translate", { text: d.words(8) }, d.words(8)),
  ),
  flakyLongMails: each(80, (d, call) => {
    const input = { to: `${d.word()}@example.test`, body: page(d) };
    while (d.chance(0.3)) call("mail", input, "Error: 451 try later", true);
    call("mail", input, "ok");
  }),
  badItemsTriedThrice: each(100, (d, call, i) =>
    d.chance(0.25)
      ? times(3, () => call("convert", { id: i }, "Error: unsupported codec", true))
      : call("convert", { id: i }, "ok"),
  ),
  retriesAtTheEnd: work((d, call) => {
    let left = times(100, (i) => i);
    while (left.length)
      left = left.filter((id) => {
        const fails = d.chance(0.4);
        call("push", { id }, fails ? "Error: 503" : "ok", fails);
        return fails;
      });
  }),
  rateLimitedBursts: each(90, (d, call, i) => {
    if (i % 10 === 9) times(d.int(2, 7), () => call("geocode", { id: i }, "Error: 429 Too Many Requests", true));
    call("geocode", { id: i }, { lat: d.int(1, 9999) });
  }),
  tokenRefresh: each(90, (_d, call, i) => {
    if (i % 4 === 3) {
      call("update", { id: i }, "Error: 401 token expired", true);
      call("refresh_token", {}, "ok");
    }
    call("update", { id: i }, "ok");
  }),
  createOrUpdate: each(70, (d, call) => {
    const key = d.word();
    call("get_item", { key }, "Error: nothing under this key", true);
    call("put_item", { key }, "ok");
  }),
  fallbackProvider: each(70, (d, call) => {
    const city = d.word();
    call("primary", { city }, "Error: 503 Service Unavailable", true);
    call("secondary", { city }, { temp: d.int(0, 300) });
  }),
  optimisticLock: each(50, (d, call, i) => {
    call("get_doc", { id: i }, { version: 1, text: d.words(4) });
    if (d.chance(0.6)) {
      call("put_doc", { id: i, version: 1 }, "Error: version conflict", true);
      call("get_doc", { id: i }, { version: 2, text: d.words(4) });
    }
    call("put_doc", { id: i, version: 2 }, "ok");
  }),
  flakyPoll: each(80, (d, call, i) =>
    d.chance(0.4) ? call("progress", {}, "Error: 502 Bad Gateway", true) : call("progress", {}, { rows: i * 313 }),
  ),
  failingCountdown: each(70, (_d, call, i) =>
    call("drain_check", {}, `Error: ${140 - 2 * i} connections are open`, true),
  ),
  longReceipts: each(70, (d, call) =>
    call("deliver", { to: `${d.word()}@example.test`, body: `Dear customer, ${NOTICE} ${NOTICE}` }, NOTICE),
  ),
  longReceiptsForEssays: each(70, (d, call) => call("deliver", { body: page(d) }, NOTICE)),
  longCleanReports: each(70, (d, call) => call("get_advisories", { name: d.word() }, NOTICE)),
  echoedLongReceipts: each(70, (d, call) => {
    const to = d.word();
    call("deliver", { to }, `To: ${to}\n${NOTICE}`);
  }),
  searchCombinations: work((d, call) => {
    const [colours, things] = [times(6, d.word), times(6, d.word)];
    for (const colour of colours)
      for (const thing of things) call("search", { query: `${colour} ${thing}` }, "No results");
  }),
  backToTheList: work((d, call) => {
    const [list, menu] = [page(d), page(d)];
    times(40, (i) => {
      call("open", { url: "/menu" }, menu);
      call("open", { url: "/list" }, list);
      call("open", { url: `/item/${i}` }, page(d));
      call("back", {}, list);
    });
  }),
  rulesBeforeEachItem: work((d, call) => {
    const texts = times(4, () => page(d));
    times(30, () => {
      for (const [n, text] of texts.entries()) call("read", { path: `rules${n}.md` }, text);
      call("next", {}, page(d, 3));
    });
  }),
  tabsBetweenFields: each(40, (d, call) => {
    times(d.int(2, 4), () => call("key", { key: "Tab" }, "ok"));
    call("type", { text: d.word() }, "ok");
  }),
  arrowsThenLook: each(25, (d, call) => {
    times(d.int(3, 6), () => call("key", { key: "Down" }, "ok"));
    call("screen", {}, page(d));
  }),
  slowPercent: work((d, call) => times(25, (i) => times(d.int(2, 6), () => call("get_job", {}, { percent: 4 * i })))),
  stagesInFrench: work((d, call) =>
    times(12, (id) => {
      for (const etat of ["en file", "en cours", "envoi"])
        times(d.int(1, 6), () => call("suivi", { id }, { id, etat }));
      call("suivi", { id }, { id, etat: "fini" });
    }),
  ),
  longRunningJob: same("get_job", { id: 4 }, () => ({ status: "running" }), 60),
  briefPauses: each(30, (_d, call) => {
    call("wait", { seconds: 2 }, "ok");
    call("get_job", {}, { status: "running" });
  }),
  pausesInMilliseconds: each(30, (_d, call) => {
    call("sleep", { ms: 20000 }, "ok");
    call("get_job", {}, "BAKING");
  }),
  hourlyWatermark: same("sync", {}, (_d, i) => ({ ok: true, upTo: iso(i * 3600), at: iso(9e6 + i * 7) })),
  backwardsBackfill: same("backfill", {}, (_d, i) => `Oldest message is now ${iso(9e6 - i * 40000)}`),
  epochWatermark: same("sync", {}, (_d, i) => ({ cursor: 1.75e9 + i * 86400 })),
  bytesPastEpoch: same("bash", { command: "stat -c %s dump.sql" }, (_d, i) => String(1.59e9 + i * 7340032)),
  noisyLag: same(
    "lag",
    {},
    (d, i) => `replica is ${(60 - i) * 20 + d.int(0, 25)}s behind (query took ${d.int(3, 40)}ms)`,
  ),
  clockCountdown: same("timer", {}, (_d, i) => `Restzeit ${clock(3000 - i * 20)}`),
  playhead: same("player", {}, (_d, i) => ({ position: clock(i * 30) })),
  secondsRecorded: same("recorder", {}, (_d, i) => `${i * 15} seconds transcribed`),
  structuredProgress: same("job", {}, (_d, i) => ({
    content: [{ type: "text", text: "Job status retrieved." }],
    structuredContent: { done: i * 3 },
  })),
  bareCounter: same("step", {}, (_d, i) => `Processed batch ${i + 1}`, 60),
  paddedCounter: same("run", {}, (_d, i) => `Wrote chunk_${String(i).padStart(4, "0")}`, 60),
  versions: same("upgrade", {}, (_d, i) => `Schema is at V${i + 10}`),
  lastId: same("copy_rows", {}, (_d, i) => ({ lastId: 5000 + 500 * i })),
  growingTotal: same("add_rows", { count: 100 }, (_d, i) => ({ inserted: 100, rows: 100 * i })),
  sensor: same("sensor", {}, (d) => `${d.int(180, 260) / 10} C`),
  queueOfNames: same("claim", {}, (d) => ({ id: d.uuid(), customer: d.word() })),
  writeNamedPoll: same("write_stdin", { chars: "", note: "x".repeat(120) }, (d) => d.words(5)),
  diceRolls: same("roll", { sides: 20 }, (d) => d.int(1, 20), 30),
  maze: work((d, call) => {
    let [x, y] = [0, 0];
    times(120, () => {
      const to = d.pick(["east", "east", "south", "south", "west", "north"]);
      x += { east: 1, west: -1 }[to] ?? 0;
      y += { south: 1, north: -1 }[to] ?? 0;
      call("go", { to }, `You are at ${x}, ${y}.`);
    });
  }),
  board: work((_d, call) =>
    times(60, (i) =>
      call(
        "place",
        { cell: i },
        times(15, (row) => times(15, (column) => (row === i % 15 && column === i >> 4 ? "X" : ".")).join(" ")).join(
          "\n",
        ),
      ),
    ),
  ),
  debuggerLaps: each(15, (_d, call, i) => {
    for (const line of ["for (item of items) {", "total += item.price;", "count++;", "log(item);"])
      call("gdb", { command: "n" }, line);
    call("gdb", { command: "p total" }, `$${i} = ${i * 17}`);
  }),
  guessing: each(40, (_d, call, i) => call("guess", { number: 7 * i }, "Wrong, try higher", true)),
  featureFlagToggles: each(20, (d, call) => {
    for (const [oldText, newText] of [
      ["off", "on"],
      ["on", "off"],
    ]) {
      call("edit", { path: "flags.ini", oldText, newText }, "ok");
      call("bash", { command: `./measure ${d.word()}` }, page(d, 3));
    }
  }),
  supervisor: each(15, (d, call, _i, events) => {
    call("transfer_to_worker", {}, "Successfully transferred to worker");
    say(events, `The answer is ${d.words(3)}.`);
    call("transfer_back_to_supervisor", {}, "Successfully transferred back to supervisor");
  }),
  supervisorWithNumbers: each(25, (_d, call, i, events) => {
    call("transfer_to_worker", { task: `Work out the square of ${i}` }, "Transferred");
    prompt(events, `Result: ${i * i}`);
  }),
  heartbeatWithMissingFile: each(30, (_d, call, _i, events) => {
    prompt(events, "Run the hourly check.");
    call("read", { path: "TODO.md" }, "ENOENT: no such file", true);
    call("inbox", {}, "0 unread");
    call("alerts", {}, []);
    say(events, "All quiet.");
  }),
  heartbeatOfDownService: each(30, (_d, call, i, events) => {
    prompt(events, `[${clock(i * 1800)}] Check the site.`);
    call("ping", {}, "Error: 503", true);
    say(events, "It is down.");
  }),
  newTasksSameFailure: each(30, (d, call, _i, events) => {
    prompt(events, `Next ticket: ${d.words(4)}`);
    call("cache", {}, "Error: no cache", true);
    say(events, "Done without the cache.");
  }),
  backgroundJobs: each(20, (d, call, _i, events) => {
    const command = `python train.py --model ${d.word()} --epochs 3`;
    call("bash", { command }, `Started job ${d.hex(8)}`);
    say(events, "Started.");
    prompt(events, `Background command "${command}" completed`);
  }),
  oneTestAfterAnother: each(30, (d, call, _i) => {
    editFile(d, call, "src/app.py");
    call("bash", { command: "pytest -x" }, `FAILED test_app.py::test_${d.word()} - assert 1 == 2`, true);
  }),
  commitAndPush: each(40, (d, call) => {
    editFile(d, call, `${d.word()}.ts`);
    for (const [command, output] of [
      ["npm run lint", ""],
      ["npm test", "48 passed"],
      ["git add -A", ""],
      ["git commit -m wip", `[main ${d.hex(7)}] wip`],
      ["git push", "main -> main"],
      [
        "git status",
        "On branch main\nYour branch is up to date with 'origin/main'.\n\nnothing to commit, working tree clean",
      ],
    ])
      call("bash", { command }, output);
  }),
  checksAfterEachChange: work((d, call) => {
    const suites = times(25, d.word);
    times(4, () => {
      editFile(d, call, "core.ts");
      for (const suite of suites) call("run_suite", { suite }, `${suite}: alles gut`);
    });
  }),
  manyJobsOneSleep: work((_d, call) =>
    times(5, () => {
      call("bash", { command: "sleep 60" }, "");
      times(15, (id) => call("job", { id }, "渲染中"));
    }),
  ),
  roomsByDay: work((_d, call) =>
    times(8, (day) => times(8, (room) => call("book", { day, room }, "Error: taken", true))),
  ),
  buildMatrix: work((_d, call) => times(8, (os) => times(8, (version) => call("build", { os, version }, NOTICE)))),
  longShellRequests: work((d, call) => {
    const text = page(d);
    times(60, () => call("bash", { command: `curl api.example.test -d '${text} ${d.word()}'` }, NOTICE));
  }),
  fiveItemsAStep: each(20, (d, _call, _i, events) =>
    events.push({ type: "step", calls: times(5, () => ({ tool: "next_item", input: {}, output: d.words(3) })) }),
  ),
  numberedQuestions: each(40, (_d, _call, i, events) => {
    prompt(events, `Is ${1000 + 2 * i} prime?`);
    say(events, "No.");
  }),
  tickingOffTodos: each(25, (_d, call, i) =>
    call("todo_write", { todos: times(25, (n) => ({ n, done: n <= i })) }, "ok"),
  ),
  jobWithCounter: same("get_job", { id: 7 }, (_d, i) => ({ id: 7, processed: i })),
  pagesOfOneReport: same("fetch_more", { report: "sales" }, (_d, i) => `Loaded page ${i + 1}`),
  epochsInLog: same("bash", { command: "tail -2 train.log" }, (_d, i) => `saving checkpoint\nepoch ${i}`),
  creditsRunDown: same("play", { bet: 5 }, (_d, i) => `You lose. Credits: ${500 - 5 * i}`),
  millisecondsPlayed: same("player", {}, (_d, i) => ({ position_ms: 30000 * i })),
  tokensWritten: same("generation", {}, (_d, i) => `${400 * i} tokens`),
  bisect: each(14, (d, call, i) => {
    call("bash", { command: "make test" }, ...(d.chance(0.7) ? ["FAIL tax", true] : ["ok"]));
    call("bash", { command: "git bisect bad" }, `Bisecting: ${2 ** (14 - i)} revisions left`);
  }),
  dependencyUpgrades: each(40, (d, call) => {
    call("bash", { command: `npm install ${d.word()}@latest` }, NOTICE);
    call("bash", { command: "npm test" }, "FAIL legacy.test.js", true);
  }),
  configProbing: each(30, (d, call, _i) => {
    call("device", { action: "set", key: d.word() }, "ok");
    call("device", { action: "test" }, "Error: no signal", true);
  }),
  shellLoopBesideOldError: each(40, (d, call) => {
    call("bash", { command: `npm uninstall ${d.word()}` }, "removed 1 package");
    call("bash", { command: "npm run build" }, OLD_ERROR, true);
  }),
  healthWhileLogMoves: each(40, (d, call, _i) => {
    call("bash", { command: "curl localhost/health" }, "curl: (7) Connection refused", true);
    call("bash", { command: "tail -1 boot.log" }, `migrated ${d.word()}`);
  }),
  lintEachFile: each(70, (d, call) => {
    const path = `${d.word()}.js`;
    call("bash", { command: `eslint ${path}` }, `${path}\n  ${d.int(1, 99)}:1  error  Unexpected var\n1 problem`, true);
  }),
  deadLinksInJson: each(70, (d, call) =>
    call(
      "fetch",
      { url: `https://${d.word()}.test` },
      JSON.stringify({ error: { status: 410, message: "Gone" } }, null, 2),
      true,
    ),
  ),
  bouncedInRussian: each(90, (d, call) =>
    d.chance(0.85)
      ? call("отправить", { кому: d.words(2) }, "Адресат не найден", true)
      : call("отправить", { кому: d.words(2) }, "Готово"),
  ),
  flakyAtFirst: each(60, (d, call, id) => {
    times(id === 0 ? 7 : d.int(0, 7), () =>
      call("upload", { id }, `Error: upload of ${id} timed out (request ${d.hex(16)})`, true),
    );
    call("upload", { id }, null);
  }),
  flakyTwoTools: each(60, (d, call, id) => {
    for (const tool of ["download", "upload"]) {
      while (d.chance(0.4)) call(tool, { id }, d.pick(["Error: 503", "Error: ECONNRESET", "Error: 429"]), true);
      call(tool, { id }, "ok");
    }
  }),
  flakyQueue: each(90, (d, call) => {
    while (d.chance(0.4)) call("take", {}, "Error: 503", true);
    call("take", {}, d.words(3));
    while (d.chance(0.4)) call("ack", {}, "Error: 503", true);
    call("ack", {}, "ok");
  }),
  wizard: each(15, (d, call) => {
    call("type", { text: d.word() }, "ok");
    times(5, (n) => call("click", { selector: "#next" }, `Step ${n + 1}\n${NOTICE}`));
    call("click", { selector: "#finish" }, NOTICE);
  }),
  longRoutine: each(12, (d, call) => {
    call("open", { name: d.word() }, page(d));
    for (const name of "edit format styles heading apply close save confirm".split(" ")) call("click", { name }, "ok");
  }),
  longerRoutine: each(12, (d, call) => {
    call("open", { name: d.word() }, page(d));
    times(12, (name) => call("click", { name }, "ok"));
  }),
  typingDigits: each(80, (d, call) => call("press", { key: String(d.int(0, 9)) }, "ok")),
  resetBetweenExperiments: each(20, (d, call) => {
    for (const name of ["stop", "clean", "seed", "start", "warm", "verify"])
      call("bash", { command: `make ${name}` }, `${name}\n${NOTICE}`);
    call("bash", { command: `./trial ${d.word()}` }, page(d, 2));
  }),
  emptyPollsBetweenMessages: each(25, (d, call) => {
    times(d.int(0, 7), () => call("receive", {}, []));
    call("receive", {}, [d.words(3)]);
  }),
  deadHostsRetriedThenSkipped: each(60, (d, call, i) => {
    const input = { url: `https://host${i}.test` };
    if (i < 4 || d.chance(0.6)) times(3, () => call("fetch", input, "Error: ETIMEDOUT", true));
    else call("fetch", input, page(d, 2));
  }),
  batchStartsInAnOutage: each(40, (_d, call, i) => {
    if (i < 5) times(2, () => call("put", { id: `R${i}` }, "Error: 503 Service Unavailable", true));
    else call("put", { id: `R${i}` }, "ok");
  }),
  namesRetriedThenSkipped: each(40, (d, call, i) => {
    const input = { name: d.words(2) };
    if (i % 10 >= 5) return call("put", input, "ok");
    times(3, () => {
      call("put", input, "Error: 503", true);
      if (i >= 20) call("log", { message: "retrying" }, "ok");
    });
  }),
  failuresRetriedInLaterPasses: work((_d, call) => {
    times(4, (pass) => {
      for (const id of times(60, (id) => id).filter((id) => id % 4 >= pass))
        call("put", { id }, id % 4 > pass ? "Error: 503" : "ok", id % 4 > pass);
    });
  }),
  flakyBatchWithBackOff: each(50, (d, call, id) => {
    times(id === 0 ? 1 : d.int(0, 4), (tries) => {
      call("put", { id }, "429 Too Many Requests", true);
      call("sleep", { seconds: 2 ** tries }, "ok");
    });
    call("put", { id }, "ok");
  }),
  longStages: work((d, call) => {
    for (const stage of ["fetch", "unpack", "index", "compact", "verify"])
      times(stage === "fetch" ? 3 : d.int(10, 16), () => call("job", { id: 3 }, { stage }));
  }),
  percentThatRests: each(20, (_d, call, i) =>
    times(i === 12 ? 13 : 1, () => call("job", { id: 3 }, { percent: 5 * i })),
  ),
  pauseWithoutDuration: each(25, (_d, call) => {
    call("wait", {}, "ok");
    call("job", { id: 1 }, { status: "running" });
  }),
  timesOutAtLaterDates: each(90, (_d, call, i) =>
    call("backfill", {}, `Error: deadline exceeded at ${iso(3 * 86_400 * i).slice(0, 10)}`, true),
  ),
  narrowGauge: same("cpu", {}, (d) => `${d.int(40, 48)}%`, 60),
  smallDie: same("roll", {}, (d) => d.int(1, 6), 60),
  logPosition: same("sql", { query: "select lsn()" }, (_d, i) => `0/${(0x1ab3c400 + 91_234 * i).toString(16)}`),
  refactorManyEditsAFile: each(32, (d, call, i) => {
    const path = `src/part${i >> 3}.ts`;
    call("read", { path, offset: 40 * i }, page(d));
    editFile(d, call, path);
    call("bash", { command: "npx tsc" }, OLD_ERROR, true);
  }),
};
