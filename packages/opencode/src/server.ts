// The half of the plugin that runs in opencode's server. One instance serves all the sessions of a folder.
import QuickLRU from "quick-lru";
import { DESCRIPTION, runCommand } from "./command.ts";
import type { Host, InSession } from "./host.ts";
import { type Notice, RPC } from "./notice.ts";
import { Session } from "./session.ts";
import { server } from "./version-1.ts";

/** More than run at once. A session is saved at each step, so one that is dropped only has to be loaded again. */
const SESSIONS_IN_MEMORY = 50;

export default { id: "unloop", setup, server };

async function setup(host: Host): Promise<void> {
  // opencode 1 calls this too.
  if (!host.session) return;
  const sessions = new QuickLRU<string, Promise<Session>>({ maxSize: SESSIONS_IN_MEMORY });
  const { events } = await host.rpc.register(RPC, {
    async outcome({ sessionID }: InSession) {
      const { record, warnings } = await sessionOf(sessionID);
      // opencode refuses `undefined` anywhere in an answer.
      return JSON.parse(JSON.stringify({ ...record.result, warnings: [...warnings] }));
    },
  });

  function notify(sessionID: string, kind: Notice["kind"], text: string): void {
    if (kind === "warning") console.error(text);
    events.emit("notice", { sessionID, kind, text } satisfies Notice).catch(() => {});
  }

  async function open(sessionID: string): Promise<Session> {
    const { parentID, fork } = await host.session.get({ sessionID });
    const parent = parentID ? (await sessionOf(parentID)).place : undefined;
    const root = async () => parent && ((await parent.root()) ?? sessionOf(parent.sessionID));
    const tell = parent?.notify ?? notify.bind(undefined, sessionID);
    return new Session({ host, sessionID, originID: fork?.sessionID, root, notify: tell }).load();
  }

  function sessionOf(sessionID: string): Promise<Session> {
    const session = sessions.get(sessionID) ?? open(sessionID);
    sessions.set(sessionID, session);
    session.catch(() => sessions.delete(sessionID));
    return session;
  }

  /** Whatever a hook throws ends the run or fails the call, so only the text that `work` gives is thrown. */
  function hook<Event>(work: (this: Session, event: Event) => unknown) {
    return async (event: Event & InSession): Promise<void> => {
      const text = await sessionOf(event.sessionID)
        .then((session) => work.call(session, event))
        .catch((error) => notify(event.sessionID, "warning", `unloop failed, and the run goes on: ${error}`));
      if (typeof text === "string") throw new Error(text);
    };
  }

  const { beforeRequest, beforeAside, finish, check } = Session.prototype;
  await host.session.hook("context", hook(beforeRequest));
  await host.session.hook("compaction", hook(beforeAside));
  await host.session.hook("generate", hook(beforeAside));
  await host.session.hook("experimental.idle", hook(finish));
  await host.tool.hook("execute.before", hook(check));
  await host.command.transform((commands) =>
    commands.add({
      name: "unloop",
      description: DESCRIPTION,
      execute: async ({ sessionID, prompt }) => runCommand(await sessionOf(sessionID), prompt.text),
    }),
  );
  forgetDeleted(host).catch(() => {});
}

/** opencode ends the subscription when it unloads the plugin. */
async function forgetDeleted({ event, storage }: Host): Promise<void> {
  for await (const { type, data } of event.subscribe({ types: ["session.deleted"] })) {
    if (type === "session.deleted") await storage.remove(data.sessionID);
  }
}
