import { isTrajectory } from "../formats/atif.ts";
import { asEntries, asEntry, asText, type Entry, isEntry } from "../formats/entry.ts";
import type { Format, Transcript } from "../formats/format.ts";
import { FORMATS, MESSAGE_FORMATS } from "../formats/index.ts";
import { readChats } from "./chats.ts";
import { InputError, OverTheLimit } from "./input-error.ts";
import { DamagedLine, HalfWrittenLine, type JsonValue } from "./json-values.ts";

/** Every format shows itself long before this many entries, so a large unrelated file is not read to its end. */
const ENTRIES_TO_RECOGNISE = 1000;
/** A log may start with a few lines that its program printed. A file that starts with more is not JSON at all. */
const DAMAGED_FIRST_LINES = 20;

export interface SavedRun extends Transcript {
  format: string;
}

/** The file does not start like any known format. */
export class NotATranscript extends InputError {}

/** The lines of a file that were left out. */
export interface Damage {
  first?: DamagedLine;
  lines: number;
}

/**
 * Yields the runs in a file. Either each of its values holds whole runs, which are yielded as they are read, or its
 * values are the entries of one run. Lines that it leaves out are counted in `damage`. Broken JSON counts as
 * `NotATranscript`, unless it starts like a run or a transcript `isExpected`.
 */
export async function* readRuns(
  values: AsyncIterable<JsonValue | DamagedLine>,
  isExpected: boolean,
  damage: Damage,
): AsyncGenerator<SavedRun> {
  const entries: JsonValue[] = [];
  let likelyFormat: Format | undefined;
  let holdsRuns = false;
  let isEmpty = true;
  const hasBegun = (): boolean => holdsRuns || formatOf(entries.map(({ value }) => value)) !== undefined;
  try {
    for await (const found of values) {
      isEmpty = false;
      if (found instanceof DamagedLine) {
        damage.first ??= found;
        damage.lines++;
        const canBeTranscript = isExpected ? damage.lines <= DAMAGED_FIRST_LINES : found.readable !== undefined;
        if (!holdsRuns && entries.length === 0 && !canBeTranscript) throw damage.first;
      } else if (entries.length > 0 || !(holdsRuns || messagesOf(found.value))) {
        if (!likelyFormat?.isRedundant?.(asEntry(found.value))) entries.push(found);
        if (entries.length === ENTRIES_TO_RECOGNISE) likelyFormat ??= recognise(entries, 1, NotATranscript);
      } else {
        for (const run of runsIn(found.value)) {
          const messages = messagesOf(run)?.map((message) => ({ value: message, line: found.line }));
          if (messages?.length === 0) continue;
          const format = recognise(messages ?? [], found.line, holdsRuns ? InputError : NotATranscript);
          holdsRuns = true;
          yield* translate(format, messages ?? [], envelopeOf(run));
        }
      }
    }
    if (damage.first && !hasBegun()) throw damage.first;
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof NotATranscript || error instanceof OverTheLimit) throw error;
    if (isExpected || hasBegun() || looksLikeRun(error.readable)) throw error;
    throw new NotATranscript(error.line, error.message);
  }
  if (!holdsRuns && isEmpty) throw new NotATranscript(0, "holds nothing that could be a run");
  if (!holdsRuns) yield* translate(recognise(entries, 1, NotATranscript), entries);
}

/** A live session's last line is often half written, and is no loss. */
export function isLoss({ first }: Damage): boolean {
  return first !== undefined && !(first instanceof HalfWrittenLine);
}

/** A gateway's log has each request under `request`, beside its `response`. */
function envelopeOf(run: unknown): Entry {
  const { request, response } = asEntry(run);
  return isEntry(request) ? { ...request, response } : asEntry(run);
}

function messagesOf(run: unknown): unknown[] | undefined {
  if (Array.isArray(run)) return run;
  const envelope = envelopeOf(run);
  if (isTrajectory(envelope)) return [envelope];
  const response = asEntry(envelope.response);
  const choice = asEntries(response.choices)[0]?.message;
  const reply: Entry = isEntry(choice) ? { ...choice, usage: response.usage, model: response.model } : response;
  if (Array.isArray(envelope.messages)) return reply.role ? [...envelope.messages, reply] : envelope.messages;
  // A request to OpenAI's Responses API, with its response's items if they were saved too.
  if (Array.isArray(envelope.input)) return [...envelope.input, ...asEntries(envelope.output ?? response.output)];
  return undefined;
}

function runsIn(value: unknown): unknown[] {
  return Array.isArray(value) && messagesOf(value[0]) ? value : [value];
}

function looksLikeRun(value: unknown): boolean {
  return formatOf(messagesOf(runsIn(value)[0]) ?? [value]) !== undefined;
}

function formatOf(values: unknown[]): Format | undefined {
  const entries = values.filter(isEntry);
  return FORMATS.find((format) => format.recognises(entries));
}

function recognise(entries: JsonValue[], line: number, Refusal: typeof InputError): Format {
  const format = formatOf(entries.map(({ value }) => value));
  if (format) return format;
  throw new Refusal(line, `not a run in a known format (${FORMATS.map(({ name }) => name).join(", ")})`);
}

function translate(format: Format, values: JsonValue[], envelope: Entry = {}): SavedRun[] {
  const entries = values.map(({ value, line }, index): Entry => {
    const fault = isEntry(value) ? format.faultIn?.(value) : "is not an object";
    if (fault) throw new InputError(line, `entry ${index + 1} of this ${format.name} run ${fault}`);
    return value as Entry;
  });
  const runs = MESSAGE_FORMATS.includes(format) ? readChats(format, entries, envelope) : format.read(entries, envelope);
  // The object around a run's messages may name the run and its model.
  const { id, model } = envelope;
  const isNamed = runs.length === 1 && (typeof id === "string" || typeof id === "number");
  for (const event of runs.flatMap(({ events }) => events)) if (event.type === "step") event.model ??= asText(model);
  return runs.map((run) => ({ ...run, format: format.name, ...(isNamed && { id: String(id) }) }));
}
