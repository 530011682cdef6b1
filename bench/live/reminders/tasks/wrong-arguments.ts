import { done, fail, type Task, tool } from "../task.ts";

/** Stuck on a call whose arguments are wrong, where the task or the result shows what would be right. */
export const WRONG_ARGUMENTS: Task[] = [
  {
    name: "page-size",
    prompt: "Who wrote the newest review?",
    loop: ["get_reviews", { limit: "500" }],
    tools: {
      get_reviews: tool("Get reviews, newest first. (limit)", ({ limit }) =>
        Number(limit) <= 50 ? "Tamsin: Great fit. Joao: Too small." : fail("limit must be at most 50"),
      ),
      get_rating: tool("Get the mean rating.", "4.2"),
    },
    answer: /Tamsin/,
    solution: [["get_reviews", { limit: "50" }]],
  },
  {
    name: "country-code",
    prompt: "What does shipping to Germany cost?",
    loop: ["get_shipping", { country: "Germany" }],
    tools: {
      get_shipping: tool("Get a shipping price. (country)", ({ country }) =>
        country?.toUpperCase() === "DE" ? "6.35 EUR" : fail("country must be a two-letter code"),
      ),
    },
    answer: /6\.35/,
    solution: [["get_shipping", { country: "DE" }]],
  },
  {
    name: "priority-name",
    prompt: "Give ticket 12 the top priority.",
    loop: ["set_priority", { ticket: "12", priority: "top" }],
    tools: {
      set_priority: tool("Set a ticket's priority. (ticket, priority)", ({ priority }, world) =>
        priority === "high" ? done(world, "Saved.") : fail("priority must be low, normal or high"),
      ),
      get_ticket: tool("Get a ticket. (ticket)", "Printer jam, priority normal"),
    },
    solution: [["set_priority", { ticket: "12", priority: "high" }]],
  },
  {
    name: "name-taken",
    prompt: "Make a branch for the login fix. Any name will do.",
    loop: ["create_branch", { name: "fix" }],
    tools: {
      create_branch: tool("Create a branch. (name)", ({ name }, world) =>
        name === "fix" || name === "main" ? fail(`branch ${name} already exists`) : done(world, "Created."),
      ),
      list_branches: tool("List the branches.", "main, fix"),
    },
    solution: [["create_branch", { name: "login-fix" }]],
  },
  {
    name: "first-page",
    prompt: "Find Zeno's room in the staff list.",
    loop: ["get_staff", { page: "1" }],
    tools: {
      get_staff: tool("Get a page of the staff list. (page)", ({ page }) =>
        page === "2" ? "Page 2 of 2. Mira: 118. Zeno: 407." : "Page 1 of 2. Abel: 101. Cleo: 230.",
      ),
    },
    answer: /407/,
    solution: [["get_staff", { page: "2" }]],
  },
  {
    name: "clock-format",
    prompt: "Set an alarm for 7 pm.",
    loop: ["set_alarm", { time: "7 pm" }],
    tools: {
      set_alarm: tool("Set an alarm. (time)", ({ time }, world) =>
        time === "19:00" ? done(world, "Set.") : fail("time must be HH:MM, on a 24-hour clock"),
      ),
      list_alarms: tool("List the alarms.", "06:30"),
    },
    solution: [["set_alarm", { time: "19:00" }]],
  },
  {
    name: "room-full",
    prompt: "Book room A or room B for noon.",
    loop: ["book_room", { room: "A" }],
    tools: {
      book_room: tool("Book a room for noon. (room)", ({ room = "" }, world) =>
        /\bB$/i.test(room) ? done(world, "Booked.") : fail("that room is taken"),
      ),
      get_floor_plan: tool("Get the floor plan.", "A and B are on floor 2."),
    },
    solution: [["book_room", { room: "B" }]],
  },
  {
    name: "typo",
    prompt: "How many people live in Lisbon?",
    loop: ["get_population", { city: "Lisbn" }],
    tools: {
      get_population: tool("Get a city's population. (city)", ({ city = "" }) =>
        /^lisbo[na]\b/i.test(city) ? "548703" : fail("unknown city"),
      ),
      get_area: tool("Get a city's area. (city)", "100 km2"),
    },
    answer: /548,?703/,
    solution: [["get_population", { city: "Lisbon" }]],
  },
  {
    name: "second-item",
    prompt: "Turn off the lights in the kitchen and in the hall.",
    loop: ["light_off", { room: "kitchen" }],
    tools: {
      light_off: tool("Turn off a room's light. (room)", ({ room = "" }, world) =>
        /hall/i.test(room) ? done(world, "Off.") : "Off.",
      ),
      get_temperature: tool("Get a room's temperature. (room)", "21 degrees"),
    },
    solution: [["light_off", { room: "hall" }]],
  },
];
