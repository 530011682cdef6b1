import type { ClaudeRequest } from "./claude-conversation.ts";
import { joinTurns } from "./claude-conversation.ts";
import { preservesThinking, type ThinkingCheck } from "./claude-thinking.ts";
import { callIdsIn, pairingRules } from "./pairing.ts";
import type { Rule } from "./protocol.ts";

const DOCS = "https://platform.claude.com/docs";
const MESSAGES = `${DOCS}/en/api/messages`;
const THINKING = `${DOCS}/en/build-with-claude/extended-thinking`;
const TOOL_USE = `${DOCS}/en/agents-and-tools/tool-use/implement-tool-use`;

/** Claude's rules hold on Anthropic's own API and on Bedrock. */
export const CLAUDE_RULES: Rule<ClaudeRequest & { checked: ThinkingCheck }>[] = [
  ...pairingRules(TOOL_USE),
  {
    name: "a call's id has only letters, digits, _ and -",
    source: "https://github.com/maximhq/bifrost/issues/5097",
    check: ({ messages }) =>
      callIdsIn(messages).some((id) => !/^[\w-]+$/.test(id))
        ? "tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'"
        : undefined,
  },
  {
    name: "no two calls have the same id",
    source: "https://github.com/trycua/cua/issues/524",
    check({ messages }) {
      const ids = callIdsIn(messages);
      return new Set(ids).size < ids.length ? "`tool_use` ids must be unique" : undefined;
    },
  },
  {
    name: "no message or text block is empty",
    source: MESSAGES,
    check({ turns }) {
      const index = turns.findIndex(
        ({ role, content }) =>
          (content.length === 0 && role !== "system") ||
          content.some(({ type, text }) => type === "text" && !text?.trim()),
      );
      return index < 0 ? undefined : `messages.${index}: content must be non-empty, and text must not be blank`;
    },
  },
  {
    name: "a system message stands between a user's turn and Claude's",
    source: `${DOCS}/build-with-claude/preserved-thinking/change-tools-or-instructions`,
    check(request) {
      const turns = joinTurns(request.turns.filter((turn) => turn.content.length > 0));
      const isMisplaced = turns.some(
        ({ role }, index) =>
          role === "system" && (turns[index - 1]?.role !== "user" || turns[index + 1]?.role === "user"),
      );
      return isMisplaced ? "A system message must follow a user message and must not precede one" : undefined;
    },
  },
  {
    name: "a thinking model's answer is not prefilled",
    source: THINKING,
    check: ({ model, turns }) =>
      preservesThinking(model) && turns.at(-1)?.role === "assistant"
        ? "This model does not support assistant message prefill. The conversation must end with a user message."
        : undefined,
  },
  {
    name: "a thinking model is not forced to call a tool",
    source: THINKING,
    check: ({ model, thinking, forcesCall }) =>
      forcesCall && (preservesThinking(model) || thinking?.type === "enabled")
        ? "Thinking may not be enabled when tool_choice forces tool use."
        : undefined,
  },
  {
    name: "a thinking block is sent back as it was signed",
    source: THINKING,
    check: ({ checked }) => checked.forged && `${checked.forged}: Invalid \`signature\` in \`thinking\` block`,
  },
  {
    name: "nothing before a thinking block has changed",
    source: `${DOCS}/en/build-with-claude/preserved-thinking/prefix-checks`,
    check: ({ checked }) =>
      checked.moved &&
      `${checked.moved}: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation.`,
  },
];
