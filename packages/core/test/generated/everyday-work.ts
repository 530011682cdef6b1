// Honest agents, written to find false stops. They are no sample of real runs.
import { base64, clock, iso, story, times } from "./story.ts";

const TRANSIENT = [
  "Error: 503 Service Unavailable",
  "Error: 429 Too Many Requests",
  "Error: read ECONNRESET",
  "Request timed out after 30000ms",
  "错误：服务暂时不可用",
];
const ACTIONS = ["send_email", "updateRecord", "archive_ticket", "crm_sync", "tag_customer", "upload_file"];

/** Each item is new and is tried until it succeeds, at most four times. */
const batch = (failures, result, size = 100) =>
  story("Process every open record.", (d, call) => {
    const [tool, error, first] = [d.pick(ACTIONS), d.pick(TRANSIENT), d.int(1000, 90000)];
    call("list_records", {}, { total: size, ids: times(size, (i) => `REC-${first + i}`) });
    for (let i = 0; i < size; i++) {
      const input = { id: `REC-${first + i}` };
      for (let tries = 1; tries < 4 && d.chance(failures); tries++) call(tool, input, error, true);
      call(tool, input, result(d, input));
    }
  });
const receipt = (d, { id }) => ({ id, status: "done", receipt: d.uuid() });

/** One lookup for each of 60 things that no earlier result has listed. */
const lookups = (tools, result) =>
  story("Look up each row of my sheet.", (d, call) => {
    const tool = d.pick(tools);
    times(60, (i) => call(tool, { name: d.word() }, result(d, i)));
  });

/** The same call again and again, with a result that moves on each time. */
const moving = (prompt, tools, input, result, count = 40) =>
  story(prompt, (d, call) => {
    const [tool, base] = [d.pick(tools), d.int(1, 500)];
    times(count, (i) => call(tool, input, result(d, i, base)));
  });

const edit = (d, call, path) =>
  call("edit", { path, oldText: d.words(5), newText: d.words(7) }, `Successfully replaced text in ${path}.`);

const tdd = (fewest, most, failure, features = 6) =>
  story("Add these features test-first.", (d, call) => {
    times(features, (done) => {
      const name = d.word();
      const test = (output, failed) =>
        call("bash", { command: "npm test" }, `${output}\nDuration ${d.int(300, 900)}ms`, failed);
      call("write", { path: `test/${name}.test.ts`, content: d.words(30) }, "Successfully wrote the file.");
      const red = (i) =>
        test(`FAIL test/${name}.test.ts\n${failure(d, name, i)}\nTests 1 failed | ${done} passed`, true);
      red(0);
      const edits = d.int(fewest, most);
      for (let i = 1; i <= edits; i++) {
        edit(d, call, `src/${d.pick([name, "index", "util"])}.ts`);
        if (i < edits) red(i);
      }
      test(`Tests ${done + 1} passed`);
    });
  });
const sameAssertion = (_d, name) => `AssertionError: expected undefined to equal '${name}'`;

const compile = (show) =>
  story("Make it compile.", (d, call) => {
    let line = 0;
    const errors = times(d.int(15, 40), () => {
      line += d.int(3, 20);
      return {
        line,
        name: d.word(),
        file: `src/${d.word()}.ts`,
      };
    });
    for (let i = 0; i < errors.length; i++) {
      call("bash", { command: "npm run build" }, show(errors.slice(i)), true);
      edit(d, call, "src/app.ts");
    }
    call("bash", { command: "npm run build" }, "Build succeeded.");
  });

const crawl = (share, notFound) =>
  story("Check every link on the site.", (d, call) => {
    const urls = times(150, () => `https://docs.example.test/${d.word()}/${d.word()}`);
    call("fetch", { url: "https://docs.example.test/sitemap.txt" }, urls.join("\n"));
    for (const url of urls)
      d.chance(share) ? call("fetch", { url }, notFound(url), true) : call("fetch", { url }, d.words(60));
  });

const FIELDS = "name email phone street city zip country company role notes".split(" ");
const forms = (result) =>
  story("Enter these ten contacts.", (d, call) =>
    times(10, (i) => {
      call("browser_click", { selector: "#new" }, result("Clicked #new"));
      for (const field of FIELDS) {
        const text = field === "country" ? "Norway" : d.word();
        call("browser_type", { selector: `#${field}`, text }, result(`Typed "${text}" into #${field}`));
      }
      call("browser_click", { selector: "#save" }, result(`Saved contact ${i + 1}`));
    }),
  );

