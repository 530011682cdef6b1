/** A person chooses a password, so any text can be one. A machine issues a key, so it never looks like a word. */
export type SecretKind = "password" | "key";

const PASSWORD = /passw(?:or)?d|passphrase|passcode|\w (?:pass|pwd|pw)$|^(?:pwd|pw)$|密码|口令/;
const KEY =
  /secret(?!ar)|\bapi ?key\b|(?:token|cookie|credentials?|authorization|\bauth|\bpat|\bsig|\bjwt|^x .*signature|amz signature)$|密钥|令牌/;
/** Most keys are no secret: `key`, `sort_key`, `issueKey`. */
const SECRET_KEY =
  /(?:api|access|private|account|auth|client|service|session|signing|encryption|license|master|admin|subscription|deploy|ssh|app|ai) ?keys?$/;
/** A variable such as `AZURE_OPENAI_KEY` or `NPM_TOKEN_ACME` is a secret, whatever service or use it names. */
const VARIABLE = /^[A-Z][A-Z\d_]*$/;
const SECRET_VARIABLE = /\w key$|\btoken\b|\b(?:access|private) key\b/;
/** These only say something about a secret, or mark a place in a list. */
const NO_SECRET =
  / (?:file|path|dir|name|id|arn|url|uri|endpoint|type|length|policy|required|error|stdin|count|limit|budget|usage|size|ttl|timeout|lifetime|expir\w+|at|days|hours|minutes|seconds|prefix|issuer|address|enabled|status|mode)$|\b(?:page|next|continuation|eos|bos|pad) token$|\b(?:primary|foreign|sort|partition|cache|public) key$/;
/** Words that say which secret of several is meant, or in what form, and so can follow any secret's name. */
const QUALIFIERS =
  /(?: (?:v? ?\d+|prod(?:uction)?|stag(?:e|ing)|dev(?:elopment)?|live|test|qa|ci|local|sandbox|old|new|backup|primary|secondary|eu|us|ro|rw|value|string|raw|hex|base|b|pem|input|field|box))+$/;

/** Every secret's name has one of these in it. `\u212a` is the Kelvin sign, whose lower case is k. */
const STEMS =
  /pass|pw|secret|[k\u212a]ey|to[k\u212a]en|coo[k\u212a]ie|credential|auth|jwt|hmac|signature|密码|口令|密钥|令牌/i;
/** Or it has `pat` or `sig` as the end of a word: `githubPatProd`, but not `path`, `PATCH` or `assign`. */
const SHORT_STEMS = /(?:[Pp][Aa]t|[Ss][Ii]g)(?![a-z])|(?:[Pp][Aa]T|[Ss][Ii]G)(?![A-Za-z])/;

/** A quick look at a text of any length. `false` promises that no name in it is a secret's. */
export function mayNameSecret(text: string): boolean {
  return STEMS.test(text) || SHORT_STEMS.test(text);
}

const LONGEST_NAME = 100;

/** What kind of secret a field, variable, header, flag or selector of this name holds, if any. */
export function secretKindOf(name: string): SecretKind | undefined {
  if (!mayNameSecret(name)) return undefined;
  // The shell's own variables hold folders.
  if (name === "PWD" || name === "OLDPWD") return undefined;
  const ending = name.slice(-LONGEST_NAME);
  const words = ending
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Za-z])(?=\d)/g, " ")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim()
    .toLowerCase()
    .replace(QUALIFIERS, "");
  if (NO_SECRET.test(words)) return undefined;
  if (PASSWORD.test(words)) return "password";
  const isKey = KEY.test(words) || SECRET_KEY.test(words) || (VARIABLE.test(ending) && SECRET_VARIABLE.test(words));
  return isKey ? "key" : undefined;
}

/** A field that holds whatever another one names, as in `{ name: "API_KEY", value }` and `{ selector, text }`. */
const HOLDS_VALUE = /value$|^(?:val|text|input|keys)$/i;
const NAMES_VALUE =
  /(?:name|key|selector|locator|element|label|placeholder|field|target|header|variable)$|^(?:id|type)$/i;
/** A record with more fields than this is a table, in which one entry says nothing of another. */
const MAX_FIELDS = 20;

/**
 * Whether a field's value must not be shown, by its own name or by another field of its `record`. A flag such as
 * `hasPassword: true` gives nothing away.
 */
export function isSecretField(name: unknown, value: unknown, record: object = {}): boolean {
  if (typeof name !== "string" || value == null || typeof value === "boolean") return false;
  // A test runner's `pass` is a count.
  if (secretKindOf(name) || (/^pass$/i.test(name) && typeof value === "string")) return true;
  const others = HOLDS_VALUE.test(name) ? Object.keys(record).slice(0, MAX_FIELDS) : [];
  return others.some((other) => {
    const named: unknown = other !== name && NAMES_VALUE.test(other) && Reflect.get(record, other);
    return typeof named === "string" && secretKindOf(named) !== undefined;
  });
}
