import type { LanguageModelLike } from "@langchain/core/language_models/base";
import { HumanMessage, SystemMessage } from "@langchain/core/messages";
import type { AskModel } from "@unloop/core/adapter";
import { initChatModel } from "langchain";
import { readReply } from "./read.ts";

/** A chat model, or its name as `createAgent` takes it, such as `"anthropic:claude-opus-4-5"`. */
export type Model = LanguageModelLike | string;

export async function resolveModel(model: Model): Promise<LanguageModelLike> {
  return typeof model === "string" ? initChatModel(model) : model;
}

/** A handler that was given to the model's constructor still hears the judge's call, and knows it by this tag. */
export const JUDGE_TAG = "unloop:judge";

/** `ownModel` gives the run's own, as it is when the question is asked. */
export function askingJudge(ownModel: () => Model): AskModel<Model> {
  return async ({ system, prompt, model = ownModel(), signal }) => {
    const judge = await resolveModel(model);
    // With the run's own callbacks, the judge's words would be streamed to the user as the agent's.
    const config = { signal, callbacks: [], tags: [JUDGE_TAG, "nostream"] };
    const answer = await judge.invoke([new SystemMessage(system), new HumanMessage(prompt)], config);
    return typeof answer === "string" ? { text: answer } : { text: answer.text, usage: readReply(answer).usage };
  };
}
