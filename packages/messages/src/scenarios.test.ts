import { checkHostTable, describeScenarios } from "@unloop/test-kit/scenarios";
import { loopHost } from "../test/host.ts";

describeScenarios(loopHost(["openai-chat"]), "all");
describeScenarios(loopHost(["openai-responses"]));
describeScenarios(loopHost(["anthropic"]));
checkHostTable("Your own loop", loopHost(["openai-chat"]));