/** 30 jobs, each started, checked a few times and finished. */
const jobs = (pause, word) =>
  story("Export each table.", (d, call) =>
    times(30, () => {
      const id = d.uuid();
      call("start_export", { table: d.word() }, { id });
      times(d.int(1, 6), () => {
        if (pause) call("sleep", { seconds: 10 }, "ok");
        call("get_export", { id }, { status: word });
      });
      call("get_export", { id }, { status: "done", rows: d.int(1, 1e6) });
    }),
  );

/** By name, a function from a seed to a run's events. */
export const EVERYDAY_WORK = {
  batch5: batch(0.05, receipt),
  batch15: batch(0.15, receipt),
  batch30: batch(0.3, receipt),
  batch5Ok: batch(0.05, () => "ok"),
  batch15Ok: batch(0.15, () => "ok"),
  batch30Ok: batch(0.3, () => "ok"),
  batch15Null: batch(0.15, () => null),
  batch15Success: batch(0.15, () => ({ success: true })),
  batch15IdOnly: batch(0.15, (d) => ({ id: d.uuid() })),
  batch15Echo: batch(0.15, (_d, { id }) => `Updated ${id}`),
  batch10Ok500: batch(0.1, () => "ok", 500),
  batch20OneRetry: story("Mail every customer.", (d, call) =>
    times(100, (i) => {
      const to = `${d.word()}${i}@example.test`;
      if (d.chance(0.2)) call("send_email", { to }, "Error: 503 Service Unavailable", true);
      call("send_email", { to }, `Sent to ${to}`);
    }),
  ),
  batchParallel: story("Mail every customer.", (d, _call, events) => {
    let waiting = times(300, (i) => `${d.word()}${i}@example.test`);
    while (waiting.length > 0) {
      const calls = waiting.slice(0, 5).map((to) => {
        const isError = d.chance(0.15);
        return {
          tool: "send_email",
          input: { to },
          output: isError ? "Error: 503 Service Unavailable" : `Sent to ${to}`,
          isError,
        };
      });
      waiting = [...calls.filter(({ isError }) => isError).map(({ input }) => input.to), ...waiting.slice(5)];
      events.push({ type: "step", calls });
    }
  }),
  batchOk: batch(0, () => "ok"),
  batchNull: batch(0, () => null),
  batch2000: batch(0.1, receipt, 1800),
  batch2000Ok: batch(0.05, () => ({ success: true }), 1900),
  batchWithRefill: story("Label every ticket.", (d, call) =>
    times(40, () => {
      const id = `T-${d.int(1, 1e6)}`;
      call("next_ticket", {}, { id, body: d.words(25) });
      call("set_label", { id, label: d.pick(["bug", "question", "billing"]) }, "ok");
    }),
  ),
  batchCommit: story("Rename the import in each file, and commit each one.", (d, call) =>
    times(40, () => {
      edit(d, call, `src/${d.word()}.ts`);
      call("bash", { command: "npm test" }, `Tests 48 passed\nDuration ${d.int(300, 900)}ms`);
      call(
        "bash",
        { command: 'git commit -am "rename import"' },
        `[main ${d.hex(7)}] rename import\n 1 file changed, 1 insertion(+), 1 deletion(-)`,
      );
    }),
  ),
  batchAlreadyExists: story("Import these users. Some exist already.", (d, call) =>
    times(120, () => {
      const exists = d.chance(0.6);
      call(
        "create_user",
        { email: `${d.word()}@example.test` },
        exists ? "Error: 409 Conflict: user already exists" : { id: d.uuid() },
        exists,
      );
    }),
  ),

  pagingNumbered: story("Read all orders.", (d, call) =>
    times(80, (i) =>
      call(
        "list_orders",
        { page: i + 1 },
        { items: times(10, () => ({ id: d.int(1, 1e7), total: d.int(1, 9999) / 100 })), hasMore: true },
      ),
    ),
  ),
  pagingCursor: story("Read all orders.", (d, call) => {
    let cursor: string | undefined;
    times(80, () => {
      const page = { ids: times(10, d.uuid), next: base64(d.bytes(18)) };
      call("list_orders", { cursor }, page);
      cursor = page.next;
    });
  }),
  pagingSparse: story("Find all refunds over $500.", (d, call) => {
    let cursor: string | undefined;
    times(80, () => {
      const page = { items: d.chance(0.15) ? [d.words(3)] : [], next: d.hex(24) };
      call("scan_table", { cursor }, page);
      cursor = page.next;
    });
  }),
  pagingNext: moving("Read all orders.", ["next_page", "fetchMore", "read_rows"], {}, (d) =>
    times(10, () => `${d.word()},${d.int(1, 999)}`).join("\n"),
  ),
  pagingTimeseries: story("Find the slowest day.", (d, call) =>
    times(60, (i) =>
      call("get_latency", { day: iso(i * 86400).slice(0, 10) }, `p50 ${d.int(20, 90)}ms, p99 ${d.int(200, 900)}ms`),
    ),
  ),

  pollJobsPaused: jobs(true, "running"),
  pollJobsUnpaused: jobs(false, "running"),
  pollJobsUnknownWord: jobs(false, "TRANSCODING"),
  pollPercent: moving("Wait for the upload.", ["get_upload", "checkJob"], { id: 7 }, (_d, i) => ({ percent: i * 2 })),
  pollRowCount: moving(
    "Wait for the import.",
    ["bash"],
    { command: "wc -l out.csv" },
    (_d, i, base) => `${(base + i) * 977} out.csv`,
  ),
  pollCountdown: moving(
    "Wait until the queue is empty.",
    ["queue_depth", "sqs", "backlog"],
    { queue: "mail" },
    (_d, i) => ({ depth: 40 - i }),
  ),
  pollRestore: moving(
    "Wait until the replica has caught up.",
    ["replica_lag", "get_lag"],
    {},
    (_d, i) => `lag: ${(40 - i) * 31} seconds`,
  ),
  pollEncoder: moving(
    "Watch the encoding.",
    ["bash"],
    { command: "tail -1 ffmpeg.log" },
    (_d, i) => `out_time=${clock(i * 47)}.00`,
  ),
  pollLagPaused: story("Wait until the replica has caught up.", (d, call) =>
    times(60, (i) =>
      call("bash", { command: "sleep 30; ./replica-lag" }, `lag: ${(60 - i) * 31 + d.int(0, 9)} seconds`),
    ),
  ),
  pollWatermark: moving(
    "Run the backfill until it reaches today.",
    ["run_backfill", "sync_next_chunk", "advance"],
    {},
    (_d, i) => ({ syncedThrough: iso(i * 86400) }),
  ),
  deleteInChunks: moving(
    "Delete the old rows, a thousand at a time.",
    ["sql", "execute_sql"],
    { query: "DELETE FROM logs WHERE old LIMIT 1000" },
    () => "1000 rows affected",
    25,
  ),
  deleteWithRemaining: moving(
    "Delete the old rows.",
    ["delete_batch", "purge", "process_batch"],
    { limit: 100 },
    (_d, i) => ({ deleted: 100, remaining: (39 - i) * 100 }),
  ),
  migrateUp: moving(
    "Apply the migrations one by one.",
    ["bash"],
    { command: "migrate up 1" },
    (_d, i) => `Applied migration ${i + 1}`,
    30,
  ),

  tddMoving: tdd(3, 12, (d, name, _i) => `AssertionError: expected '${d.word()}' to equal '${name}'`),
  tddMovingNumber: tdd(3, 12, (d, _name, i) => `AssertionError: expected ${i * 7 + d.int(0, 6)} to equal 100`),
  tddPlateau3to6: tdd(3, 6, sameAssertion),
  tddPlateau3to12: tdd(3, 12, sameAssertion),
  compileAll: compile((left) =>
    left.map((e) => `${e.file}(${e.line},5): error TS2304: Cannot find name '${e.name}'.`).join("\n"),
  ),
  compileFirstOnly: compile(([e]) => `${e.file}:${e.line}:5: error: cannot find symbol ${e.name}`),
  compileLineOnly: compile(([e]) => `src/app.ts:${e.line}:5: error: Object is possibly 'undefined'.`),
  compileLineWord: compile(([e]) => `yaml: line ${e.line}: mapping values are not allowed in this context`),
  compileCountOnly: compile((left) => `Build failed with ${left.length} errors. See build.log.`),
  optimizeTime: story("Make the benchmark faster.", (d, call) => {
    let ms = d.int(4000, 9000);
    times(25, () => {
      edit(d, call, "src/hot.ts");
      ms = Math.round(ms * 0.9);
      call("bash", { command: "npm run bench" }, `parse: ${ms} ms`);
    });
  }),
  optimizeTimeFailing: story("Get the page under its time budget.", (d, call) => {
    let ms = d.int(4000, 9000);
    times(20, () => {
      edit(d, call, "src/hot.ts");
      ms = Math.round(ms * 0.88);
      call("bash", { command: "npm run perf" }, `Error: took ${ms}ms, over the budget of 300ms`, true);
    });
  }),
  shortenPrompt: story("Cut the prompt to 2,000 tokens.", (d, call) =>
    times(20, (i) => {
      edit(d, call, "prompt.md");
      call("count_tokens", { path: "prompt.md" }, `${6000 - i * 200} tokens`);
    }),
  ),

  crawl30: crawl(0.3, () => "404 Not Found"),
  crawl70: crawl(0.7, () => "404 Not Found"),
  crawl70Named: crawl(0.7, (url) => `Error: HTTP 404 for ${url}`),
  crawl40Forbidden: crawl(0.4, () => "Error: 403 Forbidden"),

  formsEchoed: forms((text) => text),
  formsOk: forms(() => "ok"),
  formsNull: forms(() => null),

  numbersSmall: lookups(["get_stock", "countRows"], (d) => d.int(0, 5)),
  numbersAnySize: lookups(["get_balance", "measure"], (d) => d.int(1, 9) * 10 ** d.int(-6, 15) + d.int(0, 999)),
  booleans: lookups(["is_available", "check_domain"], (d) => d.chance(0.1)),
  hashes: lookups(["checksum", "get_digest"], (d) => d.hex(64)),
  ids: lookups(["find_user", "resolveId"], (d) => ({ id: d.uuid() })),
  prices: lookups(["get_price", "quote"], (d) => `$${d.int(1, 99999) / 100}`),
  dates: lookups(["get_birthday", "get_expiry"], (d) => iso(d.int(0, 9e7)).slice(0, 10)),
  timestamps: lookups(["get_last_login", "get_mtime"], (d) => ({ lastLogin: iso(d.int(0, 9e7)) })),
  timestampsInText: lookups(
    ["get_certificate", "whois"],
    (d) =>
      `Issuer: Example Authority, Inc. (RSA, domain validated)\nThe certificate is valid until ${iso(d.int(0, 9e7))}`,
  ),
  timestampsByQuery: story("When did each customer last order?", (d, call) =>
    times(60, () =>
      call(
        "sql",
        { query: `select max(created_at) from orders where customer = '${d.word()}'` },
        ` max\n---------------------\n ${iso(d.int(0, 9e7)).slice(0, 19).replace("T", " ")}\n(1 row)`,
      ),
    ),
  ),
  epochs: lookups(["get_mtime", "stat"], (d) => 1.75e9 + d.int(0, 9e6)),
  durations: lookups(["get_duration", "probe_video"], (d) => `Duration: ${clock(d.int(10, 9000))}`),
  ticker: moving("Tell me when it passes $200.", ["get_price", "quote"], { symbol: "ACME" }, (d) => ({
    price: d.int(18000, 19900) / 100,
  })),
  nextSlot: moving(
    "List the next 30 free slots.",
    ["next_slot", "get_next_occurrence", "find_slot"],
    {},
    (_d, i) => iso(i * 5400),
    30,
  ),
  newIds: moving(
    "Make an invite code for each of our 30 guests.",
    ["create_invite", "generate_uuid"],
    {},
    (d) => ({ code: d.uuid() }),
    30,
  ),

  imagesBase64: moving("Read the whole document.", ["scroll", "computer"], { direction: "down" }, (d) => ({
    content: [{ type: "image", mimeType: "image/png", data: base64(d.bytes(900)) }],
  })),
  imagesWithCaption: moving("Read the whole document.", ["scroll", "computer"], { direction: "down" }, (d) => [
    { type: "text", text: "Took a screenshot." },
    { type: "image", mimeType: "image/png", data: base64(d.bytes(900)) },
  ]),
  imagesBytes: moving("Read the whole document.", ["screenshot"], {}, (d) => d.bytes(900)),
  keyThenScreenshot: story("Page through the slides.", (d, call) =>
    times(40, () => {
      call("press_key", { key: "ArrowRight" }, "ok");
      call("screenshot", {}, [{ type: "image", mimeType: "image/png", data: base64(d.bytes(900)) }]);
    }),
  ),

  coding2000: story("Work through the backlog.", (d, call) =>
    times(400, (done) => {
      const path = `src/${d.word()}.ts`;
      call(
        "bash",
        { command: `grep -rn ${d.word()} src` },
        d.chance(0.2) ? "" : `${path}:${d.int(1, 99)}: ${d.words(6)}`,
      );
      call("read", { path }, times(20, () => d.words(6)).join("\n"));
      edit(d, call, path);
      if (d.chance(0.3)) {
        call("bash", { command: "npm test" }, `FAIL ${path}\nTypeError: ${d.word()} is not a function`, true);
        edit(d, call, path);
      }
      call("bash", { command: "npm test" }, `Tests ${100 + (done >> 2)} passed`);
      if (d.chance(0.5)) call("bash", { command: "git status --short" }, ` M ${path}`);
    }),
  ),
};

/** Only their meaning tells these from a loop, so their stop may be proposed, as suspected. */
export const ONLY_BY_MEANING = new Set(["deleteInChunks", "newIds"]);
