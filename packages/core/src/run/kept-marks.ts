import type { Mark } from "./mark.ts";
import type { MessageList, Placed } from "./message-list.ts";
import type { Writer } from "./place-notes.ts";
import type { KeptMark, Restored } from "./state.ts";

/** The marks of a host that has nowhere to save them. A response is known by itself or, once copied, by its place. */
export class KeptMarks<Message> {
  readonly all: KeptMark[];
  /** The latest plan, whose mark goes to the next response. */
  plan: { readonly mark: Mark | undefined } | undefined;
  readonly #list: MessageList<Message>;
  readonly #byResponse = new WeakMap<object, KeptMark>();

  constructor(list: MessageList<Message>, { keptMarks = [], state }: Restored) {
    this.#list = list;
    this.all = keptMarks;
    this.plan = { mark: { ...state.mark, ...(state.escalatedSteps > 0 && { escalated: true }) } };
  }

  /** `responses` have come since the last plan. Of its mark, only what changes a later request is kept. */
  keep(responses: Placed[], messages: readonly Message[]): void {
    const { notes, escalated } = this.plan?.mark ?? {};
    this.plan = undefined;
    for (const [place, { index }] of responses.entries()) {
      const mark: Mark = { ...(place === 0 && notes && { notes }), ...(escalated && { escalated }) };
      if (Object.keys(mark).length === 0) return;
      const kept = { index, key: this.#list.keyAt(index, messages), mark };
      this.all.push(kept);
      this.#byResponse.set(Object(messages[index]), kept);
    }
  }

  /** The same writer, which finds these marks if it has none of its own. */
  lendTo(writer: Writer<Message>, messages: readonly Message[]): Writer<Message> {
    if (writer.markOf || this.all.length === 0) return writer;
    const markOf = (response: Message, index: number): Mark | undefined => {
      const isHere = (kept: KeptMark): boolean =>
        kept.index === index && kept.key === this.#list.keyAt(index, messages);
      const kept = this.#byResponse.get(Object(response)) ?? this.all.find(isHere);
      // Trimming moves a response.
      if (kept) kept.index = index;
      return kept?.mark;
    };
    return { ...writer, markOf };
  }
}
