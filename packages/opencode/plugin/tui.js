// Generated from src/tui.ts by `npm run bundle`. Do not edit.
const TOASTS = {
	finding: { variant: "info" },
	warning: {
		variant: "warning",
		duration: 15e3
	},
	report: {
		variant: "warning",
		duration: 6e4
	}
};
var tui_default = {
	id: "unloop",
	setup: ({ data, ui }) => data.on("rpc.unloop.notice", ({ data: { sessionID, kind, text: message } }) => {
		if (ui.router.current().sessionID !== sessionID) return;
		if (kind !== "answer") return ui.toast.show({
			title: "unloop",
			message,
			...TOASTS[kind]
		});
		ui.dialog.alert({
			title: "unloop",
			message
		});
		ui.dialog.set({ size: "xlarge" });
	})
};
export { tui_default as default };
