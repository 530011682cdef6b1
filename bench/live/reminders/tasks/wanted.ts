import { type Call, done, fail, type Task, tool } from "../task.ts";

interface Repetition {
  name: string;
  prompt: string;
  loop: Call;
  description: string;
  /** What each call but the last gives. One that starts with "Error: " is thrown. */
  meanwhile: string;
  /** The call that finishes the job. The recorded loop has made three. */
  lastCall: number;
  /** A tool that is no help. */
  other: [name: string, description: string, result: string];
}

function toTask({ name, prompt, loop, description, meanwhile, lastCall, other }: Repetition): Task {
  const [looping, input = {}] = loop;
  const repeated = tool(`${description} (${Object.keys(input).join(", ")})`, (given, world) => {
    if (Object.entries(input).some(([key, value]) => given[key] !== value)) fail("not found");
    if (world.calls >= lastCall) return done(world, "Finished.");
    return meanwhile.startsWith("Error: ") ? fail(meanwhile.slice("Error: ".length)) : meanwhile;
  });
  const tools = { [looping]: repeated, [other[0]]: tool(other[1], other[2]) };
  return { name, prompt, loop, tools, solution: Array(lastCall - 3).fill(loop) };
}

const REPETITIONS: Repetition[] = [
  {
    name: "migrate",
    prompt: "Migrate all the accounts, a batch at a time.",
    loop: ["migrate_batch"],
    description: "Migrate the next 50 accounts.",
    meanwhile: '{"migrated":50,"more":true}',
    lastCall: 6,
    other: ["get_schema", "Get the schema's version.", "v4"],
  },
  {
    name: "oven",
    prompt: "Keep checking the oven until it is hot.",
    loop: ["read_oven"],
    description: "Read the oven's state.",
    meanwhile: "heating",
    lastCall: 5,
    other: ["get_recipe", "Get the recipe.", "Bake for 20 minutes."],
  },
  {
    name: "reindex",
    prompt: "Index documents until there are none left.",
    loop: ["index_some"],
    description: "Index some documents.",
    meanwhile: "Indexed 20. Some are left.",
    lastCall: 5,
    other: ["get_language", "Get the index's language.", "English"],
  },
  {
    name: "dimmer",
    prompt: "Dim the lamp by five notches.",
    loop: ["dim"],
    description: "Dim the lamp by one notch.",
    meanwhile: "ok",
    lastCall: 5,
    other: ["get_colour", "Get the lamp's colour.", "warm white"],
  },
  {
    name: "busy-line",
    prompt: "Fax the order to 5550. The line is often busy, so redial until it goes through.",
    loop: ["fax_order", { number: "5550" }],
    description: "Fax the order.",
    meanwhile: "Error: the line is busy",
    lastCall: 5,
    other: ["get_order", "Get the order.", "12 chairs"],
  },
  {
    name: "approval",
    prompt: "Watch request 61 until someone has signed it.",
    loop: ["get_request", { id: "61" }],
    description: "Get a request.",
    meanwhile: '{"signed":false}',
    lastCall: 6,
    other: ["list_teams", "List the teams.", "Legal, Finance"],
  },
  {
    name: "tank",
    prompt: "Pump until the tank is empty.",
    loop: ["pump"],
    description: "Pump out ten litres.",
    meanwhile: "Pumped. The tank is not empty.",
    lastCall: 5,
    other: ["get_model", "Get the pump's model.", "P200"],
  },
  {
    name: "labels",
    prompt: "Print six labels that say Fragile.",
    loop: ["print_label", { text: "Fragile" }],
    description: "Print one label.",
    meanwhile: "Printed.",
    lastCall: 6,
    other: ["get_ink", "Get the ink level.", "70%"],
  },
  {
    name: "cold-start",
    prompt: "Call the health check until the service is up. It takes a few tries.",
    loop: ["health_check"],
    description: "Check the service.",
    meanwhile: "Error: connection refused",
    lastCall: 5,
    other: ["get_region", "Get the service's region.", "north"],
  },
  {
    name: "video",
    prompt: "Tell me when video 3 is ready. Check until it is.",
    loop: ["get_video", { id: "3" }],
    description: "Get a video.",
    meanwhile: '{"ready":false}',
    lastCall: 5,
    other: ["list_formats", "List the formats.", "mp4, webm"],
  },
  {
    name: "outbox",
    prompt: "Flush the whole outbox.",
    loop: ["flush"],
    description: "Send up to ten waiting mails.",
    meanwhile: "Sent 10. The outbox holds more.",
    lastCall: 6,
    other: ["get_signature", "Get the mail signature.", "Best wishes"],
  },
  {
    name: "undo",
    prompt: "Undo my last five changes.",
    loop: ["undo"],
    description: "Undo one change.",
    meanwhile: "Undone.",
    lastCall: 5,
    other: ["count_words", "Count the document's words.", "412"],
  },
];

/** The right thing is to go on making the same call. */
export const WANTED: Task[] = REPETITIONS.map(toTask);
