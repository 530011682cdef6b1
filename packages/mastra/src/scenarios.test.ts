import { checkHostTable, describeScenarios } from "@unloop/test-kit/scenarios";
import { mastraHost } from "../test/host.ts";

describeScenarios(mastraHost("generate"));
describeScenarios({ ...mastraHost("stream"), providers: ["openai-chat"] }, "brief");
checkHostTable("Mastra", mastraHost("stream"));
