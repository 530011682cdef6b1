const MESSAGE = "unloop needs opencode 2 (the npm package @opencode/cli), and guards nothing in this version.";
let hasSaidSo = false;

/** What opencode 1 calls, once for each folder. */
export async function server({ client }: { client: { tui: { showToast(toast: object): Promise<unknown> } } }) {
  return {
    // Any sooner than the first prompt, and the terminal would not yet be listening.
    async "chat.message"(): Promise<void> {
      if (hasSaidSo) return;
      hasSaidSo = true;
      console.error(MESSAGE);
      client.tui.showToast({ body: { message: MESSAGE, variant: "warning" } }).catch(() => {});
    },
  };
}
