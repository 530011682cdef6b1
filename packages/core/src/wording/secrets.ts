import { MASK, maskInQuotesOf, QUOTED } from "./mask.ts";
import { maskNamedValues } from "./named-values.ts";
import { mayNameSecret, type SecretKind, secretKindOf } from "./secret-names.ts";

// Each pattern here is bounded, or cannot start again inside what it has read, so masking takes linear time.

const SHELL_WORD = String.raw`(?:${QUOTED}|\S+)`;
/** A word starts here, also after a line end that was escaped for JSON or a URL. */
const WORD_START = String.raw`(?:(?<![A-Za-z\d])|(?<=\\[nrt]|%[\dA-F]{2}))`;

/**
 * Keys that their issuers give a prefix. The shape after it tells a key from a name such as `hf_transformers_issue`.
 */
const ISSUED_KEYS = [
  /[sr]k[-_](?:live|test|proj|ant|or)[-_][\w-]{6,}/,
  /[sr]k[-_](?=[A-Za-z\d]{0,64}[A-Z\d])[A-Za-z\d]{8}[\w-]*/,
  /(?:gh[pousr]_|whsec_|gsk_)[A-Za-z\d]{12,}/,
  /(?:hf_|npm_|xai-|shpat_)(?=[a-z]{0,64}[A-Z\d]|[a-z]{30})[A-Za-z\d]{12,}(?!\w)/,
  /(?:github_pat_|glpat-|xox[a-z]-|xapp-|pypi-Ag|AIza|ya29\.|eyJ)[\w.-]{12,}/,
  /A[KS]IA[A-Z\d]{12,}/,
  /SG\.[\w-]{16,64}\.[\w-]{16,}/,
];

