import { type Answer, argumentsText, deltasOf } from "../reply.ts";
import { type Block, blocksOf, type ClaudeRequest, toWireMessages } from "./claude-conversation.ts";
import { CLAUDE_RULES } from "./claude-rules.ts";
import { checkThinking, type ThinkingCheck } from "./claude-thinking.ts";
import { type Exchange, firstBroken, namedFrame } from "./protocol.ts";

export interface AnthropicBody {
  model: string;
  system?: string | Block[];
  messages: { role: string; content: string | Block[] }[];
  tools?: ClaudeRequest["tools"];
  tool_choice?: { type: string };
  thinking?: ClaudeRequest["thinking"];
  stream?: boolean;
}

export function readAnthropic(body: AnthropicBody): Exchange {
  const { model, tools = [], thinking } = body;
  const system = blocksOf(body.system);
  const turns = body.messages.map(({ role, content }) => ({ role, content: blocksOf(content) }));
  const forcesCall = body.tool_choice?.type === "any" || body.tool_choice?.type === "tool";
  const request = { model, system, tools, forcesCall, thinking, turns, messages: toWireMessages(system, turns) };
  const checked = checkThinking(request);

  const message = (answer: Answer) => ({
    id: `msg_${answer.serial}`,
    type: "message",
    role: "assistant",
    model,
    content: answerBlocks(answer, checked),
    stop_reason: stopReason(answer),
    stop_sequence: null,
    usage: { input_tokens: answer.usage.input, output_tokens: answer.usage.output },
  });

  return {
    provider: "anthropic",
    model,
    messages: request.messages,
    // The cache marker may move from request to request.
    tools: body.tools?.map((tool) => ({ ...tool, cache_control: undefined })),
    forbidsCalls: body.tool_choice?.type === "none",
    streaming: body.stream === true,
    droppedThinking: checked.dropped,
    broken: firstBroken(CLAUDE_RULES, { ...request, checked }),
    error: (text) => ({ type: "error", error: { type: "invalid_request_error", message: text } }),
    whole: message,
    frames(answer) {
      const { content, stop_reason, usage, ...head } = message(answer);
      const opening = { ...head, content: [], stop_reason: null, usage: { ...usage, output_tokens: 0 } };
      const events = [
        { type: "message_start", message: opening },
        ...content.flatMap(blockEvents),
        {
          type: "message_delta",
          delta: { stop_reason, stop_sequence: null },
          usage: { output_tokens: usage.output_tokens },
        },
        { type: "message_stop" },
      ];
      const frames = events.map(namedFrame);
      const afterText = Math.max(1, frames.findLastIndex((frame) => /"type":"(text|thinking)_delta"/.test(frame)) + 1);
      return { throughText: frames.slice(0, afterText), afterText: frames.slice(afterText) };
    },
  };
}

export function answerBlocks(answer: Answer, checked: ThinkingCheck): Block[] {
  const thinking = checked.blockFor(answer);
  return [
    ...(thinking ? [thinking] : []),
    ...(answer.text ? [{ type: "text", text: answer.text }] : []),
    ...answer.calls.map(({ tool, input, id }, position) => ({
      type: "tool_use",
      id: id ?? `toolu_${answer.serial}_${position}`,
      name: tool,
      input,
    })),
  ];
}

export function stopReason({ calls }: Answer): string {
  return calls.length > 0 ? "tool_use" : "end_turn";
}

function blockEvents(block: Block, index: number): { type: string }[] {
  const { empty, deltas } = inPieces(block);
  const events = [
    { type: "content_block_start", index, content_block: { ...block, ...empty } },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
  return events;
}

function inPieces({ type, thinking, signature, text, name = "", input }: Block): { empty: object; deltas: object[] } {
  if (type === "text") {
    return { empty: { text: "" }, deltas: deltasOf(text).map((piece) => ({ type: "text_delta", text: piece })) };
  }
  if (type === "thinking") {
    const deltas = deltasOf(thinking).map((piece) => ({ type: "thinking_delta", thinking: piece }));
    return { empty: { thinking: "", signature: "" }, deltas: [...deltas, { type: "signature_delta", signature }] };
  }
  const delta = { type: "input_json_delta", partial_json: argumentsText({ tool: name, input }) };
  return { empty: { input: {} }, deltas: [delta] };
}
