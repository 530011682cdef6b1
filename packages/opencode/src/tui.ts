// The half of the plugin that runs in opencode's terminal interface. It only shows notices.
import type { Notice } from "./notice.ts";

interface Terminal {
  data: { on(type: string, handler: (event: { data: Notice }) => void): () => void };
  ui: {
    router: { current(): { sessionID?: string } };
    toast: { show(toast: object): void };
    dialog: { alert(dialog: object): unknown; set(options: object): void };
  };
}

const TOASTS = {
  finding: { variant: "info" },
  warning: { variant: "warning", duration: 15_000 },
  report: { variant: "warning", duration: 60_000 },
};

export default {
  id: "unloop",
  setup: ({ data, ui }: Terminal) =>
    data.on("rpc.unloop.notice", ({ data: { sessionID, kind, text: message } }) => {
      // One server sends every terminal the notices of all its sessions.
      if (ui.router.current().sessionID !== sessionID) return;
      if (kind !== "answer") return ui.toast.show({ title: "unloop", message, ...TOASTS[kind] });
      ui.dialog.alert({ title: "unloop", message });
      ui.dialog.set({ size: "xlarge" });
    }),
};
