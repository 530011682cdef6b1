/** Makes a timer of exactly one minute pass at once. */
export default function fastMinute() {
  const { setTimeout } = globalThis;
  const fast = (run, ms, ...args) => setTimeout(run, ms === 60_000 ? 50 : ms, ...args);
  globalThis.setTimeout = Object.assign(fast, setTimeout);
}
