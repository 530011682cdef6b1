/** Compacts without asking the model, so that the model's script counts only steps. */
export default function summarize(pi) {
  pi.on("session_before_compact", ({ preparation: { firstKeptEntryId, tokensBefore } }) => ({
    compaction: { summary: "The crates are being counted.", firstKeptEntryId, tokensBefore },
  }));
}
