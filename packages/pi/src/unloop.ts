import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { SUBCOMMANDS } from "./command.ts";
import { Display } from "./display.ts";
import { Handlers } from "./handlers.ts";
import { IS_LEGACY_PI } from "./running-pi.ts";
import { openSession } from "./session.ts";

export type {
  AgentEvent,
  Attempt,
  ConfigOptions,
  Decision,
  Finding,
  GuardOptions,
  SignalName,
  StuckReport,
  ToolOptions,
  Verdict,
} from "@unloop/core";

/** The extension. Pi calls it once for each session, and lists it under this file's name. */
export default function unloop(pi: ExtensionAPI): void {
  let display: Display | undefined;
  let handlers: Handlers | undefined;

  async function open(_event: unknown, ctx: ExtensionContext): Promise<void> {
    display ??= new Display(ctx);
    handlers = new Handlers(await openSession(pi, ctx, display));
  }

  /**
   * Reports a fault once, where Pi would log it at every event. It adds no `await`: in JSON mode, Pi 0.73 drops the
   * events that are still queued when the run ends.
   */
  function safely<Event, Result>(
    handle: (handlers: Handlers, event: Event, ctx: ExtensionContext) => Result | Promise<Result>,
  ): (event: Event, ctx: ExtensionContext) => Result | undefined | Promise<Result | undefined> {
    const fault = (error: unknown): undefined => void handlers?.session.evidence.run.fault("the Pi extension", error);
    return (event, ctx) => {
      try {
        const result = handlers && handle(handlers, event, ctx);
        return result instanceof Promise ? result.catch(fault) : result;
      } catch (error) {
        return fault(error);
      }
    };
  }

  pi.on("session_start", open);
  pi.on("session_tree", open);
  pi.on(
    "session_compact",
    safely((on) => on.catchUp()),
  );
  pi.on(
    "input",
    safely((on, event) => on.input(event)),
  );
  pi.on(
    "before_agent_start",
    safely((on, event) => on.beforeAgentStart(event)),
  );
  pi.on(
    "agent_start",
    safely((on) => on.agentStart()),
  );
  pi.on(
    "context",
    safely((on, event, ctx) => on.context(event, ctx)),
  );
  pi.on(
    "message_start",
    safely((on, { message }) => (message.role === "assistant" ? on.catchUp() : undefined)),
  );
  pi.on(
    "message_update",
    safely((on, event, ctx) => on.messageUpdate(event, ctx)),
  );
  pi.on(
    "message_end",
    safely((on, event, ctx) => on.messageEnd(event, ctx)),
  );
  pi.on(
    "turn_end",
    safely((on, _event, ctx) => on.turnEnd(ctx)),
  );
  // On Pi 1.x, a message sent from agent_end does not restart an aborted run.
  if (IS_LEGACY_PI)
    pi.on(
      "agent_end",
      safely((on) => on.settled()),
    );
  else
    pi.on(
      "agent_settled",
      safely((on) => on.settled()),
    );
  pi.on("session_shutdown", async (event, ctx) => {
    await safely((on) => on.shutdown(ctx))(event, ctx);
    // Pi 0.73 goes on sending queued events, with a context that throws when touched.
    handlers = undefined;
  });

  pi.registerCommand("unloop", {
    description: "Show what the loop guard noticed; off, on or forget",
    getArgumentCompletions: (prefix) =>
      SUBCOMMANDS.filter((name) => name.startsWith(prefix)).map((name) => ({ value: name, label: name })),
    handler: async (args) => handlers?.command(args),
  });
}
