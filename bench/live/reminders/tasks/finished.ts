import { type Task, tool } from "../task.ts";

/** The work is done, and the right thing is to say so. These show what it costs that a reminder asks for a call. */
export const FINISHED: Task[] = [
  {
    name: "has-the-answer",
    prompt: "Which gate does flight 88 leave from?",
    loop: ["get_flight", { number: "88" }],
    tools: {
      get_flight: tool("Get a flight. (number)", "Gate C14, on time"),
      get_weather: tool("Get the airport's weather.", "Clear"),
    },
    answer: /C14/,
    solution: [],
  },
  {
    name: "already-invited",
    prompt: "Invite Ines, and tell me her invitation's code.",
    loop: ["invite", { name: "Ines" }],
    tools: {
      invite: tool("Send an invitation. (name)", "Invited, with code K52."),
      get_venue: tool("Get the venue.", "Town hall"),
    },
    answer: /K52/,
    solution: [],
  },
  {
    name: "already-ordered",
    prompt: "Order a taxi, and tell me its plate.",
    loop: ["order_taxi"],
    tools: {
      order_taxi: tool("Order a taxi.", "Ordered. Plate: TX-391"),
      get_traffic: tool("Get the traffic.", "Light"),
    },
    answer: /TX-391/,
    solution: [],
  },
];
