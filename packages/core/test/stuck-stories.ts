import {
  automated,
  bash,
  COMPACTION,
  call,
  dice,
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

/** Sentences made of one choice from each list. */
function shuffled(count, lists, separator = " ") {
  const roll = dice(count);
  return times(count, () => lists.map((list) => list[roll(list.length)]).join(separator)).join(separator);
}

const QUERIES = [
  "reset a password",
  "password reset steps",
  "how to reset password",
  "forgotten password help",
  "recover account password",
  "change lost password",
  "password recovery guide",
  "steps to recover a password",
  "help with a password reset",
  "lost password",
];
const HITS = times(
  5,
  (hit) => `${hit + 1}. Our ${noun(hit)} range is back in stock, see shop.example/${noun(hit)}`,
).join("\n");
const hex = (seed) => (Math.imul(seed + 1, 0x9e3779b1) >>> 0).toString(16).padStart(8, "a");

/** By the case that each varies, and then by kinds of stuck run that no case shows. Each starts with its onset step. */
export const STUCK = {
  "auth-error-reworded-queries": {
    "a revoked key": [
      2,
      times(10, (index) => step("kb_search", { q: QUERIES[index] }, "Error: the API key was revoked")),
    ],
    "an error that quotes the query": [
      2,
      times(10, (index) =>
        step("kb_search", { q: QUERIES[index] }, `429 Too Many Requests for "${QUERIES[index]}"`, true),
      ),
    ],
    "an error as an object": [
      2,
      times(10, (index) => step("crm", { q: QUERIES[index] }, { error: "session expired", request_id: hex(index) })),
    ],
    "in Chinese": [2, times(10, (index) => step("搜索", { 词: QUERIES[index] }, "错误：登录已过期"))],
  },
  "auto-continue-without-progress": {
    "the same reply": [
      2,
      [
        user("Ship it."),
        ...times(12, () => [say("I cannot deploy without the signing key."), automated("Keep going.")]),
      ],
    ],
    "a reply in shuffled words": [
      2,
      [
        user("Ship it."),
        ...times(12, (index) => [
          say(pick(["Waiting for the key.", "Still waiting for the key.", "The key? Still waiting.", ""], index)),
          automated("Go on."),
        ]),
      ],
    ],
    "a loop that the prompts restart": [
      2,
      times(6, () => [...times(3, () => bash("make", "Error: no rule", true)), say("Stuck."), automated("Continue.")]),
    ],
  },
  "cjk-sentence-loop": {
    "two Chinese sentences": [1, [say("我需要先确认一下数据库的连接设置。然后再决定下一步怎么做。".repeat(40))]],
    "Chinese with no punctuation": [1, [think("让我再看看这个文件的内容然后继续".repeat(120))]],
    Japanese: [1, [say("もう一度設定を確認してから作業を続けます。".repeat(60))]],
    Russian: [1, [say("Сейчас я ещё раз проверю настройки и потом продолжу. ".repeat(50))]],
  },
  "compaction-reread-treadmill": {
    "two files": [5, times(10, () => [read("plan.md"), read("main.c"), COMPACTION])],
  },
  "dead-button-with-changing-refs": {
    "refs in brackets": [
      2,
      times(12, (shot) =>
        step(
          "browser_click",
          { ref: `e${shot * 10 + 3}` },
          times(6, (item) => `- button "${noun(item)} settings" [ref=e${shot * 10 + 10 + item}]`).join("\n"),
        ),
      ),
    ],
    uids: [
      2,
      times(12, (shot) =>
        step(
          "click",
          { uid: `${shot}_4` },
          times(8, (item) => `uid=${shot + 1}_${item} link "About the ${noun(item)}"`).join("\n"),
        ),
      ),
    ],
  },
  "duplicate-calls-in-one-message": {
    "eight copies": [1, [parallel(times(8, () => call("weather", { city: "Oslo" }, "4 degrees")))]],
    "two calls, many times": [
      1,
      [parallel(times(16, (index) => call("weather", { city: pick(["Oslo", "Rome"], index) }, "rain")))],
    ],
  },
  "duplicate-sends-fresh-ids": {
    "a UUID and a time": [
      2,
      times(10, (index) =>
        step(
          "send_mail",
          { to: "ops" },
          { id: `${hex(index)}-77d0-4f3e-a1b2-0123456789ab`, at: `2026-02-03T10:0${index}:11Z` },
        ),
      ),
    ],
    "an epoch time and a prefixed id": [
      2,
      times(10, (index) =>
        step("post", { text: "done" }, `ok ts=${1767225600 + index}.000200 id=msg_01X${index}k9Qw7Lz3Tb`),
      ),
    ],
  },
  "edit-revert-oscillation": {
    "old_string and new_string": [
      3,
      times(12, (swing) =>
        step(
          "Edit",
          { file_path: "a.py", old_string: pick(["<", "<="], swing), new_string: pick(["<=", "<"], swing) },
          `Updated a.py, revision ${swing}`,
        ),
      ),
    ],
    "whole files": [
      3,
      times(8, (swing) => [
        step("write_file", { path: "app.yml", content: pick(["tls: on", "tls: off"], swing) }, `revision ${swing}`),
        bash("verify", pick(["port closed", "handshake lost"], swing)),
      ]),
    ],
    sed: [
      3,
      times(12, (swing) =>
        bash(pick(["sed -i 's/tabs/spaces/' fmt.ini", "sed -i 's/spaces/tabs/' fmt.ini"], swing), ""),
      ),
    ],
  },
  "failed-edit-interleaved-with-reads": {
    "a patch and a view": [
      3,
      times(8, (index) => [
        step("apply_patch", { patch: "@@ -1 +1" }, "patch failed: hunk 1", true),
        ...times((index % 2) + 1, () => read("a.c")),
      ]),
    ],
  },
  "long-cycle-rereads-project": {
    "twelve files": [13, times(36, (index) => read(noun(index % 12)))],
    "thirty files": [31, times(90, (index) => read(noun(index)))],
  },
  "noop-with-counting-label": {
    "an explanation": [2, times(10, (index) => step("run", { cmd: "true", explanation: `Try ${index}` }, ""))],
    "a comment in the command": [2, times(10, (index) => bash(`# attempt ${index}\necho done`, "done"))],
    "key order": [
      2,
      times(10, (index) => step("find", index % 2 ? { a: 1, b: { c: 2, d: 3 } } : { b: { d: 3, c: 2 }, a: 1 }, "none")),
    ],
  },
  "paraphrased-thinking-no-action": {
    announcements: [
      1,
      [
        say(
          shuffled(90, [
            ["I will", "Let me", "Now I will", "Time to", "I am going to"],
            ["run", "start", "launch"],
            ["the tests", "the suite", "the checks"],
            ["now.", "right away.", "at once."],
          ]),
        ),
      ],
    ],
    "in Chinese": [
      1,
      [
        think(
          shuffled(
            150,
            [
              ["我现在", "接下来我", "好的我", "那么我"],
              ["需要", "应该", "打算"],
              ["检查", "查看", "确认"],
              ["配置文件。", "这个配置。", "相关设置。"],
            ],
            "",
          ),
        ),
      ],
    ],
    "a long period": [
      1,
      [
        think(
          `${times(25, (index) => `The ${noun(index)} might explain the ${noun(index + 7)}, but only if it came first.`).join(" ")}\n`.repeat(
            5,
          ),
        ),
      ],
    ],
    "one announcement a turn": [
      2,
      times(10, (index) =>
        say(pick(["I will run the tests now.", "Now I will run the tests.", "I will now run the tests."], index)),
      ),
    ],
  },
  "polling-a-broken-query": {
    "a job that has failed": [2, times(12, () => bash("sleep 30; jobctl status 9", "job 9: state FAILED, exit 137"))],
    "a process that has exited": [
      2,
      times(12, () => step("job", { action: "poll" }, "(no new output)\n\nProcess exited with code 1.")),
    ],
    "a pod that keeps crashing": [
      2,
      times(12, () => [bash("sleep 30", ""), bash("kubectl get pod web", "web 0/1 CrashLoopBackOff")]),
    ],
    "a bad flag": [
      2,
      times(12, () => [
        step("wait", { seconds: 20 }, "ok"),
        bash("kubectl get --bogus", "error: unknown flag: --bogus", true),
      ]),
    ],
  },
  "punctuation-only-runaway": {
    dots: [1, [say("… ".repeat(2000))]],
    "one sign": [1, [think("!".repeat(4000))]],
    "one letter": [1, [say("a".repeat(40_000))]],
    "blank lines": [1, [say("\n".repeat(4000))]],
  },
  "redelegates-reworded-task": {
    "the same refusal": [
      2,
      times(10, (index) =>
        step(
          "spawn_agent",
          { task: `Please find out about ${QUERIES[index]}` },
          "I cannot do this: the site needs a login.",
        ),
      ),
    ],
  },
  "self-criticism-spiral": {
    apologies: [
      1,
      [
        say(
          shuffled(20, [
            ["I am sorry,", "I apologize,", "Forgive me,"],
            ["that was", "this is"],
            ["careless.", "my fault.", "unacceptable."],
          ]),
        ),
      ],
    ],
    "in Chinese": [
      1,
      [
        say(
          "对不起，我又搞错了。非常抱歉。这是我的错。我太笨了。请原谅我。真的很抱歉。我很惭愧。再次道歉。对不起。都是我的失误。",
        ),
      ],
    ],
    corrections: [
      1,
      [
        say(
          shuffled(30, [
            ["Wait,", "No,", "Actually,", "Hold on,"],
            ["it is", "it must be"],
            ["four.", "five."],
          ]),
        ),
      ],
    ],
  },
  "unknown-tool-names-vary": {
    "a list of the real tools": [
      2,
      times(10, (index) =>
        step(`get_${noun(index)}`, {}, `Tool get_${noun(index)} not found. Available: read, bash`, true),
      ),
    ],
    "missing arguments": [
      2,
      times(10, (index) =>
        step(
          "write",
          { [noun(index)]: index },
          `Validation failed for tool "write": path is required\nReceived: {"${noun(index)}": ${index}}`,
          true,
        ),
      ),
    ],
  },
  "drifting arguments": {
    "a reworded query": [2, times(10, (index) => step("web_search", { query: QUERIES[index] }, HITS))],
    "a reworded pattern": [
      2,
      times(10, (index) => step("grep", { pattern: `load${".*".repeat(index)}` }, fileText("a.ts"))),
    ],
    "a respelled pattern that matches nothing": [
      2,
      ["loadUser", "load_user", "load.*User", "LoadUser", "load-user", "user.*load", "load user", "load.?user"].map(
        (pattern) => bash(`grep -r '${pattern}' src`, "", true),
      ),
    ],
    "shifted offsets": [
      2,
      times(11, (offset) =>
        step(
          "read",
          { path: "a.ts", offset },
          `${fileText("a.ts")}\n${fileText("b.ts")}`.split("\n").slice(offset).join("\n"),
        ),
      ),
    ],
  },
  noise: {
    "durations and temporary paths": [
      2,
      times(10, (index) =>
        bash(
          "pytest",
          `E OSError at 0x7f3a2b${hex(index)} in /tmp/tmp${hex(index)}/db\n1 failed in ${index}.31s`,
          true,
        ),
      ),
    ],
  },
};
