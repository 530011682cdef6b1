import { checkHostTable, describeScenarios } from "@unloop/test-kit/scenarios";
import { piHost } from "./host.ts";
import { CURRENT_PI } from "./pi.ts";

describeScenarios(piHost(CURRENT_PI));
checkHostTable("Pi", piHost(CURRENT_PI));
