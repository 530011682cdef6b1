import { EventStreamCodec } from "@smithy/core/event-streams";
import { fromUtf8, toUtf8 } from "@smithy/core/serde";
import { type Answer, argumentsText, deltasOf } from "../reply.ts";
import { answerBlocks, stopReason } from "./anthropic.ts";
import { type Block, type ClaudeRequest, toWireMessages } from "./claude-conversation.ts";
import { CLAUDE_RULES } from "./claude-rules.ts";
import { checkThinking } from "./claude-thinking.ts";
import { type Exchange, firstBroken, type Rule } from "./protocol.ts";

interface ConverseBlock {
  text?: string;
  json?: unknown;
  toolUse?: { toolUseId?: string; name?: string; input: unknown };
  toolResult?: { toolUseId: string; content: ConverseBlock[]; status?: string };
  reasoningContent?: { reasoningText?: { text?: string; signature?: string } };
  cachePoint?: object;
}

export interface ConverseBody {
  system?: ConverseBlock[];
  messages: { role: string; content: ConverseBlock[] }[];
  toolConfig?: { tools?: { toolSpec?: { name: string } }[]; toolChoice?: object };
  additionalModelRequestFields?: { thinking?: ClaudeRequest["thinking"]; tool_choice?: { type: string } };
}

const REFERENCE = "https://docs.aws.amazon.com/bedrock/latest/APIReference";

/** Converse's own rules. Claude's are checked after them. */
export const BEDROCK_RULES: Rule<ConverseBody>[] = [
  {
    name: "a conversation with calls has a tool configuration",
    source: "https://github.com/langgenius/dify/issues/17545",
    check: ({ messages, toolConfig }) =>
      !toolConfig?.tools?.length &&
      messages.some(({ content }) => content.some((block) => block.toolUse ?? block.toolResult))
        ? "The toolConfig field must be defined when using toolUse and toolResult content blocks."
        : undefined,
  },
  {
    name: "a call's id has at most 64 characters",
    source: "https://github.com/maximhq/bifrost/pull/6300",
    check: ({ messages }) =>
      messages.some(({ content }) => content.some(({ toolUse }) => (toolUse?.toolUseId?.length ?? 0) > 64))
        ? "Value at 'toolUse.toolUseId' failed to satisfy constraint: Member must have length less than or equal to 64"
        : undefined,
  },
  {
    name: "the tool choice is auto, any or tool",
    source: `${REFERENCE}/API_runtime_ToolChoice.html`,
    check: ({ toolConfig }) =>
      Object.keys(toolConfig?.toolChoice ?? {}).some((choice) => !["auto", "any", "tool"].includes(choice))
        ? "toolConfig.toolChoice must set one of the following keys: auto, any, tool."
        : undefined,
  },
  {
    name: "a conversation starts with a user message and has no system role",
    source: `${REFERENCE}/API_runtime_Message.html`,
    check: ({ messages }) =>
      messages[0]?.role !== "user" || messages.some(({ role }) => role !== "user" && role !== "assistant")
        ? "A conversation must start with a user message, and its roles must be user or assistant."
        : undefined,
  },
];

export function readBedrock(body: ConverseBody, model: string, streaming: boolean): Exchange {
  const { toolConfig, additionalModelRequestFields: forModel } = body;
  const system = toBlocks(body.system ?? []);
  const turns = body.messages.map(({ role, content }) => ({ role, content: toBlocks(content) }));
  const tools = toolConfig?.tools?.flatMap((tool) => tool.toolSpec ?? []);
  const forcesCall = Object.keys(toolConfig?.toolChoice ?? {}).some((choice) => choice !== "auto");
  const messages = toWireMessages(system, turns);
  const request = { model, system, tools: tools ?? [], forcesCall, thinking: forModel?.thinking, turns, messages };
  const checked = checkThinking(request);

  return {
    provider: "bedrock",
    model,
    messages,
    tools,
    // Converse has no such choice, but passes Claude's own on.
    forbidsCalls: forModel?.tool_choice?.type === "none",
    streaming,
    droppedThinking: checked.dropped,
    broken: firstBroken(BEDROCK_RULES, body) ?? firstBroken(CLAUDE_RULES, { ...request, checked }),
    streamType: "application/vnd.amazon.eventstream",
    error: (message) => ({ __type: "ValidationException", message }),
    whole: (answer) => ({
      output: { message: { role: "assistant", content: answerBlocks(answer, checked).map(fromBlock) } },
      stopReason: stopReason(answer),
      ...figuresOf(answer),
    }),
    frames(answer) {
      const blocks = answerBlocks(answer, checked).map((block, index) => blockFrames(block, index));
      const firstCall = blocks.length - answer.calls.length;
      return {
        throughText: [frame("messageStart", { role: "assistant" }), ...blocks.slice(0, firstCall).flat()],
        afterText: [
          ...blocks.slice(firstCall).flat(),
          frame("messageStop", { stopReason: stopReason(answer) }),
          frame("metadata", figuresOf(answer)),
        ],
      };
    },
  };
}

function toBlocks(content: ConverseBlock[]): Block[] {
  return content
    .filter((block) => !block.cachePoint)
    .map(({ text, json, toolUse, toolResult, reasoningContent }): Block => {
      if (toolUse) return { type: "tool_use", id: toolUse.toolUseId, name: toolUse.name, input: toolUse.input };
      if (toolResult) {
        const { toolUseId, content: parts, status } = toolResult;
        return { type: "tool_result", tool_use_id: toolUseId, content: toBlocks(parts), is_error: status === "error" };
      }
      if (reasoningContent) {
        const { text: thinking, signature } = reasoningContent.reasoningText ?? {};
        return { type: "thinking", thinking, signature };
      }
      return { type: "text", text: text ?? JSON.stringify(json) ?? "[attachment]" };
    });
}

function fromBlock({ type, text, thinking, signature, id, name, input }: Block): ConverseBlock {
  if (type === "thinking") return { reasoningContent: { reasoningText: { text: thinking, signature } } };
  return type === "text" ? { text } : { toolUse: { toolUseId: id, name, input } };
}

function figuresOf({ usage }: Answer): object {
  const tokens = { inputTokens: usage.input, outputTokens: usage.output, totalTokens: usage.input + usage.output };
  return { usage: tokens, metrics: { latencyMs: 1 } };
}

function blockFrames(block: Block, contentBlockIndex: number): Uint8Array[] {
  const { type, text, thinking, signature, id, name = "", input } = block;
  const delta = (fields: object): Uint8Array => frame("contentBlockDelta", { contentBlockIndex, delta: fields });
  const stop = frame("contentBlockStop", { contentBlockIndex });
  if (type === "text") return [...deltasOf(text).map((piece) => delta({ text: piece })), stop];
  if (type === "thinking") {
    const pieces = deltasOf(thinking).map((piece) => delta({ reasoningContent: { text: piece } }));
    return [...pieces, delta({ reasoningContent: { signature } }), stop];
  }
  const start = frame("contentBlockStart", { contentBlockIndex, start: { toolUse: { toolUseId: id, name } } });
  return [start, delta({ toolUse: { input: argumentsText({ tool: name, input }) } }), stop];
}

const codec = new EventStreamCodec(toUtf8, fromUtf8);

function frame(event: string, payload: object): Uint8Array {
  return codec.encode({
    headers: {
      ":message-type": { type: "string", value: "event" },
      ":event-type": { type: "string", value: event },
      ":content-type": { type: "string", value: "application/json" },
    },
    body: fromUtf8(JSON.stringify(payload)),
  });
}
