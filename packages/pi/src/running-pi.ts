// Both versions give an extension their own module under the old name. Pi 0.73 does not know the new one.
import { getAgentDir, VERSION } from "@mariozechner/pi-coding-agent";

export { getAgentDir };

/**
 * Pi 0.x runs on without waiting for its extensions to handle turn and message events, and has neither
 * `agent_settled` nor `ctx.mode`.
 */
export const IS_LEGACY_PI: boolean = VERSION.startsWith("0.");