/** Secrets known by their shape or their place. The first group is the label that stays. */
const SHAPES = [
  /()-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z\d ]{0,40}-----|$)/g,
  new RegExp(`()${WORD_START}(?:${ISSUED_KEYS.map((key) => key.source).join("|")})`, "g"),
  // A URL's password runs to the last @. Digits and then a path are a port.
  /(:\/\/[^\s/:"[]{0,128}:)(?!\d{1,5}[/?#])[^\s"]{1,256}(?=@)/g,
  /(:\/\/)\w{20,256}(?=@)/g,
  /(hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/)[\w/-]+/g,
  /(authorization\\?["']?\s?[:=]\s?\\?["']?(?:bearer|basic|token|bot|key|api-?key) )[^\s"'\\]+/gi,
  // Any other scheme is told from prose, such as "Authorization: Required for admins", by its capitals or its credential.
  /((?:[Aa]uthorization|AUTHORIZATION)\\?["']?\s?[:=]\s?\\?["']?(?=[A-Z]{2}|\S{2,32} \S{0,64}[\d=])[A-Za-z][\w-]{1,31} )(?:\w{1,32}=(?:"[^"\n]{0,512}"|[^\s"',]{0,512}), ?){0,20}(?:\w{1,32}="[^"\s]{1,512}"|[^\s"'\\]+)/g,
  /((?:[Bb]earer|BEARER|Basic) )(?=[A-Za-z][a-z]{0,23}[A-Z\d_=]|\d|[\w.-]{24})[\w.~+/=-]{8,}/g,
  /((?<!\S)(?:-u ?|--(?:proxy-)?user[ =])(?:"[^\s:"]{1,64}:(?=[^"\n]{1,256}")))[^"]+/g,
  /((?<!\S)(?:-u ?|--(?:proxy-)?user[ =])(?:'[^\s:']{1,64}:(?=[^'\n]{1,256}')))[^']+/g,
  // `docker run -u 1000:1000` names a user and a group.
  /((?<!\S)(?:-u |--(?:proxy-)?user[ =])(?![\d"'$])[^\s:]{1,64}:)\S+/g,
  afterProgram(String.raw`(?:mysql|mariadb)[\w-]{0,8}`, "-p"),
  afterProgram("(?:sshpass|(?:docker|podman|az|oc) login|mongo(?:sh|dump|restore)?)", "-p ?"),
  afterProgram("redis-cli", "-a "),
  new RegExp(
    String.raw`((?:identified (?:with \S{1,40} )?by|with password|password for \S{1,80} =) )(?:${QUOTED})`,
    "gi",
  ),
  // A login, as a .netrc file and as settings write it. Alone, `pass` is as often a test's result.
  /(\blogin \S{1,128}\s{1,16}password )\S+/g,
  /(\buser(?:name)?\\?["']?[:=] ?\S{1,128}\s{1,16}pass: )(?!["'])[^\s,}]+/gi,
];

/** A short flag, such as `-p`, means a password only to some programs. */
function afterProgram(program: string, flag: string): RegExp {
  return new RegExp(String.raw`(${WORD_START}${program}(?: [^\n;&|]{0,200}?)?? ${flag})${SHELL_WORD}`, "g");
}

/** Masks what looks like a secret. Text keeps its line ends until after this, since they show where a value ends. */
export function maskSecrets(text: string): string {
  const withoutShapes = SHAPES.reduce((masked, shape) => masked.replace(shape, `$1${MASK}`), text);
  return mayNameSecret(withoutShapes) ? maskLabelled(maskNamedValues(withoutShapes)) : withoutShapes;
}

/** A name, and what joins it to a value: `name=`, `"name": `, `name is `, `NAME '` as in SQL, or a space after a flag. */
const LABEL =
  /(?:(?<![\w.-])(?!(?<=\\)[nrt])|(?<=\\[nrt]))(?<name>[\w.-]+|密码|口令|密钥|令牌)(?<joint>\\?["']?\]?[ \t]{0,8}(?:=>|:=|[:：=])(?![=:])[ \t]{0,8}| is:? |[ (](?=\\?["'][^\s"'])| (?<=--[\w.-]+ ))/g;

const QUOTED_VALUE = new RegExp(QUOTED, "y");
const WORD = /\S+/y;
const URL_PARAMETER = /[^\s&"']+/y;
const REST_OF_HEADER = /[^\r\n"']+/y;
/** Nothing marks the end of an unquoted password with spaces, so it takes the few plain words that end its line. */
const PASSWORD_WORDS = /\S+(?:(?: [^\s=:/"'-][^\s=:/"';]{0,40}){1,6}(?=;|[ \t]{0,8}$))?/my;
/** Tells `token: 8f3a…` from `unexpected token: else`. */
const LOOKS_ISSUED = /^(?=\S{6})\S{0,64}[\d_-]|^\S{16}/;
const SECRET_IN_URL = /^key$|(?:signature|hmac)$/i;
const ALREADY_MASKED = /(?:[\w-]{1,32} )?\*\*\*(?!\w)/y;

function maskLabelled(text: string): string {
  const labels = new RegExp(LABEL);
  let masked = "";
  let copiedTo = 0;
  for (let label = labels.exec(text); label; label = labels.exec(text)) {
    const { name = "", joint = "" } = label.groups ?? {};
    const isFlag = name.startsWith("--");
    const inUrl = /[?&]/.test(text.charAt(label.index - 1)) && joint === "=";
    const kind = inUrl && SECRET_IN_URL.test(name) ? "key" : name === "pass" ? "password" : secretKindOf(name);
    const value = kind && secretAt(text, labels.lastIndex, { name, joint, kind, inUrl, isFlag });
    if (!value) continue;
    masked += text.slice(copiedTo, labels.lastIndex) + maskInQuotesOf(value);
    labels.lastIndex += value.length;
    copiedTo = labels.lastIndex;
  }
  return masked + text.slice(copiedTo);
}

interface Label {
  name: string;
  joint: string;
  kind: SecretKind;
  inUrl: boolean;
  isFlag: boolean;
}

/** The value that follows a secret's label, unless it is plainly no secret. */
function secretAt(text: string, start: number, { name, joint, kind, inUrl, isFlag }: Label): string | undefined {
  function read(pattern: RegExp): string | undefined {
    pattern.lastIndex = start;
    return pattern.exec(text)?.[0];
  }

  if (read(ALREADY_MASKED) || read(/(?:true|false|null|none|undefined)\b|[{[]|(?<= )--?[a-z]/iy)) return undefined;
  const quoted = read(QUOTED_VALUE);
  // Prose quotes a word after a name too: `Unexpected token 'else'`.
  const isJoinedLoosely = !isFlag && /^[ (]$/.test(joint);
  if (isJoinedLoosely)
    return (kind === "password" && name !== "pass") || LOOKS_ISSUED.test(quoted ?? "") ? quoted : undefined;
  if (quoted) return quoted;
  if (name === "pass" && !isFlag && !inUrl) return joint === "=" ? read(/(?!\d+\b)\S+/y) : undefined;
  // In JSON a value without quotes is a number, and ends before the next field.
  if (/["']/.test(joint) && joint.includes(":")) return read(/[^\s,}]+/y);
  if (inUrl && kind === "key") return read(URL_PARAMETER);
  if (isFlag || inUrl) return read(WORD);
  if (/cookie$/i.test(name) && read(/[\w.-]{1,64}=/y)) return read(REST_OF_HEADER);
  if (joint.includes(" is")) return read(/(?=\S{0,64}\d)\S{6,}/y);
  if (kind === "password") return read(PASSWORD_WORDS);
  return joint.includes("=") || LOOKS_ISSUED.test(text.slice(start, start + 80)) ? read(WORD) : undefined;
}
