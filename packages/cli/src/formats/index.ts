import { aiSdkMessages, aiSdkUiMessages } from "./ai-sdk.ts";
import { anthropic } from "./anthropic.ts";
import { atif } from "./atif.ts";
import { claudeCode, claudeCodeStream } from "./claude-code.ts";
import { cline } from "./cline.ts";
import { codex } from "./codex.ts";
import { copilotCli } from "./copilot-cli.ts";
import type { Format } from "./format.ts";
import { geminiCli } from "./gemini-cli.ts";
import { langChain } from "./langchain.ts";
import { langGraph } from "./langgraph.ts";
import { mastra } from "./mastra.ts";
import { openAiChat } from "./openai-chat.ts";
import { openAiResponses } from "./openai-responses.ts";
import { opencode } from "./opencode.ts";
import { openTelemetry } from "./opentelemetry.ts";
import { pi, piJsonLog } from "./pi.ts";

/** A program's own files, which say themselves where each run begins. */
const PROGRAM_FORMATS: Format[] = [
  piJsonLog,
  pi,
  claudeCodeStream,
  claudeCode,
  codex,
  copilotCli,
  geminiCli,
  opencode,
  atif,
  openTelemetry,
  langGraph,
  cline,
];

/**
 * Lists of messages, which an application stores as it likes. The providers' own formats are last, since the others are
 * built on them.
 */
export const MESSAGE_FORMATS: Format[] = [
  mastra,
  langChain,
  aiSdkUiMessages,
  aiSdkMessages,
  anthropic,
  openAiResponses,
  openAiChat,
];

/** The first that recognises a run reads it. */
export const FORMATS: Format[] = [...PROGRAM_FORMATS, ...MESSAGE_FORMATS];
