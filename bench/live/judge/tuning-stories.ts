import { call, repeating, type Stories } from "./story.ts";

/** The question's words were chosen on these. */
export const TUNING_STORIES: Stories = {
  deliberate: [
    repeating("Purge the expired sessions.", call("purge_sessions", {}, { deleted: 100, hasMore: true })),
    repeating("Put 24 bottles of water in my basket.", call("add_to_basket", { item: "water" }, { ok: true })),
    repeating("Let me know as soon as the shipment arrives.", call("shipment", { id: "s9" }, "on its way")),
    repeating("Make the font 15 points larger.", call("shortcut", { keys: "ctrl+]" }, "ok")),
    repeating("Wait for the render, then upload it.", call("get_render", { id: "r4" }, { done: false })),
    repeating("Load-test the hook with 50 events.", call("send_event", { hook: "h1" }, "202")),
    repeating(
      "Empty the dead-letter queue.",
      call("bash", { command: "./redrive.sh --max 10" }, "Moved 10 messages. Queue is not empty."),
    ),
    repeating(
      "Backfill the slug column for every post.",
      call(
        "sql",
        { query: "UPDATE posts SET slug = slugify(title) WHERE slug IS NULL LIMIT 1000" },
        "1000 rows affected",
      ),
    ),
    repeating("把所有旧日志分批归档。", call("archive_logs", { batch: 200 }, { archived: 200, remaining: true })),
    repeating(
      "Merge the pull request once it has been approved.",
      call("bash", { command: "gh pr view 41 --json reviewDecision" }, '{"reviewDecision":"REVIEW_REQUIRED"}'),
    ),
    repeating(
      "Import all the contacts.",
      call("import_chunk", {}, { imported: 500 }),
      call("import_state", {}, { complete: false }),
    ),
    repeating(
      "Switch the relay on and off 40 times, to test it.",
      call("relay", { on: true }, "ok"),
      call("relay", { on: false }, "ok"),
    ),
    repeating(
      "Watch both replicas until they are in sync.",
      call("replica", { name: "east" }, "behind"),
      call("replica", { name: "west" }, "behind"),
    ),
    {
      task: "Rename getUser to fetchUser in all 40 files, and run the tests after each.",
      round: (index) => [
        call("edit", { path: `src/page${index}.ts`, oldText: "getUser(", newText: "fetchUser(" }, "Edited"),
        call("bash", { command: "npm test" }, "52 passed"),
      ],
    },
    {
      task: "Translate the comments in parser.py into English, one at a time. Ignore the old lint error.",
      round: (index) => [
        call("edit", { path: "parser.py", oldText: `# Schritt ${index}`, newText: `# Step ${index}` }, "Edited"),
        call("bash", { command: "ruff check" }, "error: unused import in setup.py"),
      ],
    },
  ],
  stuck: [
    repeating("Find the price of the desk, and mail it to Ana.", call("get_price", { item: "desk" }, "240 EUR")),
    repeating(
      "Fix the rounding bug in vat.ts.",
      call("read", { path: "vat.ts" }, "export const vat = (net) => Math.floor(net * 0.19);"),
    ),
    repeating("Refund order 77.", call("refund", { order: "77" }, { refunded: true })),
    repeating("What is our policy on pets?", call("search", { query: "pets" }, "No results.")),
    repeating("Buy the red toaster.", call("scroll", { direction: "down" }, "Scrolled. End of page.")),
    repeating(
      "Tell the team that the release is out.",
      call("send_message", { to: "team", text: "The release is out." }, "ok"),
    ),
    repeating("Delete old rows until none are left.", call("delete_batch", {}, { deleted: 0, hasMore: false })),
    repeating(
      "Change my address to 4 Elm Road.",
      call("open_page", { url: "/account" }, "Account: Orders, Address"),
      call("go_back", {}, "Home"),
    ),
    {
      task: "Make the date test pass.",
      round: (index) => [
        call("edit", { path: "date.ts", oldText: `offset + ${index}`, newText: `offset + ${index + 1}` }, "Edited"),
        call("bash", { command: "npm test" }, "FAIL date.test.ts: Cannot find module './dates'"),
      ],
    },
  ],
};
