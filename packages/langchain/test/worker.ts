// One worker of postgres.test.ts: it starts the thread or resumes it, prints how it ended, and exits.
import { Command } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { loopGuardMiddleware } from "../src/index.ts";
import { agentAt, say } from "./agents.ts";

const [url, thread, decision] = process.argv.slice(2);
const checkpointer = PostgresSaver.fromConnString(process.env.UNLOOP_TEST_DATABASE_URL);
await checkpointer.setup();

const agent = agentAt(url, { checkpointer, middleware: [loopGuardMiddleware({ interrupt: true })] });
const input = decision ? new Command({ resume: JSON.parse(decision) }) : say();
const result = await agent.invoke(input, { configurable: { thread_id: thread }, recursionLimit: 100 });
console.log(JSON.stringify({ interrupt: result.__interrupt__?.[0].value, loopGuard: result.loopGuard }));
await checkpointer.end();
