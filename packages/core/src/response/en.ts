import type { Wording } from "./wording.ts";

export const en: Wording = {
  sentence: (noticed, count) => (count === undefined ? `${noticed}.` : `${noticed} (${count} times so far).`),
  list: (items) => items.join(", "),
  someTool: "a tool",
  ask: {
    first: "Before you go on, say what the next step should reveal that you do not know yet.",
    middle: "Test a different hypothesis, ask for what is missing, or finish with what you know.",
    last: "Stop trying. Tell the user the difficulty, what you have tried, what blocks you, and what help you need.",
    stop: "The run is being stopped, so call no more tools. Give your best answer so far, and say what is left undone and why.",
  },
  askAfterText: "Do not go over it again. Take one concrete action, or give your answer in a few sentences.",
  guidance: "The user has seen the report and says: ",
  resume: "The user has seen the report and lets you carry on as you were.",

  headings: {
    title: "unloop stopped this run.",
    difficulty: "Difficulty: ",
    attempts: "Attempts:",
    blocker: "Blocker: ",
    helpNeeded: "Help needed: ",
  },
  noOutput: "(no output)",
  reply: "a response",
  blocker: {
    failure: (excerpt) => `It keeps failing with: ${excerpt}`,
    result: (excerpt) => `The result does not change: ${excerpt}`,
    text: (excerpt) => `The model keeps saying: ${excerpt}`,
  },
  help: {
    credentials: "Renew or supply the credentials, then tell the agent to go on.",
    permission: "Grant the access that is refused, or name a way that does not need it.",
    rateLimit: "Wait for the rate limit to reset or raise the quota, then tell the agent to go on.",
    network: "Check that the service is up and reachable, or name another way to get there.",
    missingFile: "Give the right path, or create the missing file.",
    missingTool: "Install or enable what is missing, or say what to use instead.",
    edit: "Say what the file should contain, or have the agent read it again: its edit does not match the file.",
    usage: "Show the agent the right form for this call, or name another way.",
    test: "Look at the failing test, and say whether the test or the code is wrong.",
    failure: "Fix the cause of this error, or name another approach.",
    result: "Say whether this result is enough, or where to look instead.",
    waiting: "Check whether the job is still alive, and say whether to keep waiting.",
    oscillation: "Choose which version is right, or say how to meet both needs.",
    text: "Give one small, concrete next step, or try another model.",
    reply: "Give the agent what it asks for, or end the automated prompts.",
  },
};
