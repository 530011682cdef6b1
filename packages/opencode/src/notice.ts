/**
 * Something for the person. A message in the session would reach the model too, and could start another request, so
 * it travels as an event, from the server's half of the plugin to the terminal's.
 */
export interface Notice {
  /** The session that the person sees: for a subagent, its parent. */
  sessionID: string;
  /** An `answer` is that of `/unloop`, and a `report` is that of a run that ended in a loop. */
  kind: "finding" | "warning" | "report" | "answer";
  text: string;
}

export const RPC = {
  id: "unloop",
  methods: {
    outcome: {
      input: { type: "object", properties: { sessionID: { type: "string" } }, required: ["sessionID"] },
      output: {},
    },
  },
  events: { notice: { schema: { type: "object" } } },
};
