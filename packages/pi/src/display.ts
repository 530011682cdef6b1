import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { plainText } from "@unloop/core/adapter";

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
