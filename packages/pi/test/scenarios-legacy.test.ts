import { describeScenarios } from "@unloop/test-kit/scenarios";
import { piHost } from "./host.ts";
import { LEGACY_PI } from "./pi.ts";

describeScenarios(piHost(LEGACY_PI));
