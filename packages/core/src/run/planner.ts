import { hasCeiling } from "../limits/budget.ts";
import type { Evidence } from "./evidence.ts";
import { type Mark, type Note, notesOf } from "./mark.ts";
import type { RunInfo } from "./options.ts";
import { placeNotes, type Writer } from "./place-notes.ts";
import type { Plan, Received } from "./plan.ts";
import { afterLastAnswer, sendNotes } from "./transitions.ts";

interface Request<Message> {
  messages: Message[];
  write: Writer<Message> | undefined;
  wantsLastAnswer: boolean;
  holdNotes: boolean;
}

/** Turns a run's state into the plan for a request, and takes what came of that request. */
export class Planner<Message, Info extends RunInfo, Model> {
  /** The latest plan, until its request has been answered, cut or given up. */
  awaited: Plan<Message, Model> | undefined;
  readonly #evidence: Evidence<Info>;
  #sentLength = 0;

  constructor(evidence: Evidence<Info>) {
    this.#evidence = evidence;
  }

  plan({ messages, write, wantsLastAnswer, holdNotes }: Request<Message>): Plan<Message, Model> {
    const { options, state, core, told } = this.#evidence;
    const { stop, mark } = state;
    if (stop && stop.stage !== "lastAnswer" && stop.stage !== "ended") {
      // A prompt that finds the budget spent gets no request at all.
      const isAsked = wantsLastAnswer && !(stop.verdict.finding.signal === "budget" && state.endsWith === "prompt");
      stop.stage = isAsked ? "lastAnswer" : "ended";
      state.held = isAsked ? [{ kind: "stop", text: stop.verdict.message }] : [];
    }
    const newNotes = holdNotes && !stop ? [] : sendNotes(state, options);
    const model = state.escalatedSteps > 0 ? (options.escalate?.model as Model | undefined) : undefined;
    const isEscalated = model !== undefined;
    told.wasEscalated ||= isEscalated;
    const spent = core.spent();
    const facts: Mark = {
      ...(spent && { spent }),
      ...(isEscalated && { escalated: true }),
      ...(stop && { last: true }),
    };

    const place = <Sent>(list: Sent[], writer: Writer<Sent>): Sent[] =>
      this.#place(list, writer, { mark, newNotes, isEscalated });
    let placed: Message[] | undefined;
    this.awaited = {
      action: stop ? (stop.stage === "ended" ? "end" : "lastAnswer") : "send",
      stop: stop?.verdict,
      model,
      newNotes,
      place,
      get messages() {
        placed ??= write ? place(messages, write) : messages;
        return placed;
      },
      get notes() {
        return notesOf(mark);
      },
      get mark() {
        const whole = { ...mark, ...facts };
        return Object.keys(whole).length > 0 ? whole : undefined;
      },
    } as Plan<Message, Model>;
    return this.awaited;
  }

  /** Returns whether the host is to keep the response, or pass on the error. */
  received(response: Received): boolean {
    const { state, settings, fault } = this.#evidence;
    const { text, hasCalls, usage } = "error" in response ? { text: "", hasCalls: false, usage: undefined } : response;
    if (state.stop?.stage === "lastAnswer") {
      if ("error" in response) fault("the last answer", response.error);
      const isAnswer = !hasCalls && text.trim() !== "";
      if (isAnswer) afterLastAnswer(state);
      else state.stop.stage = "ended";
      return isAnswer;
    }
    if (state.escalatedSteps > 0 && !hasCalls && text.trim() === "") {
      this.#evidence.failEscalation("error" in response ? response.error : undefined);
      return false;
    }
    if (usage && hasCeiling(settings.budget)) state.mark.usage = usage;
    return true;
  }

  /** The response ran away. A last answer is not asked for twice. */
  cut(): void {
    const { stop } = this.#evidence.state;
    this.awaited = undefined;
    if (stop?.stage === "lastAnswer") stop.stage = "ended";
  }

  #place<Sent>(
    list: Sent[],
    writer: Writer<Sent>,
    { mark, newNotes, isEscalated }: { mark: Mark; newNotes: Note[]; isEscalated: boolean },
  ): Sent[] {
    const evidence = this.#evidence;
    try {
      // A window that only slides keeps its length, and is no compaction.
      if (list.length < this.#sentLength && evidence.state.endsWith === "results") {
        evidence.observe({ type: "compaction" });
        mark.compaction = true;
      }
      this.#sentLength = list.length;
      if (writer.keepsNotes) return placeNotes(list, { notes: newNotes, isEscalated }, writer);

      // Guidance whose step was trimmed away is sent once more, and then stays with the response that is due.
      const { guidance } = evidence.state;
      if (guidance && !isShown(guidance, list, writer, mark)) mark.notes = [guidance, ...notesOf(mark)];
      return placeNotes(list, { notes: notesOf(mark), isEscalated }, writer);
    } catch (error) {
      evidence.fault("placing a note", error);
      return list;
    }
  }
}

function isShown<Sent>(guidance: Note, list: Sent[], writer: Writer<Sent>, due: Mark): boolean {
  const holdsIt = (mark: Mark | undefined): boolean => notesOf(mark).some(({ text }) => text === guidance.text);
  const isMarkedWithIt = (message: Sent, index: number): boolean =>
    writer.roleOf(message) === "response" && holdsIt(writer.markOf?.(message, index));
  return holdsIt(due) || list.some(isMarkedWithIt);
}
