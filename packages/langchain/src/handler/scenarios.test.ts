import { PROVIDERS } from "@unloop/test-kit";
import { checkHostTable, describeScenarios } from "@unloop/test-kit/scenarios";
import { clientOf } from "../../test/clients.ts";
import { handlerHost } from "../../test/hosts.ts";

describeScenarios(handlerHost("createAgent", "stream tokens", { providers: PROVIDERS, clientOf }));
describeScenarios(handlerHost("StateGraph", "invoke"), "brief");
describeScenarios(handlerHost("createReactAgent", "invoke"), ["the ladder"]);
checkHostTable("LangChain handler", handlerHost("createAgent", "stream tokens"));
