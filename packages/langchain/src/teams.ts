import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { isAutomated } from "./read.ts";

// In a team, a node often passes its agent's reply on as `HumanMessage({ name })`. Read as a person's, each such message
// would clear the evidence. People have names too, so a name alone proves nothing.

/**
 * The same list, in which what agents said is replies. It is a team's if a named message is marked as automated, or has
 * the name of the agent or of a node that is calling the model. Whoever wrote first is the person.
 */
export function withAgentsAsReplies(messages: BaseMessage[], metadata: Record<string, unknown> = {}): BaseMessage[] {
  const person = messages.find(({ type }) => type === "human")?.name;
  const isFromOther = ({ type, name }: BaseMessage): boolean => type === "human" && !!name && name !== person;
  const nodes = String(metadata.langgraph_checkpoint_ns).match(/[^|:]+(?=:)/g) ?? [];
  const ownNames = [metadata.lc_agent_name, ...nodes].map(plainName);
  const isFromAgent = (message: BaseMessage): boolean =>
    isAutomated(message) || ownNames.includes(plainName(message.name));
  if (!messages.filter(isFromOther).some(isFromAgent)) return messages;
  return messages.map((message) => (isFromOther(message) ? asReply(message) : message));
}

function asReply({ id, text }: BaseMessage): AIMessage {
  return new AIMessage({ content: text, ...(id && { id }) });
}

/** The node `chart_maker` may sign as "ChartMaker". */
function plainName(name: unknown): string {
  return String(name)
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}
