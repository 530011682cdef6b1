import { expect, it } from "vitest";
import { titlesOf } from "./titles.ts";

const RULES = "You are a careful engineer in a large repository. Follow its rules.";
const LONG_SENTENCE = "Look through the whole of the queue of the billing team and close whatever is left of ticket";

it.each([
  [
    [`${RULES}\nAdd a cart.`, `${RULES}\nAdd a list.`, `${RULES}\nFix it.`, "Hello."],
    ["… Add a cart.", "… Add a list.", "… Fix it.", "Hello."],
  ],
  [
    [`${RULES} Be brief.`, `${RULES} Be bold.`],
    ["You are a careful engineer in a large r… Be brief.", "You are a careful engineer in a large r… Be bold."],
  ],
  [
    [RULES, `${RULES} Be brief.`, `${RULES} Be bold.`],
    ["… Follow its rules.", "… Follow its rules. Be brief.", "… Follow its rules. Be bold."],
  ],
  [
    [17, 18, 19].map((ticket) => `${LONG_SENTENCE} ${ticket}`),
    [17, 18, 19].map((ticket) => `… and close whatever is left of ticket ${ticket}`),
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
