// The word lists for calls and results. Structure decides, and these only refine: a run in a language or a harness that
// is not listed here is still weighed by what repeats. Each pattern runs on a bounded piece of text.

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

// The names of tools and commands, split into lower-case words, so that `queue_pop` and `queuePop` read the same.

/** A call that asks for the next item, or for a new one, rightly gets another answer each time. */
export const ADVANCING_VERBS: ReadonlySet<string> = wordSet(`next pop lpop rpop dequeue receive drain consume claim take
  generate random uuid uuidgen roll step advance scroll increment click tap press move go walk`);

/** A call that does something to the world. A second one does it a second time. */
export const ACTING_VERBS: ReadonlySet<string> =
  wordSet(`create add insert append send post publish submit refund charge
  pay transfer book reserve invite notify reply comment enqueue upload commit push schedule place register`);

/** A call that only looks. Numbers that change in its result are news about the world. */
export const LOOKING_VERBS: ReadonlySet<string> =
  wordSet(`get read list ls cat tail head view show describe check status
  state poll progress output log logs stat wc du df ps grep rg find search query lookup fetch count info inspect observe
  watch retrieve diff 查 搜`);

/** A call that shows a file, whose words are the file's and say nothing about a job. */
export const READING_VERBS: ReadonlySet<string> = wordSet("read cat view open sed head less grep rg search");

/** A tool or a command that changes files, where the arguments have none of the shapes of an edit. */
export const EDITING_VERBS: ReadonlySet<string> = wordSet("edit patch replace write install");

export const SHELL_NAMES: ReadonlySet<string> = wordSet("bash shell sh terminal exec command python");

/** A call whose answer is a time, which is noise anywhere else. */
export const MEASURING_VERBS: ReadonlySet<string> = wordSet("bench benchmark hyperfine perf timeit");

export const WAITING_VERBS: ReadonlySet<string> = wordSet("wait await sleep delay pause");

/** Tools that record a plan, and change nothing else. */
export const PLAN_TOOL: RegExp = /\b(?:plan|todos?)\b/;

/** Tools that only take down a thought. */
export const THINKING_TOOL: RegExp = /\b(?:think|thinking|thought|reflect|scratchpad)\b/;

/** Tools that pass the conversation to another agent. Only the receiver tells two such calls apart. */
export const HAND_OFF_TOOL: RegExp = /\bhand ?(?:off|over)\b|\btransfer (?:back )?to\b/;

/** What an argument is for, by its name in the same form. */
export const ARGUMENT_ROLES = {
  /** Says what to run. An input that is not an object has an empty name. */
  command: /^(?:command|cmd|script|code|keystrokes|)$/,
  /** Chooses among the things that one tool can do. */
  action: /^(?:action|method|operation|tool name)$/,
  /** Says what to look for. */
  query: /^(?:query|sql|pattern)$/,
  /** Only says why. */
  explanation: /\b(?:explanation|intent|justification|purpose|rationale|reason|reasoning|why)$/,
  /** For display when it stands beside a command or a query. Elsewhere it may be the payload, as in `create_issue`. */
  label: /^(?:description|label|title|summary|note|comment|thought|timeout.*)$/,
  /** Says how long to let pass. A timeout is not among these: it is a limit, and most calls return long before it. */
  duration: /^(?:wait|sleep|delay|block|yield|pause|duration|(?:seconds|secs|ms|milliseconds|minutes)$)/,
  /** Points at an element of a page, by its place or by a number that changes each time the page is read. */
  element: /^(?:index|ref|uid|element(?: \w+)?|[xy]|coordinates?)$/,
  plan: PLAN_TOOL,
  file: /^(?:target ?)?(?:file ?)?(?:path|file|name)$/,
  edits: /^edits$/,
  oldText: /^(?:old|search$|find$|before$|original)/,
  newText: /^(?:new|replace(?:ment| with)?$|after$|updated)/,
  content: /^(?:contents?|(?:file )?text|body)$/,
} satisfies Record<string, RegExp>;

