import { describeScenarios } from "@unloop/test-kit/scenarios";
import { expect, it } from "vitest";
import { hostFor } from "../test/host.ts";
import { mockModel } from "../test/mock-model.ts";
import { call, major, PROMPT, version } from "../test/rig.ts";

// Runs on the first release of each major in the peer range. All other tests run on the newest.

it("runs on the release that the project names", async () => {
  const { model, requests } = mockModel(() => [{ type: "text", text: "12" }]);
  await call("generateText", { model, prompt: PROMPT });
  expect(requests[0].headers["user-agent"]).toContain(`ai/${version}`);
});

describeScenarios(hostFor(major === 7 ? "agent.stream" : "streamText"), "brief");
