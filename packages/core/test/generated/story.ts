// What the generated runs are made of. The same seed gives the same run.
function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  const next = () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let t = Math.imul(state ^ (state >>> 15), state | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  const int = (low, high) => low + Math.floor(next() * (high - low + 1));
  const pick = (list) => list[int(0, list.length - 1)];
  const chars = (alphabet, length) => Array.from({ length }, () => pick(alphabet)).join("");
  const hex = (length) => chars("0123456789abcdef", length);
  const word = () => Array.from({ length: int(2, 4) }, () => pick("bcdfgklmnprstvz") + pick("aeiou")).join("");
  return {
    int,
    pick,
    hex,
    word,
    chars,
    chance: (share) => next() < share,
    words: (count) => Array.from({ length: count }, word).join(" "),
    uuid: () => [8, 4, 4, 4, 12].map(hex).join("-"),
    bytes: (length) => Uint8Array.from({ length }, () => int(0, 255)),
  };
}

/** `tell(d, call)` makes the run's calls, one a step. */
export const story = (prompt, tell) => (seed) => {
  const events = [{ type: "user", text: prompt }];
  const call = (tool, input, output, isError) =>
    events.push({ type: "step", calls: [{ tool, input, output, ...(isError && { isError }) }] });
  tell(dice(seed), call, events);
  return events;
};
export const times = (count, each) => Array.from({ length: count }, (_, index) => each(index));
export const iso = (seconds) => new Date(Date.UTC(2026, 2, 1) + seconds * 1000).toISOString();
export const clock = (seconds) => iso(seconds).slice(11, 19);
export const base64 = (bytes) => btoa(String.fromCharCode(...bytes));

export const NOTICE =
  "The request was accepted and has been placed in the outgoing tray.\nDelivery normally takes a few minutes. No further action is needed,\nand the recipient's preferences were respected. Thank you for using this service.";
export const page = (d, lines = 12) => times(lines, () => d.words(6)).join("\n");
export const editFile = (d, call, path) =>
  call("edit", { path, oldText: d.words(5), newText: d.words(7) }, `Edited ${path}.`);
export const say = (events, text) => events.push({ type: "step", text, calls: [] });
export const prompt = (events, text) => events.push({ type: "user", text, automated: true });
export const work = (tell) => story("Do the work.", tell);
export const each = (count, tell) => work((d, call, events) => times(count, (i) => tell(d, call, i, events)));
export const same = (tool, input, result, count = 50) => each(count, (d, call, i) => call(tool, input, result(d, i)));
export const OLD_ERROR = "src/legacy.ts(4,1): error TS2307: Cannot find module 'left-pad'.";

/** The same run with its tools named `write_0`, `write_1` and so on. */
export function renamed(events, prefix) {
  const tools = [...new Set(events.flatMap(({ calls = [] }) => calls.map(({ tool }) => tool)))];
  const rename = (call) => ({ ...call, tool: prefix + tools.indexOf(call.tool) });
  return events.map((event) => (event.calls ? { ...event, calls: event.calls.map(rename) } : event));
}
