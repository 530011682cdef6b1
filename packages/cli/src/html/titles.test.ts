import { expect, it } from "vitest";
import { titlesOf } from "./titles.ts";

const RULES = "You are a careful engineer in a large repository. Follow its rules.";
const LONG_SENTENCE = "Look through the whole of the queue of the billing team and close whatever is left of ticket";

it.each([
  [
    [`${RULES}\nAdd a cart.`, `${RULES}\nAdd a list.`, "Hello."],
    ["… Add a cart.", "… Add a list.", "Hello."],
  ],
  [
    [RULES, `${RULES} Be brief.`],
    ["… Follow its rules.", "… Follow its rules. Be brief."],
  ],
  [
    [`${LONG_SENTENCE} 17`, `${LONG_SENTENCE} 18`],
    ["… and close whatever is left of ticket 17", "… and close whatever is left of ticket 18"],
  ],
  [
    [RULES, RULES],
    [RULES, RULES],
  ],
  [
    ["Fix it. Be brief.", "Fix it. Be bold."],
    ["Fix it. Be brief.", "Fix it. Be bold."],
  ],
])("titles %j by what differs", (prompts, expected) => {
  const titles = titlesOf(prompts);
  expect(prompts.map((prompt) => titles.get(prompt).title)).toEqual(expected);
});
