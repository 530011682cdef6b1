import { PROVIDERS } from "@unloop/test-kit";
import { checkHostTable, describeScenarios } from "@unloop/test-kit/scenarios";
import { clientOf } from "../../test/clients.ts";
import { middlewareHost } from "../../test/hosts.ts";

const everyProvider = { providers: PROVIDERS, clientOf };

describeScenarios(middlewareHost("stream tokens", "messages", everyProvider));
describeScenarios(middlewareHost("invoke", "checkpoints"), "brief");
checkHostTable("LangChain middleware", middlewareHost("stream tokens", "messages"));
