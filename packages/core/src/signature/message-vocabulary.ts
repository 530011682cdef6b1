// The word lists for prompts and responses. Each pattern runs on a bounded piece of text.

/** An order, at the start of a clause, to do something a stated number of times. */
export const ASKS_FOR_REPETITION: RegExp =
  /(?:^|[.!?:,;\n]|\b(?:please|then|and|now|you(?: to)?))\s{0,3}(?:repeat|write|print|say|output|(?:re-?)?run|execute|call|press|click|send|ping)\b(?:(?!\b(?:fail\w*|crash\w*|already|has|have|was|were)\b)[^\n]){0,200}?\b(\d{1,9}|hundred|thousand) times\b|(?:重复|写|输出|运行|执行)(?:(?!了|已|失败)[^\n]){0,80}?(\d{1,9}|[十百千]) ?[遍次]/i;
const GO_ON = "continue|carry on|go on|keep going|keep working|proceed|try again|retry";
const WITH_THE_WORK = "(?: working)?(?: (?:with|on) (?:it|(?:the|your) (?:\\w+ ){0,2}?(?:task|work|goal|one)))?";
const USE_A_TOOL = "(?:you must )?(?:call|use) (?:a|one of (?:the|your)) (?:tool|function)s?";
/** A whole sentence that only says to go on, such as "Continue.". "Continue to watch the queue" does not match. */
export const NUDGE: RegExp = new RegExp(
  [
    `(?:^|[.!\\]\\n]) ?(?:please )?(?:(?:${GO_ON})${WITH_THE_WORK}|${USE_A_TOOL})(?:,? please)?(?:[.!\\n]|$)`,
    "(?:^|[。！\\]\\n])请?(?:继续(?:执行|工作|完成任务)?|调用工具)(?:[。！\\n]|$)",
  ].join("|"),
  "i",
);
/** A fault is said to be still there, or to be back. */
export const FAULT_GOES_ON: RegExp =
  /\bstill\b|\bsame (?:\w+ )?(?:problem|issue|error|bug|result|crash)\b|\bdid(?: not|n'?t) (?:fix|help|work)|\bnot fixed\b|\bno (?:change|difference)\b|\b(?:fail|crash|broke)\w* again\b|还是|仍然|仍旧|依然|依旧|同样的(?:问题|错误)|没有?(?:解决|修好|变化)|又(?:报错|出现|失败)/i;
/** A fault is described, for the first time or not. */
export const FAULT_DESCRIBED: RegExp =
  /\b(?:does|is|are|wo)(?:n'?t| not)\b|n'?t see\b|\bnot \w+ing\b|\b(?:is|are|keeps?) (?:broken|failing|missing)\b|\b(?:fails|crashes|hangs)\b|没有?反应|不(?:显示|生效)|无法|崩溃/i;
/** An error as a program prints it, to the end of its line. An exit code is the same for any fault. */
export const PASTED_ERROR: RegExp =
  /(?:\b\w{0,40}(?:error|exception)|\b(?:fatal|panic|fail(?:ed)?)|错误)(?:[ []\w{0,6}\d\]?)?[:：](?!.{0,40}exit code).{1,300}/i;
/** The same words, about work that is left, a choice, or what might happen. */
export const STILL_WANTED: RegExp =
  /\bstill (?:to|needs?|wants?|ha(?:ve|s) to|left|think|feel|like|prefer)\b|\b(?:we|you|it|they) still (?:be|work|keep|use|pass|do)\b|\b(?:if|unless|sure|should|must|would|could|will|ll|can)(?: \w+){1,3}|如果.{0,6}|\b(?:do|does|is|are) (?:\w+ ){1,3}still\b[^.\n]*\?|还是(?:要|用|先|改|需|得|按|把)|还是[^。\n]{0,20}[？?]|仍然?需/gi;
/** Words that any complaint or go-ahead may have, and so say nothing of what it is about. Numbers vary by run. */
export const COMMON_WORDS: RegExp =
  /\b(?:still|same|again|problem|issue|error|bug|thing|fix\w*|work\w*|broken|wrong|help\w*|please|the|and|but|not|nope|this|that|there|with|for|from|when|what|why|you|your|can|are|was|has|have|now|just|get|getting|see|seeing|show\w*|\w+n'?t|it'?s|does|did|image|fail\w*|tests?|happen\w*|right|quite|yes|yeah|yep|okay|thanks|try|tried|done|continue|commit|push|button|page|file|\w*\d\w*)\b|没有?反应|失败|继续|提交|好的|还是|仍然|依然|依旧|同样|一样|问题|错误|报错|不行|没有|解决|修复|[的了是不请我你这个有在]/g;
export const NUMBER_WORDS: Readonly<Record<string, number>> = {
  hundred: 100,
  thousand: 1000,
  十: 10,
  百: 100,
  千: 1000,
};

export const SELF_BLAME: RegExp =
  /\b(?:sorry|apolog\w+|forgive me|my (?:own )?(?:fault|mistake|bad|error|failure)|ashamed|embarrass\w+|disgrace|i(?: am|'m| was| have been) (?:\w+ ){0,2}(?:wrong|useless|hopeless|worthless|unworthy|incompetent|stupid|fool|idiot|failure|mistaken|terrible|confused)|i(?: have|'ve)? (?:failed|ruin\w*|messed|let (?:\w+ )?down|should have|keep (?:making|getting|failing)))\b|抱歉|对不起|道歉|我的(?:错|失误)|我(?:又|真|太)?(?:搞|弄)?(?:错|砸|笨|没用)|惭愧|原谅/i;
export const SELF_CORRECTION: RegExp =
  /\b(?:wait|actually|no[,.]|hold on|scratch that|on second thought|correction|i mean|let me (?:re|start over|try again|correct)|that(?:'s| is) (?:not right|wrong))|等等|不对|其实|重新|让我再/i;
