import { describeScenarios } from "@unloop/test-kit/scenarios";
import { hostFor } from "../test/host.ts";
import { major } from "../test/rig.ts";

// Each major runs every scenario one way, and the other way those that differ most between the two.
const [inFull, inPart] = major === 7 ? ["streamText", "generateText"] : ["generateText", "streamText"];
describeScenarios(hostFor(inFull));
describeScenarios(hostFor(inPart), ["each provider"]);
describeScenarios(hostFor("agent.generate"), ["refusing"]);
describeScenarios(hostFor("agent.stream"), ["the ladder"]);

const nobodyIsAsked = { because: "hooks cannot wait for a person", failsWith: /onStuck cannot be used here/ };
const hooks = hostFor(`hooks.${inFull}`, {
  providers: ["anthropic", "mistral", "bedrock"],
  lacks: { maxIdentical: "the hooks cannot keep a call from running", judge: "the hooks cannot ask a model" },
  exceptions: { "a person's guidance": nobodyIsAsked },
});
describeScenarios(hooks, ["no harm", "escalating", "each provider", "what the host lacks"]);
