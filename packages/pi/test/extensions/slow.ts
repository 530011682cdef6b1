import { setTimeout } from "node:timers/promises";

/** Lets Pi 0.73 run ahead of its extensions' events. */
export default function slow(pi) {
  pi.on("message_end", () => setTimeout(100));
  pi.on("turn_end", () => setTimeout(100));
}
