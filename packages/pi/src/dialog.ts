import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Decision } from "@unloop/core";
import { IS_LEGACY_PI } from "./running-pi.ts";
import type { Wording } from "./wording.ts";

/** An RPC client may not handle dialogs at all. A terminal waits for as long as its user is away. */
const RPC_TIMEOUT_MS = 60_000;

/** Returns nothing when nobody is there or nobody answers. `signal` closes the dialog. */
export async function askForDecision(
  ctx: ExtensionContext,
  report: string,
  words: Wording,
  signal: AbortSignal,
): Promise<Decision | undefined> {
  if (!ctx.hasUI) return undefined;
  const isTerminal = IS_LEGACY_PI ? process.stdin.isRaw : ctx.mode === "tui";
  const options = isTerminal ? { signal } : { signal, timeout: RPC_TIMEOUT_MS };
  // A terminal shows the report just above. An RPC client may show nothing but the dialog.
  const title = isTerminal ? words.question : `${report}\n\n${words.question}`;

  for (;;) {
    const choice = await ctx.ui.select(title, [words.guide, words.allow, words.stop], options);
    if (choice === words.allow) return { choice: "allow" };
    if (choice === words.stop) return { choice: "stop" };
    if (choice !== words.guide) return undefined;
    const text = (await ctx.ui.input(words.guidance, undefined, options))?.trim();
    if (text) return { choice: "guide", text };
    if (!isTerminal) return undefined;
  }
}
