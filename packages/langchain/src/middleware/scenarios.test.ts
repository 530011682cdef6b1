import { describeScenarios } from "@unloop/test-kit/scenarios";
import { middlewareHost } from "../../test/hosts.ts";

describeScenarios(middlewareHost("invoke"));
describeScenarios(middlewareHost("stream tokens"));
