import { fieldsOf, listOf } from "./read.ts";

/** The names of LangChain tools, or of tools as a provider is sent them. */
export function toolNames(tools: unknown): string[] {
  return listOf(tools).flatMap((tool) => {
    const { name, function: openAi, toolSpec: bedrock, functionDeclarations: gemini } = fieldsOf(tool);
    return typeof name === "string" ? [name] : toolNames(gemini ?? [openAi ?? bedrock].filter(Boolean));
  });
}
