// What the adapters for coding agents share. This is the only entry that needs Node, and the only one that does I/O.
export { HistoryFile } from "./node/history-file.ts";
export { type LoadedSettings, loadSettings, type SettingsPlaces } from "./node/load-settings.ts";
export { parseSettingsFile } from "./settings-file/parse-settings-file.ts";
