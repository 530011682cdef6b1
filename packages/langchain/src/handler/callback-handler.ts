import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import { limitsCalls } from "@unloop/core/adapter";
import { AgentStuckError } from "../agent-stuck-error.ts";
import { deltaHooks } from "../deltas.ts";
import { isGuardedByMiddleware } from "../middleware/cuttable-call.ts";
import { JUDGE_TAG } from "../models.ts";
import { type CheckedOptions, checkHandlerOptions, type LoopGuardHandlerOptions, runInfo } from "../options.ts";
import { fieldsOf } from "../read.ts";
import { toolNames } from "../tool-names.ts";
import { noteCallers, taskInputBehind } from "./callers.ts";
import { type Chain, Chains, messagesIn } from "./chains.ts";
import { Invocation } from "./invocation.ts";
import { type ModelCall, startModelCall } from "./model-call.ts";
import { asFinal } from "./thrown.ts";

type Metadata = Record<string, unknown>;

/**
 * Guards any LangGraph agent that it is passed to in `callbacks`. It reminds the model, and stops the run by throwing
 * `AgentStuckError`. One instance can serve any number of runs at once.
 */
export class LoopGuardCallbackHandler extends BaseCallbackHandler {
  readonly name = "LoopGuardCallbackHandler";
  readonly #options: CheckedOptions;
  readonly #chains = new Chains();
  readonly #calls = new Map<string, ModelCall>();

  constructor(options: LoopGuardHandlerOptions = {}) {
    // Only as an argument does raiseError also make LangChain await the hooks.
    super({ raiseError: true });
    this.#options = checkHandlerOptions(options);
    const hooks = deltaHooks((delta, runId) => this.#calls.get(runId)?.stream(delta));
    Object.assign(this, hooks);
    noteCallers(this.#options);
  }

  override copy(): this {
    return this;
  }

  // LangChain passes the parent fourth, though its types put it eighth.
  override handleChainStart(
    _chain: unknown,
    inputs: object,
    runId: string,
    parentRunId?: string,
    tags?: string[],
    metadata?: Metadata,
  ): void {
    const chain = this.#childOf(parentRunId, runId, metadata);
    const messages = messagesIn(inputs);
    if (messages) chain.invocation.restoreResults(messages);
    const isNode = !chain.startedBy && chain.task !== metadata?.langgraph_checkpoint_ns;
    chain.task = metadata?.langgraph_checkpoint_ns;
    if (isNode) chain.step += `/${metadata?.langgraph_step}`;
    // The hidden node at the start of a graph gets the caller's own input.
    if (isNode && messages && !tags?.includes("langsmith:hidden")) {
      chain.invocation.startNode(inputs, messages);
      chain.state = messagesIn(inputs);
    }
    this.#chains.start(runId, chain, tags);
  }

  override async handleChainEnd(outputs: unknown, runId: string): Promise<void> {
    const chain = this.#chains.end(runId);
    if (chain?.startedBy === "caller") await chain.invocation.end(messagesIn(outputs));
    // `modelRetryMiddleware` turns every error into a reply, which would pass for the agent's answer.
    if (chain?.stop && /(^|\|)model_request:[^|]*$/.test(String(chain.task))) throw chain.stop;
  }

  override async handleChainError(error: unknown, runId: string): Promise<void> {
    const chain = this.#chains.end(runId);
    await chain?.invocation.fail(error, chain.startedBy ? "graph" : "node");
    if (chain?.startedBy === "caller") await chain.invocation.end();
  }

  // A stop comes from here because a throw from a tool hook only becomes that tool's error, and the loop goes on.
  override async handleChatModelStart(
    model: object,
    [prompt = []]: BaseMessage[][],
    runId: string,
    parentRunId?: string,
    extra?: Metadata,
    tags?: string[],
    metadata?: Metadata,
  ): Promise<void> {
    const task = metadata?.langgraph_checkpoint_ns;
    // Both guards would remind the model, and one's mark would replace the other's.
    if (isGuardedByMiddleware(task) || tags?.includes(JUDGE_TAG)) return;
    const parent = this.#chains.get(parentRunId);
    const chain = parent && !parent.isTool ? parent : this.#childOf(parentRunId, runId, metadata);
    // A name under `tools` that a subgraph or a subagent lacks is no misspelling: it may be another agent's.
    const isOneOfMany = this.#options.tools && String(task).includes("|");
    const bound = fieldsOf(extra?.invocation_params).tools ?? fieldsOf(extra?.options).tools;
    const tools = isOneOfMany ? undefined : toolNames(bound);
    this.#calls.set(runId, await startModelCall(chain, { model, prompt, tools, metadata }));
  }

  override handleLLMEnd({ generations }: LLMResult, runId: string): Promise<void> {
    return this.#endCall(runId, (generations[0]?.[0] as ChatGeneration | undefined)?.message);
  }

  override handleLLMError(_error: unknown, runId: string): Promise<void> {
    return this.#endCall(runId, undefined);
  }

  /** A throw from here keeps the tool from running, and becomes its result. */
  override handleToolStart(
    tool: object,
    _input: string,
    runId: string,
    parentRunId?: string,
    tags?: string[],
    metadata?: Metadata,
    _name?: string,
    callId?: string,
  ): void {
    const parent = this.#chains.get(parentRunId);
    if (!parent) return;
    const { invocation, step } = parent;
    if (callId !== undefined && !parent.isTool && limitsCalls(this.#options)) {
      const state = invocation.prompts.toRead(messagesIn(taskInputBehind(tool)) ?? parent.state ?? [], metadata);
      const refusal = invocation.chats.refusalOf(callId, state, metadata);
      if (refusal !== undefined) {
        invocation.oweResult(callId, refusal);
        throw asFinal(new Error(refusal));
      }
    }
    this.#chains.start(runId, { invocation, step, callId, isTool: true }, tags);
  }

  override handleToolEnd(_output: unknown, runId: string): void {
    this.#chains.end(runId);
  }

  override handleToolError(error: unknown, runId: string): void {
    const { invocation, callId } = this.#chains.end(runId) ?? {};
    if (callId && AgentStuckError.isInstance(error)) invocation?.oweResult(callId, error.message);
  }

  #childOf(parentRunId: string | undefined, runId: string, metadata: Metadata | undefined): Chain {
    const parent = this.#chains.get(parentRunId);
    if (parent && !parent.isTool) return { ...parent, startedBy: undefined, stop: undefined };
    const invocation = new Invocation(this.#options, runInfo(runId, metadata));
    return { invocation, startedBy: parent ? "tool" : "caller", step: "" };
  }

  async #endCall(runId: string, reply: BaseMessage | undefined): Promise<void> {
    const call = this.#calls.get(runId);
    this.#calls.delete(runId);
    await call?.end(reply as AIMessage | undefined);
  }
}
