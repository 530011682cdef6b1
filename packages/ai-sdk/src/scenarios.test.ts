import { checkHostTable, describeScenarios } from "@unloop/test-kit/scenarios";
import { hostFor } from "../test/host.ts";
import { major } from "../test/rig.ts";

if (major === 7) {
  describeScenarios(hostFor("streamText"));
  describeScenarios(hostFor("generateText", { providers: ["openai-chat"] }), ["escalating"]);
  describeScenarios(hostFor("hooks.generateText"), "brief");
  describeScenarios(hostFor("hooks.generateText"), ["what the host lacks"]);
} else {
  describeScenarios(hostFor("generateText"), "brief");
  describeScenarios(hostFor("hooks.streamText"), "brief");
  describeScenarios(hostFor("agent.generate", { providers: ["anthropic"] }), ["each provider"]);
}
checkHostTable("AI SDK", hostFor("streamText"));
checkHostTable("AI SDK hooks", hostFor("hooks.streamText"));
