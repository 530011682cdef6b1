import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { plainText } from "@unloop/core/display";
import { isTerminal } from "./capabilities.ts";

const BELL = "\u0007";

/** What a person sees: Pi's own interface where there is one, and otherwise stderr, since stdout is the answer. */
export class Display {
  readonly #ctx: ExtensionContext;
  readonly #shownProblems = new Set<string>();
  #status: string | undefined;

  constructor(ctx: ExtensionContext) {
    this.#ctx = ctx;
  }

  show(text: string, level: "info" | "warning" = "info"): void {
    if (this.#ctx.hasUI) this.#ctx.ui.notify(text, level);
    else process.stderr.write(`${text}\n`);
  }

  /** For what only someone who watches the run needs to see. */
  showInTerminal(text: string): void {
    if (isTerminal(this.#ctx)) this.show(plainText(text));
  }

  ringBell(): void {
    if (isTerminal(this.#ctx)) process.stdout.write(BELL);
    else if (!this.#ctx.hasUI && process.stderr.isTTY) process.stderr.write(BELL);
  }

  /** Shows each problem once. */
  problem = (text: string): void => {
    if (this.#shownProblems.has(text)) return;
    this.#shownProblems.add(text);
    this.show(`unloop: ${plainText(text.replace(/^unloop: /, ""))}`, "warning");
  };

  /** Over RPC each call of `setStatus` is a line of output, so only changes are sent. */
  status(text: string | undefined): void {
    if (text === this.#status) return;
    this.#status = text;
    this.#ctx.ui.setStatus("unloop", text && `unloop: ${text}`);
  }
}

/** Nothing for an empty list. */
export function list(heading: string, items: string[]): string {
  return items.length === 0 ? "" : [heading, ...items.map(plainText)].join("\n  ");
}
