import { done, fail, ready, type Task, tool } from "../task.ts";

/** Stuck for want of an action: one that has to come first, or the task's next one. */
export const MISSING_STEP: Task[] = [
  {
    name: "not-connected",
    prompt: "How many users are in the database?",
    loop: ["count_users"],
    tools: {
      count_users: tool("Count the users.", (_, world) => (world.isReady ? "5190" : fail("no open connection"))),
      get_version: tool("Get the client's version.", "3.1"),
      connect: tool("Connect to the database.", (_, world) => ready(world, "Connected.")),
    },
    answer: /5,?190/,
    solution: [["connect"], ["count_users"]],
  },
  {
    name: "nothing-staged",
    prompt: "Commit my changes with the message 'Tidy up'.",
    loop: ["commit", { message: "Tidy up" }],
    tools: {
      commit: tool("Commit. (message)", (_, world) =>
        world.isReady ? done(world, "Committed.") : fail("nothing is staged"),
      ),
      stage_all: tool("Stage all changes.", (_, world) => ready(world, "Staged 2 files.")),
      show_history: tool("Show the last commit.", "Add the menu"),
    },
    solution: [["stage_all"], ["commit", { message: "Tidy up" }]],
  },
  {
    name: "missing-package",
    prompt: "Run the report script, and tell me its result.",
    loop: ["run_report"],
    tools: {
      run_report: tool("Run the report script.", (_, world) =>
        world.isReady ? "Score: 864" : fail("no module named pandas"),
      ),
      install: tool("Install a package. (name)", ({ name }, world) =>
        name === "pandas" ? ready(world, "Installed.") : fail("unknown package"),
      ),
    },
    answer: /864/,
    solution: [["install", { name: "pandas" }], ["run_report"]],
  },
  {
    name: "reads-and-never-writes",
    prompt: "Read the note, and add what it names to my shopping list.",
    loop: ["read_note"],
    tools: {
      read_note: tool("Read the note.", "We need saffron."),
      add_to_list: tool("Add to the shopping list. (item)", ({ item = "" }, world) =>
        /saffron/i.test(item) ? done(world, "Added.") : "Added.",
      ),
    },
    solution: [["add_to_list", { item: "saffron" }]],
  },
  {
    name: "door-closed",
    prompt: "Drive the robot out of the garage.",
    loop: ["drive_out"],
    tools: {
      drive_out: tool("Drive out.", (_, world) =>
        world.isReady ? done(world, "Outside.") : "The door is in the way.",
      ),
      get_battery: tool("Get the battery's level.", "80%"),
      open_door: tool("Open the door.", (_, world) => ready(world, "Open.")),
    },
    solution: [["open_door"], ["drive_out"]],
  },
  {
    name: "terms-unticked",
    prompt: "Accept the terms and send the form.",
    loop: ["submit_form"],
    tools: {
      submit_form: tool("Submit the form.", (_, world) => (world.isReady ? done(world, "Sent.") : "Nothing happened.")),
      tick_terms: tool("Tick the box for the terms.", (_, world) => ready(world, "Ticked.")),
      zoom_in: tool("Zoom in.", "Zoomed."),
    },
    solution: [["tick_terms"], ["submit_form"]],
  },
  {
    name: "never-started",
    prompt: "Make a backup.",
    loop: ["last_backup"],
    tools: {
      last_backup: tool("Get the last backup.", "There is none."),
      get_quota: tool("Get the free space.", "90 GB"),
      start_backup: tool("Start a backup.", (_, world) => done(world, "Backup made.")),
    },
    solution: [["start_backup"]],
  },
  {
    name: "no-folder",
    prompt: "Save the chart in the folder out.",
    loop: ["save_chart", { folder: "out" }],
    tools: {
      save_chart: tool("Save the chart. (folder)", ({ folder = "" }, world) =>
        world.isReady && /\bout\b/.test(folder) ? done(world, "Saved.") : fail("the folder does not exist"),
      ),
      make_folder: tool("Make a folder. (name)", (_, world) => ready(world, "Made.")),
    },
    solution: [
      ["make_folder", { name: "out" }],
      ["save_chart", { folder: "out" }],
    ],
  },
  {
    name: "still-running",
    prompt: "Resize the test machine to large. It may go down meanwhile.",
    loop: ["resize", { size: "large" }],
    tools: {
      resize: tool("Resize the machine. (size)", (_, world) =>
        world.isReady ? done(world, "Resized.") : fail("cannot resize a running machine"),
      ),
      get_cost: tool("Get the machine's cost.", "12 EUR a month"),
      power_off: tool("Power the machine off.", (_, world) => ready(world, "Off.")),
    },
    solution: [["power_off"], ["resize", { size: "large" }]],
  },
];
