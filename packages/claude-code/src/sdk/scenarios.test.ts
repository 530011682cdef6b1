import { checkHostTable, describeScenarios } from "@unloop/test-kit/scenarios";
import { sdkHooks } from "../../test/hosts.ts";

// The plugin plays the other groups, which test the translation that both share.
describeScenarios(sdkHooks, "brief");
describeScenarios(sdkHooks, ["outcomes", "handing over", "refusing", "judging", "what the host lacks"]);
checkHostTable("Agent SDK hooks", sdkHooks);
