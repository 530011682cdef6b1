import unloop from "../../src/unloop.ts";

/** The guard, given a session that throws whenever it asks for the latest entry. */
export default function faultySession(pi) {
  const getLeafEntry = () => {
    throw new Error("the session is unreadable");
  };
  const spoil = (ctx) => {
    const { sessionManager } = ctx;
    const value = { getLeafEntry, getBranch: () => sessionManager.getBranch(), getSessionId: () => "faulty" };
    return Object.create(ctx, { sessionManager: { value } });
  };
  unloop({ ...pi, on: (name, handler) => pi.on(name, (event, ctx) => handler(event, spoil(ctx))) });
}
