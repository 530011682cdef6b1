import { aiSdkMessages, aiSdkUiMessages } from "./ai-sdk.ts";
import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";
import type { Format } from "./format.ts";
import { langChain } from "./langchain.ts";
import { openAiChat } from "./openai-chat.ts";
import { pi } from "./pi.ts";

/** The first that recognises a run reads it. OpenAI chat is last, since several others resemble it. */
export const FORMATS: Format[] = [pi, claudeCode, codex, langChain, aiSdkUiMessages, aiSdkMessages, openAiChat];
