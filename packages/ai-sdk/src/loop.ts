import type { StepEvent } from "@unloop/core";
import type { ModelMessage, PrepareStepFunction, PrepareStepResult, StepResult, ToolSet } from "ai";
import { Course } from "./course.ts";
import { toEvents } from "./events.ts";
import { guardModel } from "./model.ts";
import { Notes } from "./notes.ts";
import type { LoopGuardOptions, LoopGuardRun } from "./options.ts";

type Prepare = PrepareStepFunction<ToolSet>;

/** Follows the SDK's loop through one call: prepares each step, and observes it. */
export class Loop {
  readonly course: Course;
  readonly notes = new Notes();
  readonly options: LoopGuardOptions;
  /** The last step has been made. */
  wrappedUp = false;
  /** The latest step called the caller's tools, so it holds no answer. */
  endedOnCalls = false;
  /** What this step streamed before its latest cut. */
  cutText = "";
  /** When the model finished this step's response, and the tools began. */
  respondedAt: number | undefined;
  readonly #tools: ToolSet;
  readonly #bringsResults: boolean;
  /** Calls that the provider will answer in a later step. */
  readonly #deferred = new Set<string>();

  constructor(options: LoopGuardOptions, info: LoopGuardRun, tools: ToolSet, saved: ModelMessage[]) {
    const events = [...toEvents(saved)];
    this.course = new Course(options, info, events);
    this.notes.hasCuts = events.some((event) => event.type === "retry");
    this.options = options;
    this.#tools = tools;
    this.#bringsResults = lastTurn(saved).some((message) => answersForCaller(message, tools));
  }

  resume(): Promise<void> {
    return this.course.resume(this.#bringsResults);
  }

  async prepare(step: Parameters<Prepare>[0], callers: Prepare | undefined): Promise<PrepareStepResult<ToolSet>> {
    const { course, notes } = this;
    for (const event of toEvents(step.experimental_steeringMessages ?? [])) course.observe(event);
    await course.ask();

    const messages = notes.hideIn(step.messages);
    const prepared = await callers?.({ ...step, messages });
    if (prepared?.messages && notes.dropsResults(prepared.messages)) course.marker.compaction = true;
    notes.follow(prepared?.messages ?? messages);
    // A reminder comes after all results, so it waits for those that the provider still owes.
    const note = this.#deferred.size === 0 || course.stop ? course.takeNote() : undefined;
    if (note) notes.add(note);

    this.cutText = "";
    this.respondedAt = undefined;
    return {
      ...prepared,
      model: guardModel(prepared?.model ?? step.model, this),
      messages: notes.all(),
      ...(course.stop && { toolChoice: "none" }),
    };
  }

  observe(step: StepResult<ToolSet>): void {
    try {
      this.endedOnCalls = step.toolCalls.some((call) => !call.providerExecuted);
      this.#trackDeferred(step);
      // A step with no content has no message, and on `ai` 6 the last turn would then be the step before it.
      if (this.course.stop || !(step.toolCalls.length > 0 || step.text || step.reasoningText)) return;
      const durationMs = this.respondedAt && Date.now() - this.respondedAt;
      // From the messages, not from `step.content`: they are what the model reads, and what a replay will read.
      for (const event of toEvents(lastTurn(step.response.messages))) {
        if (event.type === "compaction") this.course.observe(event);
        if (event.type === "step" && !awaitsCaller(event, step)) this.course.observe({ ...event, durationMs });
      }
    } catch (error) {
      this.course.run.fault("reading a step", error);
    } finally {
      this.course.marker = {};
    }
  }

  #trackDeferred({ content }: StepResult<ToolSet>): void {
    for (const part of content) {
      if (part.type === "tool-result" || part.type === "tool-error") this.#deferred.delete(part.toolCallId);
      if (part.type !== "tool-call" || !part.providerExecuted) continue;
      const tool = this.#tools[part.toolName];
      if (tool?.type === "provider" && tool.supportsDeferredResults) this.#deferred.add(part.toolCallId);
    }
  }
}

/** On `ai` 6, a step's `response.messages` also hold all earlier steps. */
function lastTurn(messages: ModelMessage[]): ModelMessage[] {
  return messages.slice(messages.findLastIndex((message) => message.role === "assistant"));
}

/** A step that waits for an approval or a client's tool ends the call. The call that brings the results judges it. */
function awaitsCaller({ calls }: StepEvent, { toolCalls }: StepResult<ToolSet>): boolean {
  return calls.some((call, index) => call.output === undefined && !toolCalls[index]?.providerExecuted);
}

/** Whether a message brings what such a step waited for. */
function answersForCaller(message: ModelMessage, tools: ToolSet): boolean {
  if (message.role !== "tool") return false;
  return message.content.some(
    (part) =>
      part.type === "tool-approval-response" || (Object.hasOwn(tools, part.toolName) && !tools[part.toolName]?.execute),
  );
}
