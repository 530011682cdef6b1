import type { Excuse } from "./signal.ts";

/** After a compaction the model has lost its earlier results, and may read each of them again, once. */
export const rereading: Excuse = {
  reasons: {
    "reread-after-compaction": {
      en: { label: "a reread after a compaction", noticed: (tools) => `Calls to ${tools} read again what was lost` },
      zh: { label: "压缩后的重新读取", noticed: (tools) => `对 ${tools} 的调用在重新读取丢失的内容` },
    },
  },

  weighCall({ replay }, { last }) {
    return replay && replay.step <= last.compaction ? { reason: "reread-after-compaction", weight: 0 } : undefined;
  },
};
