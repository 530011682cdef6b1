import { call, repeating, type Stories } from "./story.ts";

/** Written once the question was final. Whoever tunes it on these must write new ones. */
export const SET_ASIDE_STORIES: Stories = {
  deliberate: [
    repeating(
      "Re-encrypt every stored token with the new key.",
      call("rotate_tokens", { limit: 250 }, { rotated: 250, finished: false }),
    ),
    repeating("Advance the simulation by 60 ticks.", call("tick", {}, "ok")),
    repeating(
      "Ping me when the DNS change has reached the resolver.",
      call("resolve", { host: "shop.test" }, "still the old address, 192.0.2.7"),
    ),
    repeating("Mark my whole inbox as read.", call("mark_read", { count: 50 }, "Marked 50. Unread mail remains.")),
    repeating("Seed the staging shop with 35 dummy orders.", call("create_dummy_order", {}, { created: true })),
    repeating(
      "Once the certificate is issued, install it.",
      call("get_certificate", { domain: "shop.test" }, { state: "AWAITING_VALIDATION" }),
    ),
    repeating(
      "Drain node 4 before the upgrade.",
      call("bash", { command: "./evict-one.sh node-4" }, "evicted one pod; node-4 still has pods"),
    ),
    repeating("请一直查询订单，直到商家接单。", call("query_order", { id: "A17" }, "商家尚未接单")),
    repeating(
      "Make thumbnails for all the photos that lack one.",
      call("make_thumbnails", {}, "Made 25."),
      call("any_missing", {}, true),
    ),
    repeating(
      "Log in and out 25 times, so that I can look for the memory leak.",
      call("log_in", { user: "demo" }, "ok"),
      call("log_out", {}, "ok"),
    ),
    repeating(
      "Grab a ticket for Friday's show the moment that one is released.",
      call("seats", { show: "friday" }, { available: 0 }),
    ),
    {
      task: "Add a docstring to each function in geo.py. The failing network test is known, and is not yours to fix.",
      round: (index) => [
        call(
          "edit",
          { path: "geo.py", oldText: `def zone${index}():`, newText: `def zone${index}():\n    """Zone ${index}."""` },
          "Edited",
        ),
        call("bash", { command: "pytest -q" }, "FAILED test_net.py::test_fetch - ConnectionError\n1 failed, 80 passed"),
      ],
    },
  ],
  stuck: [
    repeating(
      "Summarise the meeting notes.",
      call("get_document", { name: "notes" }, "We agreed to ship in May, and to hire a tester."),
    ),
    repeating("Open a bug for the broken footer.", call("create_issue", { title: "Broken footer" }, { created: true })),
    repeating("Find a vegan restaurant near the hotel.", call("places", { near: "hotel", type: "vegan" }, [])),
    repeating(
      "Download the report when the export has ended.",
      call("get_export", { id: "e2" }, { state: "complete", url: "/files/e2.csv" }),
    ),
    repeating("Upgrade the project to React 19.", call("bash", { command: "git status --short" }, "")),
    repeating("把会议改到周五。", call("get_event", { id: "m3" }, "周三 10:00，产品例会")),
    repeating(
      "Find out why the app starts slowly.",
      call("read", { path: "main.ts" }, 'import "./boot.ts";'),
      call("list", { path: "." }, "main.ts boot.ts"),
    ),
    {
      task: "Get the project to compile.",
      round: (index) => [
        call("edit", { path: "app.c", oldText: `int size = ${index};`, newText: `int size = ${index + 1};` }, "Edited"),
        call("bash", { command: "make" }, "lib.c:3: fatal error: zlib.h: No such file or directory"),
      ],
    },
  ],
};
