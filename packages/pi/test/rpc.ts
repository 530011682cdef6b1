import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import type { Launch, User } from "./pi.ts";

/** The place of each decision among the dialog's options. */
const OPTIONS = ["guide", "allow", "stop", "switch", "back"];

/** A client of `pi --mode rpc`. */
export class Rpc {
  readonly events = [];
  readonly child;
  readonly closed;
  readonly #arrivals = new EventEmitter();
  readonly #endOfRun: string;
  #stderr = "";
  #hasExited = false;

  constructor(user: User, launch: Launch = {}) {
    const { child, closed } = user.spawn([...user.arguments(launch), "--mode", "rpc"], launch);
    this.child = child;
    this.closed = closed;
    this.#endOfRun = user.version.isLegacy ? "agent_end" : "agent_settled";
    child.stderr.on("data", (chunk) => {
      this.#stderr += chunk;
    });
    createInterface({ input: child.stdout }).on("line", (line) => {
      this.events.push(JSON.parse(line));
      this.#arrivals.emit("change");
    });
    child.on("close", () => {
      this.#hasExited = true;
      this.#arrivals.emit("change");
    });
  }

  get isOpen() {
    return !this.#hasExited && !this.child.stdin.writableEnded;
  }

  /** The first matching event from the index `from` on, whether it has come yet or not. */
  async next(matches: (event) => boolean, from = 0) {
    for (let index = from; ; index++) {
      while (index >= this.events.length) {
        if (this.#hasExited) throw new Error(`Pi exited: ${this.#stderr}`);
        await once(this.#arrivals, "change");
      }
      if (matches(this.events[index])) return this.events[index];
    }
  }

  send(line: object) {
    this.child.stdin.write(`${JSON.stringify(line)}\n`);
  }

  async request(type: string, fields: object = {}) {
    const id = crypto.randomUUID();
    this.send({ id, type, ...fields });
    const response = await this.next((event) => event.id === id);
    if (!response.success) throw new Error(response.error);
    return response.data;
  }

  /** Returns the index of the first event that the prompt can cause. */
  async start(message: string) {
    const from = this.events.length;
    await this.request("prompt", { message });
    return from;
  }

  /** Runs a command, and returns what it showed. */
  async command(message: string) {
    return this.notices(await this.start(message)).at(-1);
  }

  /** Runs a prompt to its end, through cuts and dialogs. A dialog with no decision left is dismissed. */
  async prompt(message: string, decisions = []) {
    const start = await this.start(message);
    let from = start;
    let isOver = false;
    let staysStopped = false;
    while (!(isOver && staysStopped)) {
      const event = await this.next(
        ({ type, method, isAnswered }) => type === this.#endOfRun || (method === "select" && !isAnswered),
        from,
      );
      from = this.events.indexOf(event) + 1;
      if (event.method === "select") {
        const decision = decisions.shift();
        await this.answer(event, decision);
        staysStopped = !decision || decision.choice === "stop";
        isOver &&= staysStopped;
      } else {
        const { unloop, loopGuard } = this.lastResponse(from);
        if (!unloop?.ended) break;
        isOver = loopGuard !== undefined;
      }
    }
    return this.events.slice(start);
  }

  async answer(dialog, decision) {
    const respond = (id: string, answer: object) => this.send({ type: "extension_ui_response", id, ...answer });
    const place = decision?.choice === "not a loop" ? -1 : OPTIONS.indexOf(decision?.choice);
    respond(dialog.id, decision ? { value: dialog.options.at(place) } : { cancelled: true });
    if (decision?.choice === "switch") {
      const list = await this.next(({ method }) => method === "select", this.events.indexOf(dialog) + 1);
      list.isAnswered = true;
      respond(list.id, { value: decision.model });
    }
    if (decision?.choice !== "guide") return;
    const input = await this.next(({ method }) => method === "input", this.events.indexOf(dialog));
    respond(input.id, { value: decision.text });
  }

  runEnded(from = 0) {
    return this.next(({ type }) => type === this.#endOfRun, from);
  }

  lastResponse(before = this.events.length) {
    const isResponse = ({ type, message }) => type === "message_end" && message.role === "assistant";
    return this.events.slice(0, before).findLast(isResponse)?.message;
  }

  notices(from = 0) {
    return this.events.slice(from).flatMap(({ method, message }) => (method === "notify" ? [message] : []));
  }

  statuses() {
    return this.events.flatMap(({ method, statusText }) => (method === "setStatus" ? [statusText] : []));
  }

  /** Leaves the session, and opens it again from its file. */
  async resume() {
    await this.request("switch_session", { sessionPath: (await this.request("get_state")).sessionFile });
  }

  async close() {
    this.child.stdin.end();
    await this.closed;
  }
}
