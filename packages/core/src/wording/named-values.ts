// Each pattern here is bounded, or cannot start again inside what it has read, so masking takes linear time.
import { maskInQuotesOf, QUOTED } from "./mask.ts";
import { secretKindOf } from "./secret-names.ts";

const NAME = String.raw`(?<![\w.-])(?<name>[\w.-]{1,100})`;
const QUOTE = String.raw`\\?["']`;
/** What ends a name that is itself a text or a selector, as in `"API_KEY"` and `'[name="password"]'`. */
const NAME_END = String.raw`[\\"'\]]{0,5}`;

/** Values that are secrets if what stands near them has a secret's name. */
const NAMED_VALUES = [
  // <ClientSecret>…</ClientSecret>. An excerpt may have lost the closing tag.
  String.raw`<(?:\w{1,20}:)?(?<name>[\w.-]{1,100})(?: [^<>]{0,200})?>\s{0,40}(?:<!\[CDATA\[)?(?<value>[^<\s][^<]{0,4096}?(?=(?:\]\]>)?\s{0,40}</)|[^<\s]{80,}$)`,
  String.raw`<(?:key|name)>(?<name>[^<]{1,100})</\w{1,8}>\s{0,40}<(?:string|value)>(?<value>[^<]+)`,
  // A YAML block: the lines that are indented further than its key.
  String.raw`^(?<indent> {0,64})(?:- )?(?<name>[\w.-]{1,100}): ?(?=(?<value>(?:[|>][\d+-]{0,2} ?|(?=\n {1,80}[^\s:-][^:\n]{0,256}$))(?:\n{1,8}\k<indent> .*){1,500}))`,
  // The same after an error's words, a diff's sign or a line's number, which hide how far its key is indented.
  String.raw`${NAME}: (?=(?<value>[|>][\d+-]{0,2} ?(?:\n[+-]?\d{0,6}[ \t→].*){1,500}))`,
  // The same inside a JSON string.
  String.raw`${NAME}: (?<value>[|>][+-]?(?:\\r)?\\n [^"]+)`,
  // name: API_KEY, value: …, and the same as attributes or flags.
  String.raw`${NAME}${NAME_END},?\s{0,40}(?:(?:${QUOTE}|(?<=[\s,]))(?:\w{0,12}[Vv]alue|text)(?:${QUOTE})?[:=] ?|--(?:value|body)[ =])(?<value>${QUOTED}|\S+)`,
  // fill("#password", "…"), getByLabel("Password").fill("…"), and "filled #password with '…'".
  String.raw`\w\(${QUOTE}(?<name>[^\n,()]{1,100}), ?(?<value>${QUOTED})(?=[,)])`,
  String.raw`${NAME}${NAME_END}(?:[ })]{1,4}\.(?:fill|type|press\w{1,12}|send_?[Kk]eys)\(|\)\.value ?= ?| with )(?<value>${QUOTED})`,
  String.raw`\b(?:[Tt]yped|[Ee]ntered|[Ff]illed|[Vv]alue(?:${QUOTE})?[:=]) ?(?<value>"[^"\n]{1,256}"|'[^'\n]{1,256}')(?=(?: in(?:to)? (?:the )?|,?\s{0,40}"?(?:name|key)"?[:=] ?)(?<name>[^\s,}]{1,100}))`,
  // ENV API_KEY …, and `aws configure set aws_secret_access_key …`.
  String.raw`\b(?:ENV|setx?|setenv) (?<name>(?=[a-z.]{0,40}[A-Z_])[\w.-]{1,100}) (?![-=]|(?:to|in|as|and|or|for|on|first)\b)(?<value>${QUOTED}|\S+)`,
].map((source) => new RegExp(source, "dgm"));

export function maskNamedValues(text: string): string {
  return NAMED_VALUES.reduce(maskValuesOf, text);
}

function maskValuesOf(text: string, pattern: RegExp): string {
  let masked = "";
  let copiedTo = 0;
  for (const { groups, indices } of text.matchAll(pattern)) {
    const [start = 0, end = 0] = indices?.groups?.value ?? [];
    if (start < copiedTo || !secretKindOf(groups?.name ?? "")) continue;
    masked += text.slice(copiedTo, start) + maskInQuotesOf(text.slice(start, end));
    copiedTo = end;
  }
  return masked + text.slice(copiedTo);
}
