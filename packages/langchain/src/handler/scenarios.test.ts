import { describeScenarios } from "@unloop/test-kit/scenarios";
import { GRAPHS } from "../../test/agents.ts";
import { handlerHost } from "../../test/hosts.ts";

for (const kind of Object.keys(GRAPHS)) {
  describeScenarios(handlerHost(kind, "invoke"));
  describeScenarios(handlerHost(kind, "stream tokens"));
}
