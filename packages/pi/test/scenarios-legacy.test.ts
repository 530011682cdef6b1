import { describeScenarios } from "@unloop/test-kit/scenarios";
import { piHost } from "./host.ts";
import { IS_THOROUGH, LEGACY_PI } from "./pi.ts";

const host = piHost(LEGACY_PI);

if (IS_THOROUGH) describeScenarios(host);
else {
  describeScenarios(host, "brief");
  // These two providers are the ones whose requests differ when the model's name is replaced.
  describeScenarios({ ...host, providers: ["gemini", "bedrock"] }, ["escalating", "each provider"]);
}
