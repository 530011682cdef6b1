import { asEntries, asEntry, asText, type Entry, groupBy, parseOrKeep, runId, sumOf, textOf, timeOf } from "./entry.ts";
import { EventLog } from "./event-log.ts";
import type { Format, Transcript } from "./format.ts";
import { splitInput } from "./token-counts.ts";

const REQUESTS: unknown[] = ["chat", "generate_content", "text_completion"];
const FAILED: unknown[] = [2, "STATUS_CODE_ERROR"];
const NO_CONTENT = "no call could be read, because the spans hold no gen_ai.output.messages";

interface Span {
  trace: string;
  /** With its trace, since a span's id is unique only there. */
  id: string;
  parentId: string;
  /** In milliseconds since 1970. */
  start: number;
  end: number;
  status: Entry;
  /** Those that start with `gen_ai.`, without that. */
  attributes: Entry;
}

/** Traces as OTLP JSON, with the GenAI conventions. One entry is one export, which may hold parts of many traces. */
export const openTelemetry: Format = {
  name: "opentelemetry",
  recognises: (exports) => exports.some(({ resourceSpans }) => Array.isArray(resourceSpans)),
  read(exports) {
    const saved = exports
      .flatMap(({ resourceSpans }) => asEntries(resourceSpans))
      .flatMap(({ scopeSpans }) => asEntries(scopeSpans))
      .flatMap(({ spans }) => asEntries(spans));
    // An exporter that retries sends a span twice.
    const byId = new Map(saved.map(toSpan).map((span) => [span.id, span]));
    const requests = withoutDoubles([...byId.values()].filter(isRequest), byId);
    const spans = [...requests, ...[...byId.values()].filter((span) => operationOf(span) === "execute_tool")];
    spans.sort((a, b) => a.start - b.start || a.end - b.end);
    return [...groupBy(spans, (span) => runOf(span, byId))].map(([id, own]) => ({ id, ...translate(own) }));
  },
};

function toSpan({
  traceId,
  spanId,
  parentSpanId,
  startTimeUnixNano,
  endTimeUnixNano,
  status,
  attributes,
}: Entry): Span {
  const trace = asText(traceId) ?? "";
  const inMilliseconds = (nanoseconds: unknown): number => (sumOf(nanoseconds) ?? 0) / 1e6;
  const own = asEntries(attributes).filter(({ key }) => asText(key)?.startsWith("gen_ai."));
  return {
    trace,
    id: `${trace}/${asText(spanId)}`,
    parentId: `${trace}/${asText(parentSpanId)}`,
    start: inMilliseconds(startTimeUnixNano),
    end: inMilliseconds(endTimeUnixNano),
    status: asEntry(status),
    attributes: Object.fromEntries(own.map(({ key, value }) => [asText(key)?.slice("gen_ai.".length), plain(value)])),
  };
}

/** OTLP wraps each value in an object that names its type. */
function plain(wrapped: unknown): unknown {
  const { stringValue, boolValue, intValue, doubleValue, arrayValue, kvlistValue } = asEntry(wrapped);
  if (arrayValue) return asEntries(asEntry(arrayValue).values).map(plain);
  if (!kvlistValue) return stringValue ?? boolValue ?? sumOf(intValue ?? doubleValue);
  return Object.fromEntries(
    asEntries(asEntry(kvlistValue).values).map(({ key, value }) => [asText(key), plain(value)]),
  );
}

function operationOf({ attributes }: Span): unknown {
  return attributes["operation.name"];
}

/** Earlier conventions name no operation. Their requests are still counted, so that the run is not lost in silence. */
function isRequest(span: Span): boolean {
  const operation = operationOf(span);
  return operation === undefined ? "request.model" in span.attributes : REQUESTS.includes(operation);
}

/** A framework and the provider's client may each record a request, one inside the other. The one with content stays. */
function withoutDoubles(requests: Span[], byId: Map<string, Span>): Span[] {
  const kept = new Set(requests);
  for (const span of requests) {
    const parent = byId.get(span.parentId);
    if (!parent || parent === span || !isRequest(parent)) continue;
    kept.delete("output.messages" in span.attributes || !("output.messages" in parent.attributes) ? parent : span);
  }
  return [...kept];
}

/**
 * A run is a conversation, or else a trace. Agents that another agent or a tool started are runs of their own, and so,
 * with no conversation, are agents that work side by side in one trace.
 */
