import { checkHostTable, describeScenarios } from "@unloop/test-kit/scenarios";
import { plugin } from "../../test/hosts.ts";

describeScenarios(plugin);
checkHostTable("Claude Code", plugin);
