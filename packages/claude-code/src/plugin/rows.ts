import type { Line } from "../translation/lines.ts";
import type { Row } from "./mod-api.ts";

/** A live row as its line of the transcript will read, so that one translation serves both. */
export function lineOf({ door, origin, message }: Row): Line | undefined {
  // The queue's rows come again when they are delivered, and a plugin's notes are no evidence. Claude Code's own are:
  // a Stop hook's feedback is one.
  if (door === "queue" || (door === "note" && origin.kind !== "engine")) return undefined;
  if (door === "compaction") return { type: "system", subtype: "compact_boundary" };
  const { type, name, isMeta, content } = message;
  if (type === "attachment") return { type, attachment: { type: name, prompt: content, origin, isMeta } };
  // A row has no message id. Each request ends the step before it, so one id serves for all.
  const saved = { id: "live", model: origin.model, content };
  return { type, subtype: name, message: saved, origin, isMeta, timestamp: new Date().toISOString() };
}
