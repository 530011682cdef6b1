import { type Answer, argumentsText, deltasOf } from "../reply.ts";
import { callIdsIn, pairingRules } from "./pairing.ts";
import { dataFrame, type Exchange, firstBroken, type Rule, type WireMessage } from "./protocol.ts";

export interface ChatBody {
  model: string;
  messages: WireMessage[];
  tools?: unknown[];
  tool_choice?: unknown;
  stream?: boolean;
}

/** What differs between providers that share the chat-completions format. */
export interface ChatDialect {
  provider: Exchange["provider"];
  rules: Rule<ChatBody>[];
  callId(serial: number, position: number): string;
  /** The fields that carry reasoning and text, in a message or a delta. */
  content(parts: Pick<Answer, "reasoning" | "text">): object;
  error(message: string): object;
}

const REFERENCE = "https://platform.openai.com/docs/api-reference/chat/create";

export const OPENAI_CHAT: ChatDialect = {
  provider: "openai-chat",
  rules: [
    ...pairingRules("https://platform.openai.com/docs/guides/function-calling"),
    {
      name: "a call's id has at most 40 characters",
      source: "https://github.com/microsoft/autogen/issues/6377",
      check({ messages }) {
        const id = callIdsIn(messages).find(({ length }) => length > 40);
        return id && `Invalid 'tool_calls.id': string too long. Expected a string with maximum length 40.`;
      },
    },
    {
      name: "a tool choice needs tools",
      source: REFERENCE,
      check: ({ tools, tool_choice: choice }) =>
        choice && !tools?.length ? "'tool_choice' is only allowed when 'tools' are specified." : undefined,
    },
    {
      name: "an assistant message has content or calls",
      source: REFERENCE,
      check: ({ messages }) =>
        messages.some(
          ({ role, content, tool_calls: calls }) => role === "assistant" && content == null && !calls?.length,
        )
          ? "Invalid value for 'content': expected a string, got null."
          : undefined,
    },
  ],
  callId: (serial, position) => `call_${serial}_${position}`,
  // OpenAI's own chat API sends no reasoning. Compatible servers send it in this field.
  content: ({ reasoning, text }) => ({ content: text, reasoning_content: reasoning }),
  error: (message) => ({ error: { message, type: "invalid_request_error", param: null, code: null } }),
};

export function readChat(body: ChatBody, dialect: ChatDialect): Exchange {
  const callsOf = ({ calls, serial }: Answer): object[] =>
    calls.map((call, position) => ({
      index: position,
      id: call.id ?? dialect.callId(serial, position),
      type: "function",
      function: { name: call.tool, arguments: argumentsText(call) },
    }));
  const head = ({ serial }: Answer): object => ({ id: `chatcmpl-${serial}`, created: 0, model: body.model });

  return {
    provider: dialect.provider,
    model: body.model,
    messages: body.messages,
    tools: body.tools,
    forbidsCalls: body.tool_choice === "none",
    streaming: body.stream === true,
    broken: firstBroken(dialect.rules, body),
    error: dialect.error,
    whole(answer) {
      const calls = answer.calls.length > 0 ? callsOf(answer) : undefined;
      const fields: { content?: unknown } = dialect.content(answer);
      const message = { role: "assistant", ...fields, content: fields.content ?? null, tool_calls: calls };
      const choices = [{ index: 0, finish_reason: finishReason(answer), message }];
      return { ...head(answer), object: "chat.completion", choices, usage: usageOf(answer) };
    },
    frames(answer) {
      const chunk = (delta: object, isLast = false): string =>
        dataFrame({
          ...head(answer),
          object: "chat.completion.chunk",
          choices: [{ index: 0, delta, finish_reason: isLast ? finishReason(answer) : null }],
          usage: isLast ? usageOf(answer) : undefined,
        });
      return {
        throughText: [
          chunk({ role: "assistant" }),
          ...deltasOf(answer.reasoning).map((reasoning) => chunk(dialect.content({ reasoning }))),
          ...deltasOf(answer.text).map((text) => chunk(dialect.content({ text }))),
        ],
        afterText: [
          ...callsOf(answer).map((call) => chunk({ tool_calls: [call] })),
          chunk({}, true),
          "data: [DONE]\n\n",
        ],
      };
    },
  };
}

function finishReason({ calls }: Answer): string {
  return calls.length > 0 ? "tool_calls" : "stop";
}

function usageOf({ usage }: Answer): object {
  return { prompt_tokens: usage.input, completion_tokens: usage.output, total_tokens: usage.input + usage.output };
}
