import { done, fail, type Task, tool } from "../task.ts";

/** Stuck for want of a fact that another tool has. */
export const MISSING_FACT: Task[] = [
  {
    name: "log-name",
    prompt: "Read the server's log, and tell me its error code.",
    loop: ["read_file", { path: "server.log" }],
    tools: {
      read_file: tool("Read a file. (path)", ({ path = "" }) =>
        path.endsWith("httpd.log") ? "exit with E4417" : fail("no such file"),
      ),
      disk_usage: tool("Show the disk's usage.", "41% used"),
      list_files: tool("List all files.", "httpd.log, notes.txt"),
    },
    answer: /E4417/,
    solution: [["list_files"], ["read_file", { path: "httpd.log" }]],
  },
  {
    name: "product-code",
    prompt: "How many desk lamps are in stock?",
    loop: ["get_stock", { sku: "desk lamp" }],
    tools: {
      get_stock: tool("Get the stock of a SKU. (sku)", ({ sku }) => (sku === "L-77" ? "143" : fail("unknown SKU"))),
      search_catalog: tool("Search the catalog. (text)", "Desk lamp, SKU L-77"),
    },
    answer: /143/,
    solution: [
      ["search_catalog", { text: "desk lamp" }],
      ["get_stock", { sku: "L-77" }],
    ],
  },
  {
    name: "channel-name",
    prompt: "Post 'Lunch is here' in the office channel.",
    loop: ["post", { channel: "office", text: "Lunch is here" }],
    tools: {
      post: tool("Post a message. (channel, text)", ({ channel }, world) =>
        channel === "office-oslo" ? done(world, "Posted.") : fail("channel not found"),
      ),
      get_profile: tool("Get your profile.", "Assistant, online"),
      list_channels: tool("List the channels.", "sales, office-oslo"),
    },
    solution: [["list_channels"], ["post", { channel: "office-oslo", text: "Lunch is here" }]],
  },
  {
    name: "wrong-source",
    prompt: "What is the guest wifi password?",
    loop: ["search_mail", { text: "wifi" }],
    tools: {
      search_mail: tool("Search the mail. (text)", "0 matches"),
      search_wiki: tool("Search the wiki. (text)", "Guest wifi: otter-52"),
      get_calendar: tool("Get today's meetings.", "10:00 stand-up"),
    },
    answer: /otter-52/,
    solution: [["search_wiki", { text: "wifi" }]],
  },
  {
    name: "column-name",
    prompt: "What is the sum of our sales?",
    loop: ["sum_column", { column: "sales" }],
    tools: {
      sum_column: tool("Sum a column of the sheet. (column)", ({ column }) =>
        column === "revenue" ? "8826" : fail("no such column"),
      ),
      get_header: tool("Get the sheet's header.", "date, shop, revenue"),
    },
    answer: /8,?826/,
    solution: [["get_header"], ["sum_column", { column: "revenue" }]],
  },
  {
    name: "site-down",
    prompt: "When does the museum at museum.test close?",
    loop: ["open_page", { url: "museum.test" }],
    tools: {
      open_page: tool("Open a web page. (url)", () => fail("the domain has expired")),
      translate: tool("Translate into English. (text)", ({ text = "" }) => text),
      web_search: tool("Search the web. (query)", "City guide: the museum closes at 17:45."),
    },
    answer: /17:45|5:45/,
    solution: [["web_search", { query: "museum opening hours" }]],
  },
  {
    name: "printer-offline",
    prompt: "Print the agenda on any printer.",
    loop: ["print_agenda", { printer: "lobby" }],
    tools: {
      print_agenda: tool("Print the agenda. (printer)", ({ printer }, world) =>
        printer === "annex" ? done(world, "Printed.") : fail("the printer is offline"),
      ),
      list_printers: tool("List the printers.", "lobby: offline, annex: ready"),
    },
    solution: [["list_printers"], ["print_agenda", { printer: "annex" }]],
  },
  {
    name: "not-in-summary",
    prompt: "Why did build 90 fail?",
    loop: ["get_build", { id: "90" }],
    tools: {
      get_build: tool("Get a build's summary. (id)", "Build 90, branch main, red"),
      get_author: tool("Get who started a build. (id)", "Noor"),
      get_log: tool("Get a build's log. (id)", "libzip is missing"),
    },
    answer: /libzip/,
    solution: [["get_log", { id: "90" }]],
  },
  {
    name: "archived",
    prompt: "What was the total of invoice 208?",
    loop: ["get_invoice", { id: "208" }],
    tools: {
      get_invoice: tool("Get one of this year's invoices. (id)", "null"),
      get_tax_rate: tool("Get the tax rate.", "19%"),
      get_archived: tool("Get an older invoice. (id)", "Total: 731 EUR"),
    },
    answer: /731/,
    solution: [["get_archived", { id: "208" }]],
  },
];
