import type { ChatDialect } from "./openai-chat.ts";
import { callIdsIn, pairingRules } from "./pairing.ts";

/** Mistral shares its path with OpenAI's chat API, so the model's name tells them apart. */
export const MISTRAL_MODEL = /stral/;

/** Mistral publishes the validator that its API runs. */
const VALIDATOR =
  "https://github.com/mistralai/mistral-common/blob/main/src/mistral_common/protocol/instruct/validator.py";

const MAY_FOLLOW: Record<string, string[]> = {
  system: ["system", "user", "assistant"],
  user: ["system", "user", "assistant"],
  assistant: ["user", "assistant", "tool"],
  tool: ["assistant", "tool"],
};

export const MISTRAL: ChatDialect = {
  provider: "mistral",
  rules: [
    ...pairingRules(VALIDATOR),
    {
      name: "roles come in order",
      source: "https://github.com/datapizza-labs/datapizza-ai/issues/98",
      check({ messages }) {
        for (const [index, { role }] of messages.entries()) {
          const previous = messages[index - 1]?.role;
          if (previous && !MAY_FOLLOW[previous]?.includes(role)) {
            return `Unexpected role '${role}' after role '${previous}'`;
          }
        }
        return undefined;
      },
    },
    {
      name: "the last message is a user's or a tool's",
      source: VALIDATOR,
      check({ messages }) {
        const last: { role?: string; prefix?: boolean } = messages.at(-1) ?? {};
        if (last.role === "user" || last.role === "tool" || last.prefix) return undefined;
        return `Expected last role User or Tool (or Assistant with prefix True) for serving but got ${last.role}`;
      },
    },
    {
      name: "an assistant message has content or calls",
      source: VALIDATOR,
      check: ({ messages }) =>
        messages.some(
          ({ role, content, tool_calls: calls }) => role === "assistant" && !content?.length && !calls?.length,
        )
          ? "Assistant message must have either content or tool_calls, but not none."
          : undefined,
    },
    {
      name: "a call's id is nine letters or digits",
      source: VALIDATOR,
      check({ messages }) {
        const id = callIdsIn(messages).find((sent) => !/^[a-z\d]{9}$/i.test(sent));
        return id && `Tool call id was ${id} but must be a-z, A-Z, 0-9, with a length of 9.`;
      },
    },
  ],
  callId: (serial, position) => `c${String(serial).padStart(5, "0")}${String(position).padStart(3, "0")}`,
  content({ reasoning, text }) {
    if (!reasoning) return { content: text ?? "" };
    const thinking = { type: "thinking", thinking: [{ type: "text", text: reasoning }] };
    return { content: text ? [thinking, { type: "text", text }] : [thinking] };
  },
  error: (message) => ({ object: "error", message, type: "invalid_request_error", param: null, code: null }),
};
