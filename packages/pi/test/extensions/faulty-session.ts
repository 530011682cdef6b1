import unloop from "../../src/unloop.ts";

/** The guard, given a session that throws whenever the method named in FAULTY is called. */
export default function faultySession(pi) {
  const fail = () => {
    throw new Error("the session is unreadable");
  };
  const spoil = (ctx) => {
    const { sessionManager } = ctx;
    const value = {
      getBranch: () => sessionManager.getBranch(),
      getLeafEntry: () => sessionManager.getLeafEntry(),
      getEntry: (id) => sessionManager.getEntry(id),
      getSessionId: () => "faulty",
      [process.env.FAULTY]: fail,
    };
    return Object.create(ctx, { sessionManager: { value } });
  };
  unloop({ ...pi, on: (name, handler) => pi.on(name, (event, ctx) => handler(event, spoil(ctx))) });
}
