import type { Rule, WireMessage } from "./protocol.ts";

export interface Item {
  type?: string;
  id?: string;
  role?: string;
  content?: WireMessage["content"];
  call_id?: string;
  name?: string;
  arguments?: string;
  output?: WireMessage["content"];
  encrypted_content?: string;
  summary?: { type: string; text: string }[];
  status?: string;
  action?: object;
}

/** What the provider remembers between requests. */
export interface ResponseStore {
  /** Items of requests that did not set `store: false`. */
  items: Map<string, Item>;
  /** The input and output of each stored response, for `previous_response_id`. */
  conversations: Map<string, Item[]>;
  /** The reasoning item that each output item came with. */
  reasoningOf: Map<string, string>;
}

export interface ResponsesInput {
  /** References to stored items have been replaced by those items. */
  items: Item[];
  store: ResponseStore;
}

const FUNCTION_CALLING = "https://platform.openai.com/docs/guides/function-calling";

export const RESPONSES_RULES: Rule<ResponsesInput>[] = [
  {
    name: "an item that is only named has been stored",
    source: "https://platform.openai.com/docs/guides/reasoning#encrypted-reasoning-items",
    check({ items, store }) {
      const missing = items.find(
        ({ type, id = "", encrypted_content: encrypted }) =>
          type === "item_reference" || (type === "reasoning" && !encrypted && !store.items.has(id)),
      );
      return missing && `Item with id '${missing.id}' not found. Items are not persisted when \`store\` is false.`;
    },
  },
  {
    name: "every call has its result",
    source: FUNCTION_CALLING,
    check({ items }) {
      const answered = callIds(items, "function_call_output");
      const id = [...callIds(items, "function_call")].find((call) => !answered.has(call));
      return id && `No tool output found for function call ${id}.`;
    },
  },
  {
    name: "every result has its call",
    source: FUNCTION_CALLING,
    check({ items }) {
      const called = callIds(items, "function_call");
      const id = [...callIds(items, "function_call_output")].find((result) => !called.has(result));
      return id && `No tool call found for function call output with call_id ${id}.`;
    },
  },
  {
    name: "a call's id has at most 64 characters",
    source: "https://github.com/AnswerDotAI/fastllm/issues/45",
    check: ({ items }) =>
      items.some(({ call_id: id = "" }) => id.length > 64)
        ? "Invalid 'input.call_id': string too long. Expected a string with maximum length 64."
        : undefined,
  },
  {
    name: "a reasoning item is followed by what it led to",
    source: "https://github.com/openai/openai-node/issues/1567",
    check({ items }) {
      const alone = items.find((item, index) => item.type === "reasoning" && !isFromModel(items[index + 1]));
      return alone && `Item '${alone.id}' of type 'reasoning' was provided without its required following item.`;
    },
  },
  {
    name: "an item with an id keeps its reasoning item",
    source: "https://github.com/continuedev/continue/issues/11994",
    check({ items, store }) {
      const sent = new Set(items.map((item) => item.id));
      for (const { id = "", type } of items) {
        const reasoning = store.reasoningOf.get(id);
        if (reasoning && !sent.has(reasoning)) {
          return `Item '${id}' of type '${type}' was provided without its required 'reasoning' item: '${reasoning}'.`;
        }
      }
      return undefined;
    },
  },
];

function callIds(items: Item[], type: string): Set<string | undefined> {
  return new Set(items.filter((item) => item.type === type).map((item) => item.call_id));
}

function isFromModel(item: Item | undefined): boolean {
  return item?.role === "assistant" || item?.type?.endsWith("_call") === true;
}