export const SECONDS_BY_UNIT: ReadonlyMap<string, number> = new Map(
  Object.entries({ ms: 0.001, millis: 0.001, milliseconds: 0.001, m: 60, min: 60, mins: 60, minutes: 60, h: 3600 }),
);

// Commands.

export const PAUSING_COMMAND: RegExp =
  /(?:^|[\s;&|("'.])(?:sleep[ (]+[\d$.]|start-sleep\b|wait(?: |$))|--(?:wait|watch)\b/i;
/** A command that prints what it was given, and chains nothing else. */
export const PRINTING_COMMAND: RegExp = /^(?!.*(?:[|>]|&&)).*(?:\b|\\n)(?:echo|printf?|log|puts|write-\w+)[ (]/is;
export const WRITING_COMMAND: RegExp =
  /\b(?:cat|tee) >{0,2} ?\S+ <<|<< ?\S+ >|\b(?:sed|perl) -p?i\b|\bgit (?:apply|stash|checkout|restore|revert)\b/;

// Results.

/** A line that a host puts around any output: a bare tag, an exit code, a note that there was none. */
export const FRAME_LINE: RegExp =
  /^(?:<\/?\w+>(?:-?\d+<\/\w+>)?|\(no output\)|\W?(?:\w+ ){0,4}(?:exit|return)(?:ed)?[ _]?(?:with )?(?:code|status)\W{1,3}\d+\W{0,3})?\s*$/i;
/** A line on which a host counts what the run has used. */
export const METER_LINE: RegExp =
  /\b(?:budget|context|spent)\b.{0,30}\d|\d.{0,30}\b(?:budget|context|spent)\b|^[[<(].{0,30}\b(?:step|turn|call|iteration|token|message)s?\b.*[\]>)]$|^turn \d+ ?(?:of|\/) ?\d+\W?$/i;

export const ERROR_WORDS: RegExp =
  /(?<![\w/.-])(?:error|exception|traceback|fatal|fail(?:ed|ure)|invalid|cannot|can't|could not|couldn't|unable to|not found|no such|does not exist|denied|forbidden|unauthori[sz]ed|refused|timed out|unknown|unrecognized|unexpected|not (?:(?:a )?valid|allowed|permitted|recognized|supported|possible)|too many requests|rate limit|fehler|erreur|errore|erro|ошибка)(?![\w/-]|\.\w)|错误|失败|无法|不存在|未找到|拒绝|超时|エラー|오류/i;
/** Warnings, counts of no errors, numbered listings, search hits and source code all mention errors innocently. */
export const INNOCENT_MENTION: RegExp =
  /^\s*(?:\d+[:\t|→]|(?![45]\d\d \w)\d+ (?!\w* ?fail)|\S+:\d+:(?!.{0,12}error)|#|\/\/|(?:def|class|import|from|function|const) )|warn|\b(?:0|no|without) (?:error|fail|\w+ fail)/i;
export const THROWN_LINE: RegExp = /^[\w.$]*(?:Error|Exception)\b(?!\()/;
/** How a program signs a complaint, as in "bash: javac: command not found". */
export const PROGRAM_COMPLAINT: RegExp = /^\S+: .*(?:not found|no such file|denied|error)/i;
export const JSON_ERROR: RegExp =
  /^\s*\{[^{[]{0,200}?"(?:errors?"\s*:\s*(?:"[^"]|\{\s*"|\[\s*["{]|true)|(?:ok|success)"\s*:\s*false|(?:status|state)"\s*:\s*"(?:error|fail))/i;

/** The kinds of failure that the guard can name, in order of precedence. */
export const FAILURE_KINDS = {
  test: /\bassert(?:ion)?(?:error)?\b|\b[1-9]\d* (?:failed|failing)\b|^\s*FAIL(?:ED)?\b|\btests? fail|\bfailures=|测试失败/im,
  rateLimit: /\b429\b|rate.?limit|too many requests|quota|throttl|限流|频繁/i,
  credentials:
    /\b401\b|unauthori[sz]ed|authenticat|credential|api.?key|password|log(?:ged)? ?in\b|\btoken\b.{0,20}(?:expired|invalid|revoked)|(?:expired|invalid|revoked) (?:\w+ )?token(?! ['"`])(?<!invalid token)|认证|凭[据证]|未授权/i,
  permission:
    /\b403\b|forbidden|denied|not (?:permitted|allowed)|\bE(?:ACCES|PERM|ROFS)\b|read-only|permission|approv(?:al|ed)\b|\bblocked by\b|\buser (?:\w+ )?(?:rejected|declined|doesn.t want)|权限|批准/i,
  network: /\bE(?:CONN|NOTFOUND|TIMEDOUT)|connection|timed out|unreachable|\b50[234]\b|resolve host|超时|连接/i,
  missingTool:
    /command not found|no module named|cannot find module|not installed|(?:no|unknown|unavailable|not a valid)(?: such)? tool|tool \S{1,66} not found/i,
  edit: /old_?(?:text|str)|exact text|to replace|no replacement|patch (?:failed|does not apply)/i,
  missingFile: /\bENOENT\b|no such file|(?:file|path|directory)\b.{0,120}(?:not found|does not exist)|文件不存在/i,
  usage:
    /validation|not a valid|invalid (?:action|input|arg|param|option)|(?:is|are) required|missing (?:required|arg|param)|expected schema|usage:|unknown (?:field|option|flag)|syntax ?error|参数/i,
} satisfies Record<string, RegExp>;

/** How many tests fail and pass, and the names of those that fail. */
export const FAILED_TESTS: RegExp =
  /\b\d+ (?:\w+ )?(?:fail|pass)|(?:FAIL(?:ED)?:?|not ok|[✕×●]) (?:(?! - |: |expected|got\b).){1,120}/g;

/** Failures that no choice of arguments can mend, or that only quote the arguments they refuse. */
export const NOT_ABOUT_THE_TARGET: RegExp =
  /\b(?:401|429|50[234])\b|unauthori[sz]ed|authenticat|expired|rate.?limit|quota|ECONN|validation|expected schema/i;
/** Failures that any other target would meet too. */
export const BLOCKS_EVERY_TARGET: RegExp =
  /\b(?:401|429|50[234])\b|unauthori[sz]ed|authenticat|(?:token|session|key|credentials?)\b.{0,20}(?:expired|revoked)|rate.?limit|quota|认证|未授权/i;
/** Whether something exists, or is open to the caller, is often all that a call was to find out. */
export const ABOUT_EXISTENCE: RegExp =
  /\b(?:40[349]|already exists|duplicate|no (?:match|result|record|row|entr)\w*|(?<!command |tool )not found|does not exist|no such (?!tool))|未找到|[不已]存在/i;
/** An answer that says no, or that nothing was found. */
export const NEGATIVE_ANSWER: RegExp = /\[\]|\b(?:no|not|none|nothing|kein\w*|aucun\w*|ning\w+|0 \w+)\b|没有|未|无/i;
/** The arguments stopped short, as they do when a long file meets the model's output limit. */
export const CUT_OFF: RegExp =
  /\bEOF while parsing|unterminated string|unexpected end of (?:json|input)|(?:arguments?|input|call) (?:was |were )?(?:truncated|cut off)|max_tokens/i;
/** Its group is the number of seconds to wait, or of some larger unit. */
export const INVITES_RETRY: RegExp = /\b(?:try again|retry)\W{1,3}(?:in|after)\W{1,3}(\d+)|(\d{1,9}) ?秒钟?后[再重]试/i;
/** A check that has nothing to complain of. */
export const PASSED: RegExp =
  /\b(?:pass(?:ed|ing|es)?|ok|success\w*|succeeded|finished|built|compiled|clean|no (?:issues|errors|problems)|0 errors)\b|通过|成功/i;

export const RUNNER_PASSED: RegExp = /\bpass(?:ed|ing)?\b|^ok\b|\b(?:built|compiled|build succe\w+)\b|通过/im;

const BUSY =
  "running|pending|queued|in.progress|processing|building|starting|waiting|deploying|provisioning|initiali[sz]ing";
/** Durations are masked as noise, so a result that only counts down looks unchanged. */
const COUNTDOWN =
  /\d(?: ?s(?:ec(?:ond)?s?)?|:\d\d) (?:remaining|left|to go)|\b(?:eta|remaining)\W{1,3}\d{1,9}(?::\d| ?[ms])/.source;
export const STILL_RUNNING: RegExp = new RegExp(
  [
    `\\b(?:still|is|currently) (?:${BUSY}|working)\\b`,
    `\\b(?:status|state|phase)\\W{1,4}(?:${BUSY})\\b`,
    "(?<!work |\\[)\\bin progress\\b",
    "(?<!not |n't |longer )\\brunning\\W{0,4}$",
    "\\bno new output\\b",
    "\\bnot (?:yet )?(?:ready|finished|done|complete)\\b",
    `^\\W{0,4}(?:${BUSY})\\W{0,4}$`,
    "\\b(?:ContainerCreating|PodInitializing)\\b",
    COUNTDOWN,
    "运行中|进行中|排队中|处理中|仍在",
  ].join("|"),
  "i",
);
/** What the receipt of an action says, as well as the status of a job. */
export const ACCEPTED: RegExp = /\b(?:queued|pending)\b|排队/i;
export const REQUEST_ID: RegExp = /(?:request|req|trace|correlation)[ _-]?id/i;
export const GOING_ON: RegExp = /\b(?:running|pending|retrying)\b/i;
const BAD_END = "failed|failure|crash\\w*|killed|cancell?ed|aborted|terminated|errored|dead";
/** A job that has ended will not change, however long the agent waits. */
export const ENDED: RegExp = new RegExp(
  [
    `\\b(?:status|state|conclusion|phase)\\W{1,4}(?:${BAD_END})\\b`,
    // On the last line, unless that also says that something is going on.
    `(?:^|\\n)(?!.*${GOING_ON.source}).*(?<!\\b0 )\\b(?:${BAD_END})\\b(?!\\W{1,3}0| to ).*\\s*$`,
    "no new output\\W+\\w+ exited",
  ].join("|"),
  "i",
);
/** A file that a job writes its state to. */
export const JOB_FILE: RegExp = /\b(?:logs?|out|output|status|state|progress|job|terminal|process|shell)\b/;

/** A count with an end in sight: a share, a count out of a total, or what is left. */
export const TOWARDS_AN_END: RegExp =
  /\d ?%|\d ?\/ ?\d|\d (?:of|out of|von|de|sur|di|из) \d|\b(?:percent\w*|progress|total|remaining|left|to go)\b|共|剩余|进度/i;
/** A number that counts things, as in "17 rows" or `{"done":17}`, or that numbers the pieces of a job. */
export const COUNTS_WORK: RegExp =
  /^\s*[[{\d]|\d ?\p{L}|(?:[:=]|\b(?:batch|chunk|part|page|step|stage|round|epoch|iteration|migration|version|row|line|file|item|frame|level|day)s?)\W{0,2}\d/iu;
export const RECEIPT: RegExp =
  /\b(?:id|created|added|sent|queued|issued|submitted|posted|saved|inserted|booked)\b|已(?:创建|发送|提交)/i;
/** A number that names something, as in "#1043", "id: 1043", "INV-1043" or "K7X2". */
export const ID_WITH_NUMBER: RegExp =
  /(?<=#|(?:id|Id|ID)\W{1,4}|[A-Za-z][-_])[1-9]\d{3,}|(?<=\bid\W{1,4})\d+|\b[A-Z]{1,16}\d+[A-Z][A-Z\d]{0,32}\b/g;
/** Labels whose value is noise, whatever it looks like. */
export const TIME_LABELS: string =
  "duration|elapsed|took|latency|timestamp|uptime|[a-z][_ ]time|_ms|\\bpid|attempt|retry";
/** Labels of the meters that count what the run itself has used. Each step moves them, so they show no progress. */
export const METER_LABELS: string = "budget|turns|spent|credits";
export const ID_LABELS: string = "(?:request|req|trace|span|correlation|message|chunk)[ _-]?id";