function runOf(span: Span, byId: Map<string, Span>): string | undefined {
  const line = new Set([span]);
  for (const { parentId } of line) line.add(byId.get(parentId) ?? span);
  const [, ...ancestors] = line;
  const owners = ancestors.filter((each) => ["invoke_agent", "execute_tool"].includes(operationOf(each) as string));
  const conversation = [...line].map(({ attributes }) => asText(attributes["conversation.id"])).find(Boolean);
  const [owner] = owners;
  if (!owner) return conversation ?? span.trace;
  const isMain = conversation !== undefined && owners.length === 1 && operationOf(owner) === "invoke_agent";
  if (isMain) return conversation;
  return ancestors.at(-1) === owner && !conversation
    ? span.trace
    : runId(conversation ?? span.trace, owner.id.split("/")[1]);
}

function translate(spans: Span[]): Pick<Transcript, "events" | "unread"> {
  const log = new EventLog();
  /** By id, the calls of the latest step that have no result yet. */
  const waiting = new Map<unknown, { name: unknown; id: unknown }>();
  let lacksContent = false;
  let lastTrace: string | undefined;

  function answer(
    id: unknown,
    name: unknown,
    result: { output: unknown; isError?: boolean; durationMs?: number },
  ): void {
    // Some providers give their calls no id.
    const [key, call] = [...waiting].find(([, call]) => (call.id ? call.id === id : !name || call.name === name)) ?? [];
    if (call && waiting.delete(key)) log.addResult({ id: key, ...result });
  }

  for (const span of spans) {
    const { attributes, status } = span;
    const hasFailed = FAILED.includes(status.code);
    if (!isRequest(span)) {
      const output = parseOrKeep(attributes["tool.call.result"]) ?? (hasFailed ? status.message : undefined);
      const result = { output, isError: hasFailed, durationMs: span.end - span.start };
      if (output !== undefined) answer(attributes["tool.call.id"], attributes["tool.name"], result);
      continue;
    }

    // What came since the last response: results that no span of a tool has given, and what a person said.
    const input = asEntries(parseOrKeep(attributes["input.messages"]));
    const news = input.slice(input.findLastIndex(({ role }) => role === "assistant") + 1);
    for (const { role, parts } of news) {
      const results = partsOf(parts, "tool_call_response");
      for (const { id, name, response, result } of results) answer(id, name, { output: response ?? result });
      if (role === "user" && results.length === 0) log.addPrompt(textOf(partsOf(parts, "text"), "content"));
    }
    // With no input recorded, a new trace is the only sign that a person has spoken.
    if (input.length === 0 && span.trace !== lastTrace) log.addPrompt(undefined);
    lastTrace = span.trace;

    const [response] = asEntries(parseOrKeep(attributes["output.messages"]));
    if (hasFailed && !response) continue;
    lacksContent ||= !response;
    addResponse(span, response?.parts, log);
    // A step that seems to have said and done nothing would count as a stall. A call with no result is no evidence.
    if (!response) log.addCall("unknown", "(not recorded)", undefined);
    waiting.clear();
    partsOf(response?.parts, "tool_call").forEach(({ id, name, arguments: input }, index) => {
      log.addCall(index, name, parseOrKeep(input));
      waiting.set(index, { id, name });
    });
  }
  return { events: log.finish(), unread: lacksContent ? NO_CONTENT : undefined };
}

function partsOf(parts: unknown, type: string): Entry[] {
  return asEntries(parts).filter((part) => part.type === type);
}

function addResponse({ id, start, attributes }: Span, parts: unknown, log: EventLog): void {
  log.addStep({
    text: textOf(partsOf(parts, "text"), "content"),
    reasoning: textOf(partsOf(parts, "reasoning"), "content"),
    model: asText(attributes["response.model"] ?? attributes["request.model"]),
    time: start > 0 ? timeOf(start) : undefined,
    identity: id,
    tokenCounts: splitInput({
      input: attributes["usage.input_tokens"] ?? attributes["usage.prompt_tokens"],
      cacheRead: attributes["usage.cache_read.input_tokens"],
      cacheWrite: attributes["usage.cache_creation.input_tokens"] ?? attributes["usage.cache_write.input_tokens"],
      output: attributes["usage.output_tokens"] ?? attributes["usage.completion_tokens"],
    }),
  });
}
