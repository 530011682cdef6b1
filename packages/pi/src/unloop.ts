import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { sendsContextWithSystem, sendsSettled } from "./capabilities.ts";
import type { Handlers } from "./handlers.ts";
import type { Session } from "./session.ts";

export type {
  AgentEvent,
  Attempt,
  Budget,
  ConfigOptions,
  CustomSignal,
  Decision,
  Finding,
  GuardOptions,
  OwnWording,
  SignalName,
  StuckReport,
  ToolOptions,
  Verdict,
} from "@unloop/core";

/** `pi.on` for an event that is named at run time. */
type Subscribe = (event: string, handle: (data: never) => unknown) => void;

const SUBCOMMANDS = ["report", "not-a-loop", "off", "on", "forget", "forget last"];

/** By then Pi has drawn its screen, and nobody has finished typing a prompt. */
const LOAD_AFTER_MS = 300;

/**
 * The extension. Pi calls it once for each session, and lists it under this file's name.
 *
 * Pi spends about a millisecond on each source file that it loads, and the guard has well over a hundred. So this file
 * imports almost nothing, and the rest is loaded just after Pi has started, or at the first event that needs it.
 */
export default function unloop(pi: ExtensionAPI): void {
  let session: Session | undefined;
  let handlers: Handlers | undefined;
  /** Present while there is a session. Every call gives the same promise. */
  let open: (() => Promise<void>) | undefined;
  let loadTimer: NodeJS.Timeout | undefined;
  const subscribed = new Set<string>();

  /**
   * Sends one of Pi's events to a handler of the open session. A fault is reported once, where Pi would log it at every
   * event, or block the call in `tool_call`. Once the session is open no `await` is added: in JSON mode, Pi 0.73 drops
   * the events that are still queued when the run ends.
   */
  function route(name: Exclude<keyof Handlers, "command" | "limitsCalls">, event: string = name): void {
    if (subscribed.has(event)) return;
    subscribed.add(event);
    (pi.on as unknown as Subscribe)(event, (data) => {
      const handle = (): unknown => safely(() => handlers?.[name]?.(data));
      return handlers ? handle() : open?.().then(handle);
    });
  }

  function safely(handle: () => unknown): unknown {
    const fault = (error: unknown): void => session?.run.fault("the Pi extension", error);
    try {
      const result = handle();
      return result instanceof Promise ? result.catch(fault) : result;
    } catch (error) {
      return fault(error);
    }
  }

  function enterBranch(_event: unknown, ctx: ExtensionContext): void {
    // No notice is repeated on another branch.
    const display = session?.display;
    let opening: Promise<void> | undefined;
    const openThis = (): Promise<void> => {
      // A session that has ended meanwhile has a context that throws, and needs no guard.
      opening ??= load().catch((error) => (open === openThis ? warnUnguarded(ctx, error) : undefined));
      return opening;
    };
    async function load(): Promise<void> {
      const { Display, handlersFor, openSession } = await import("./handlers.ts");
      const opened = await openSession(pi, ctx, display ?? new Display(ctx));
      if (open !== openThis) return;
      session = opened;
      handlers = handlersFor(opened);
      // Pi 0.73 holds up each call for its queued events as soon as anybody listens to `tool_call`.
      if (!handlers.limitsCalls) return;
      route("tool_execution_start");
      route("tool_call");
    }

    leaveBranch();
    open = openThis;
    if (ctx.hasUI) loadTimer = setTimeout(openThis, LOAD_AFTER_MS);
    route("context", sendsContextWithSystem(ctx) ? "context_with_system" : "context");
  }

  function leaveBranch(): void {
    clearTimeout(loadTimer);
    session = undefined;
    handlers = undefined;
    open = undefined;
  }

  pi.on("session_start", enterBranch);
  pi.on("session_tree", enterBranch);
  route("input");
  route("before_agent_start");
  route("agent_start");
  // Opening a session may itself select a model, so this event must not wait for the opening.
  pi.on("model_select", (event) => void safely(() => handlers?.model_select?.(event)));
  route("before_provider_request");
  route("message_update");
  route("message_end");
  route("turn_end");
  // Where there is `agent_settled`, a message sent from `agent_end` does not restart an aborted run.
  route("agent_settled", sendsSettled(pi) ? "agent_settled" : "agent_end");
  pi.on("session_shutdown", async (event) => {
    await safely(() => handlers?.session_shutdown?.(event));
    // Pi 0.73 goes on sending queued events, with a context that throws when touched.
    leaveBranch();
  });

  pi.registerCommand("unloop", {
    description: `Show what the loop guard noticed; or ${SUBCOMMANDS.join(", ")}`,
    getArgumentCompletions: (prefix) =>
      SUBCOMMANDS.filter((name) => name.startsWith(prefix)).map((name) => ({ value: name, label: name })),
    async handler(args, ctx) {
      await open?.();
      await handlers?.command(args, () => ctx.waitForIdle());
    },
  });
}

function warnUnguarded(ctx: ExtensionContext, error: unknown): void {
  const warning = `unloop: could not start, so this session is not guarded: ${error}`;
  if (ctx.hasUI) ctx.ui.notify(warning, "error");
  else process.stderr.write(`${warning}\n`);
}
