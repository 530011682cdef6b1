export interface ScriptedCall {
  tool: string;
  /** A string goes on the wire as it is wherever arguments travel as text, so it can be broken JSON. */
  input: unknown;
  /** OpenAI chat, Anthropic and Bedrock only. Default: an id such as the provider gives. */
  id?: string;
}

interface Usage {
  input: number;
  output: number;
}

/** What the model says, in no provider's format. */
export interface Reply {
  text?: string;
  /** Models that sign their reasoning send a signed block without it too, as the real ones do. */
  reasoning?: string;
  calls?: ScriptedCall[];
  /** OpenAI Responses only: the provider runs a web search for this query, between the reasoning and the text. */
  webSearch?: string;
  /** In tokens. Default: 1,000 in and 50 out. */
  usage?: Usage;
  /** Fails the request with this HTTP status. */
  status?: number;
  /** When streaming: waits this long after the text, so that a client has time to cut or abort. */
  lingerMs?: number;
  /** When streaming: drops the connection after the text. */
  drop?: boolean;
}

/** A reply with its defaults filled in. */
export interface Answer extends Reply {
  /** Unique within a server, so that ids can be made from it. */
  serial: number;
  calls: ScriptedCall[];
  usage: Usage;
}

export function toAnswer(reply: Reply, serial: number): Answer {
  return { ...reply, serial, calls: reply.calls ?? [], usage: reply.usage ?? { input: 1000, output: 50 } };
}

export function argumentsText({ input }: ScriptedCall): string {
  return typeof input === "string" ? input : JSON.stringify(input);
}

/** Splits text into the pieces in which it is streamed. */
export function deltasOf(text: string | undefined): string[] {
  return text?.match(/[\s\S]{1,20}/gu) ?? [];
}
