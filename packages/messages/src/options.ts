import type { RunInfo } from "@unloop/core";
import { type AdapterOptions, type AskModel, checkOptions } from "@unloop/core/adapter";
import { anthropic } from "./formats/anthropic.ts";
import { openAiChat } from "./formats/openai-chat.ts";
import { openAiResponses } from "./formats/openai-responses.ts";

export const FORMATS = { "openai-chat": openAiChat, "openai-responses": openAiResponses, anthropic };

/** The models of `escalate` and `judge` are given by name. */
export interface GuardMessagesOptions<Message = never> extends AdapterOptions<RunInfo, string> {
  /** The API whose messages these are. */
  format: "openai-chat" | "openai-responses" | "anthropic";
  /** Your `OpenAI` or `Anthropic` client, through which the judge is asked. Needs `model`. */
  client?: object | undefined;
  /** The name of the run's own model. */
  model?: string | undefined;
  /** Asks the judge in some other way than through `client`. */
  askModel?: AskModel<string> | undefined;
  /** Whether a program wrote this user message, so that it does not clear the evidence. Default: a person wrote each. */
  isAutomated?: ((message: Message) => boolean) | undefined;
  /** What `save` returned for this conversation, perhaps in another process. */
  saved?: unknown;
}

/** Gives the options that the run takes, in their normal form. Throws a `TypeError` that names a bad one. */
export function checkOwnOptions(options: GuardMessagesOptions): Omit<GuardMessagesOptions, "format"> {
  const { format, client, saved: _, ...others } = options ?? {};
  if (!Object.hasOwn(FORMATS, format)) {
    throw new TypeError(`unloop: format must be one of ${Object.keys(FORMATS).join(", ")}; got ${String(format)}`);
  }
  const checked = checkOptions(others, {
    own: { model: "text", askModel: "function", isAutomated: "function" },
    lacks: { judge: client || others.askModel ? undefined : "it needs client and model, or askModel" },
  });
  if (client && checked.judge !== false && !checked.model && !checked.judge?.model) {
    throw new TypeError("unloop: client needs model, the name of the model that is to be the judge");
  }
  return checked;
}
