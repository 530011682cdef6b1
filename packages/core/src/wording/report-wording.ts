import type { Language } from "../language.ts";
import type { FailureKind } from "../signature/failure.ts";

/** The sentences of a report, which is for a person. */
interface ReportWording {
  headings: Record<"title" | "unstoppedTitle" | "difficulty" | "attempts" | "blocker" | "helpNeeded", string>;
  suspicion: string;
  noOutput: string;
  reply: string;
  blocker: Record<"failure" | "result" | "receipt" | "text", (excerpt: string) => string>;
  help: Record<Help, string>;
}

/** What a person can be asked for. */
export type Help =
  FailureKind | "failure" | "result" | "waiting" | "duplicate" | "unmovedCheck" | "oscillation" | "text" | "reply";

const en: ReportWording = {
  headings: {
    title: "unloop stopped this run.",
    unstoppedTitle: "This run ended while it was in a loop.",
    difficulty: "Difficulty: ",
    attempts: "Attempts:",
    blocker: "Blocker: ",
    helpNeeded: "Help needed: ",
  },
  suspicion: "This is a suspicion, not proof: the steps may have been deliberate.",
  noOutput: "(no output)",
  reply: "a response",
  blocker: {
    failure: (excerpt) => `It keeps failing with: ${excerpt}`,
    result: (excerpt) => `The result does not change: ${excerpt}`,
    receipt: (excerpt) => `It keeps being answered with: ${excerpt}`,
    text: (excerpt) => `The model keeps saying: ${excerpt}`,
  },
  help: {
    credentials: "Renew or supply the credentials.",
    permission: "Grant the access, or name another approach.",
    rateLimit: "Wait for the rate limit to reset, or raise it.",
    network: "Check that the service is up and reachable.",
    missingFile: "Give the right path, or create the missing file.",
    missingTool: "Install what is missing, or say what to use instead.",
    edit: "The edit does not match the file. Say what the file should contain.",
    usage: "Show the agent the right form for this call.",
    test: "Look at the failing test, and say whether the test or the code is wrong.",
    failure: "Fix the cause of this error, or name another approach.",
    result: "Say whether this result is enough, or where to look instead.",
    waiting: "Check whether the job is still alive, and say whether to keep waiting.",
    duplicate: "The action has been carried out more than once. Check for duplicates, and undo any that matter.",
    unmovedCheck: "Check that the edited code is what runs, and say where else to look.",
    oscillation: "Say which version is right.",
    text: "Give one concrete next step, or try another model.",
    reply: "Give the agent what it asks for, or end the automated prompts.",
  },
};

const zh: ReportWording = {
  headings: {
    title: "unloop 已停止本次运行。",
    unstoppedTitle: "本次运行结束时仍处于循环之中。",
    difficulty: "困难：",
    attempts: "已做的尝试：",
    blocker: "阻碍：",
    helpNeeded: "需要的帮助：",
  },
  suspicion: "这只是怀疑，并非确证：这些步骤也可能是有意为之。",
  noOutput: "（无输出）",
  reply: "一次回复",
  blocker: {
    failure: (excerpt) => `同样的错误：${excerpt}`,
    result: (excerpt) => `同样的结果：${excerpt}`,
    receipt: (excerpt) => `每次都得到这样的回执：${excerpt}`,
    text: (excerpt) => `同样的内容：${excerpt}`,
  },
  help: {
    credentials: "请更新或提供凭据。",
    permission: "请授予权限，或指出其他做法。",
    rateLimit: "请等待限流解除。",
    network: "请确认服务可以访问。",
    missingFile: "请给出正确的路径，或创建缺少的文件。",
    missingTool: "请安装缺少的工具，或指出其他做法。",
    edit: "修改与文件不符，请说明文件应有的内容。",
    usage: "请说明这个调用的正确写法。",
    test: "请查看失败的测试，并说明是测试还是代码有误。",
    failure: "请排除这个错误，或指出其他做法。",
    result: "请说明这个结果是否够用，或指出其他做法。",
    waiting: "请确认任务是否仍在运行。",
    duplicate: "这个操作已经执行了不止一次，请检查是否产生了重复，并撤销多余的部分。",
    unmovedCheck: "请确认修改的代码就是实际运行的代码，或指出其他排查方向。",
    oscillation: "请说明哪个版本是对的。",
    text: "请给出一个具体的下一步，或换一个模型。",
    reply: "请提供缺少的信息，或停止自动提示。",
  },
};

export const REPORT_WORDING: Record<Language, ReportWording> = { en, zh };
