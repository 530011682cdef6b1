// What each provider's messages mean to the guard. `unloop scan` reads saved conversations with the same functions.
export { readAnthropic } from "./formats/anthropic.ts";
export { readOpenAiChat } from "./formats/openai-chat.ts";
export { readOpenAiResponses } from "./formats/openai-responses.ts";
