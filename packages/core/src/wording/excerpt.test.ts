import { expect, it } from "vitest";
import { guardAfter, step, times } from "../../test/story.ts";
import { excerpt, excerptOfValue, plainText } from "./excerpt.ts";

// Put together here, so that secret scanners do not take this file for a leak.
const GITHUB = `ghp_${"x1".repeat(18)}`;
const keyBlock = (kind, body) => `-----BEGIN ${kind}-----\n${body}\n-----END ${kind}-----`;

const MASKED = [
  ["password=a&b;c next=1", "password=*** next=1"],
  ["DB_PASSWORD=correct horse battery\r\nPORT=80", "DB_PASSWORD=*** PORT=80"],
  ["password: correct horse\nuser: ada", "password: *** user: ada"],
  ["Server=db;Pwd=two words;User=ada", "Server=db;Pwd=***;User=ada"],
  ["PGPASSWORD=hunter2 psql -h db", "PGPASSWORD=*** psql -h db"],
  ["export SMTP_PASS='a b' && run", "export SMTP_PASS='***' && run"],
  ['{"password":"a \\" b","pin_token":123456,"n":1}', '{"password":"***","pin_token":***,"n":1}'],
  ['curl -d "{\\"clientSecret\\": \\"a b\\"}"', 'curl -d "{\\"clientSecret\\": \\"***\\"}"'],
  ["env['API_KEY'] = 'abc'", "env['API_KEY'] = '***'"],
  ["the password is hunter2", "the password is ***"],
  ["数据库密码：hunter2", "数据库密码：***"],
  [`"a\\n${GITHUB}"`, '"a\\n***"'],
  ['"a\\nSTRIPE_KEY=abc', '"a\\nSTRIPE_KEY=***'],
  [`x%3D${GITHUB}`, "x%3D***"],
  [`\u001b[1m${GITHUB.slice(0, 9)}\u200b${GITHUB.slice(9)}`, "***"],
  [`hf_${"aB".repeat(17)} sk-${"a1".repeat(12)} AKIA${"A1".repeat(8)}`, "*** *** ***"],
  ["sent bearer abc123def456", "sent bearer ***"],
  ["-H 'authorization: bearer abcdefgh' url", "-H 'authorization: bearer ***' url"],
  ["Authorization: token abcdef", "Authorization: token ***"],
  ["Authorization: 0123456789abcdef", "Authorization: ***"],
  ["X-Api-Key: 0123456789", "X-Api-Key: ***"],
  ["-H 'Cookie: a=1; sid=2' url", "-H 'Cookie: ***' url"],
  ["az --client-secret abc --tenant t", "az --client-secret *** --tenant t"],
  ['login --db-password="a b" --verbose', 'login --db-password="***" --verbose'],
  ["mysql -u root -phunter2 shop", "mysql -u root -p*** shop"],
  ["mysqldump -p'a b' shop", "mysqldump -p*** shop"],
  ["sshpass -p hunter2 ssh -p 22 host", "sshpass -p *** ssh -p 22 host"],
  ["curl -u ada:hunter2 url", "curl -u ada:*** url"],
  ["curl -u 'ada:two words' url", "curl -u 'ada:***' url"],
  ["AZURE_OPENAI_KEY=0a1b2c run", "AZURE_OPENAI_KEY=*** run"],
  ["postgres://ada:p@ss/w@rd@db/app", "postgres://ada:***@db/app"],
  ["smtp://ada@example.com:hunter2@mail", "smtp://ada@example.com:***@mail"],
  ["https://h/?key=abc&page=2&sig=def", "https://h/?key=***&page=2&sig=***"],
  ["GITHUB_PAT=a1b2c3", "GITHUB_PAT=***"],
  ["githubPatProd=a1b2c3", "githubPatProd=***"],
  ["https://h/?sig=a1b2c3", "https://h/?sig=***"],
  ["https://h/?hmac=a1b2c3", "https://h/?hmac=***"],
  ["x-hub-signature: a1b2c3", "x-hub-signature: ***"],
  ["jwt=a1b2c3", "jwt=***"],
  ["db_pw=a1b2c3", "db_pw=***"],
  ["CREATE USER a IDENTIFIED BY 'b c';", "CREATE USER a IDENTIFIED BY ***;"],
  ["API_KEY_PROD=abc TOKEN2=abc NPM_TOKEN_ACME=abc", "API_KEY_PROD=*** TOKEN2=*** NPM_TOKEN_ACME=***"],
  [
    "STRIPE_KEY_LIVE_2=abc accessTokenV2=abc db_pass_old=abc",
    "STRIPE_KEY_LIVE_2=*** accessTokenV2=*** db_pass_old=***",
  ],
  ["auth({ user: 'ada', pass: 'a b' })", "auth({ user: 'ada', pass: '***' })"],
  ["user: ada\npass: hunter", "user: ada pass: ***"],
  ["login user=ada pass=hunter", "login user=ada pass=***"],
  ["machine h login ada password hunter", "machine h login ada password ***"],
  ['sent {"name":"API_KEY","value":"abc"}', 'sent {"name":"API_KEY","value":"***"}'],
  ['sent {"value": "abc", "name": "API_KEY"}', 'sent {"value": "***", "name": "API_KEY"}'],
  [
    "- name: PORT\n  value: 80\n- name: DB_PASSWORD\n  value: abc",
    "- name: PORT value: 80 - name: DB_PASSWORD value: ***",
  ],
  ['<add key="ApiKey" value="abc" />', '<add key="ApiKey" value="***" />'],
  ["ParameterKey=DbPassword,ParameterValue=abc", "ParameterKey=DbPassword,ParameterValue=***"],
  ["gh secret set NPM_TOKEN --body abc", "gh secret set NPM_TOKEN --body ***"],
  ["aws configure set aws_secret_access_key abc", "aws configure set aws_secret_access_key ***"],
  ["-H 'Authorization: SSWS abcdef' url", "-H 'Authorization: SSWS ***' url"],
  ["Authorization: Zoho-oauthtoken 1000.abc\nHost: h", "Authorization: Zoho-oauthtoken *** Host: h"],
  ['Authorization: Digest username="ada", response="abc"', "Authorization: Digest ***"],
  ["ALTER ROLE a LOGIN PASSWORD 'b c';", "ALTER ROLE a LOGIN PASSWORD '***';"],
  ["SELECT PASSWORD('b c');", "SELECT PASSWORD('***');"],
  ["IDENTIFIED WITH sha2 BY 'b c';", "IDENTIFIED WITH sha2 BY ***;"],
  ["page.fill('input[name=\"password\"]', 'a b')", "page.fill('input[name=\"password\"]', '***')"],
  ["getByRole('textbox', { name: 'Password' }).fill('a b')", "getByRole('textbox', { name: 'Password' }).fill('***')"],
  ['Typed "a b" into #password', 'Typed "***" into #password'],
  ["<a><ClientSecret>abc</ClientSecret></a>", "<a><ClientSecret>***</ClientSecret></a>"],
  ['<w:Password Type="t"><![CDATA[a b]]></w:Password>', '<w:Password Type="t"><![CDATA[***]]></w:Password>'],
  ["<key>ApiToken</key>\n<string>abc</string>", "<key>ApiToken</key> <string>***</string>"],
  ["db:\n  password: |\n    one: 1\n\n    two\n  port: 80", "db: password: *** port: 80"],
  ["data: |\r\n  token: >-\r\n    abc\r\n  port: 80", "data: | token: *** port: 80"],
  ["password:\n  hunter\nport: 80", "password:*** port: 80"],
  ["Error: bad key at password: |\n  hunter\nCheck the file.", "Error: bad key at password: *** Check the file."],
  ["+db:\n+  password: >-\n+    hunter", "+db: + password: ***"],
  ["3\t  password: |\n4\t    hunter", "3 password: ***"],
  ['"a: 1\\npassword: |\\n  hunter\\n"', '"a: 1\\npassword: ***"'],
  ["https://h/o?X-Goog-Signature=abc&a=1&Signature=def", "https://h/o?X-Goog-Signature=***&a=1&Signature=***"],
  ["<password>a b</password>", "<password>***</password>"],
  [`${keyBlock("PGP PRIVATE KEY BLOCK", "Version: a-b\n\nlQOYBF")} done`, "*** done"],
  [keyBlock("RSA PRIVATE KEY", "Proc-Type: 4,ENCRYPTED\nMIIEow").slice(0, -20), "***"],
];

it.each(MASKED)("masks %j, and masking again changes nothing", (text, masked) => {
  expect(plainText(text)).toBe(masked);
  expect(plainText(masked)).toBe(masked);
});

it.each([
  "hf_transformers_issue_1234",
  "npm_config_registry and sk-learn-tutorial-2024 and task-1234567890abc",
  "SyntaxError: Unexpected token: else",
  "401: the token is expired",
  "password authentication failed for user ada",
  "Bearer authentication and Basic Authentication",
  "max_tokens=100 pageToken=abc123 sort_key=name key=Enter PRIMARY_KEY=id",
  "PWD=/home/ada PASSWORD_FILE=/run/db",
  "pass: 12 fail: 0",
  "pass=12 fail=0, --- PASS: TestLogin, the second pass: merging",
  "TOKEN_LIMIT=4096 TOKEN_TTL_SECONDS=60 token_count=12 API_KEY_ID=7 AUTH_PROVIDER=google tokenizer=bpe",
  "SyntaxError: Unexpected token 'else'",
  "Authorization: Required for admins",
  "usage: login --user <name> <password> [<token>]",
  "the password value is wrong; set API_KEY to your key, or set password rules",
  "page.fill('#search', 'red shoes') and <Name>Ada</Name>",
  "function_signature: parse_2(text)",
  '{"password": null, "token_type": "bearer"}',
  "if token == other",
  "mkdir -p out && ssh -p 22 host && mysql -p shop",
  "docker run -u 1000:1000 app; docker login --password-stdin",
  "http://localhost:4873/@scope/name",
])("leaves %j alone", (text) => {
  expect(plainText(text)).toBe(text);
});

it("shows no part of a secret, wherever the cut falls", () => {
  for (const secret of ["https://ada:hunter2hunter2@db", 'password="hunter2 hunter2"', "token=hunter2hunter2"]) {
    for (let padding = 0; padding < 600; padding++) {
      for (const filler of [" ", "x"]) expect(excerpt(`${filler.repeat(padding)} ${secret}`)).not.toContain("hu");
    }
  }
});

it("reads a long run of any piece of a secret", () => {
  const pieces = MASKED.flatMap(([text]) => [text.slice(0, 3), text.slice(0, 10), text.slice(0, -2)]);
  for (const piece of [...pieces, "://a:", "mysql ", "token:", "-----BEGIN PRIVATE KEY-----", "sk-", "hf_", "\\n"]) {
    expect(plainText(piece.repeat(30_000 / piece.length))).not.toContain("\n");
  }
});

it.each([
  [{ user: "ada", password: "a&b; c" }, '{"password":"***","user":"ada"}'],
  [{ env: { AZURE_OPENAI_KEY: "abc" }, hasPassword: true }, '{"env":{"AZURE_OPENAI_KEY":"***"},"hasPassword":true}'],
  [{ credentials: { a: ["b"] } }, '{"credentials":"***"}'],
  [{ text: `a\n${GITHUB}` }, '{"text":"a ***"}'],
  [[{ name: "Authorization", value: "abc" }], '[{"name":"Authorization","value":"***"}]'],
  [{ user: "ada", pass: "abc", totals: { pass: 12 } }, '{"pass":"***","totals":{"pass":12},"user":"ada"}'],
  [{ Name: "DB_PASSWORD", Value: "abc" }, '{"Name":"DB_PASSWORD","Value":"***"}'],
  [{ selector: "#search", text: "shoes" }, '{"selector":"#search","text":"shoes"}'],
  [{ path: "password.ts", text: "export {}" }, '{"path":"password.ts","text":"export {}"}'],
  [[["x-api-key", "abc"]], '[["x-api-key","***"]]'],
  [["az", "--client-secret", "a b", "--tenant", "t"], '["az","--client-secret","***","--tenant","t"]'],
  [["mysql", "shop", "-phunter2"], '["mysql","shop","***"]'],
  [new Map([["token", "abc"]]), '{"token":"***"}'],
  [[new URL("https://ada:abc@h/"), new Uint8Array(3), 1n, null], '["https://ada:***@h/",<3 bytes>,1,null]'],
])("masks a value by its names before it is written (%#)", (value, shown) => {
  expect(excerptOfValue(value)).toBe(shown);
});

it("reads no more of a value than it shows, and never throws", () => {
  let reads = 0;
  const endless = () => ({
    get a() {
      reads++;
      return endless();
    },
    get b() {
      return endless();
    },
  });
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  for (const value of [endless(), new Array(2 ** 31), [proxy], { text: "a".repeat(1e7) }]) {
    expect(excerptOfValue(value, 100)).toMatch(/^.{1,99}…$/);
  }
  expect(reads).toBeLessThan(100);
});

it.each([
  { user: "ada", pass: "hunter2" },
  { name: "API_KEY", value: "hunter2" },
  { selector: "#password", text: "hunter2" },
  { element: "API key input", ref: "e7", text: "hunter2" },
])("keeps a secret out that only the call's other arguments mark: %j", (input) => {
  for (const given of [input, JSON.stringify(input)]) {
    const guard = guardAfter(times(10, () => step("put", given, "Error: no", true)));
    expect(guard.status().report.attempts[0].action).toContain("***");
    expect(JSON.stringify([guard.status(), guard.snapshot()])).not.toContain("hunter2");
  }
});

it.each([
  { headers: [{ name: "Authorization", value: "hunter2" }] },
  { credentials: { user: "hunter2" }, padding: "a".repeat(200) },
  { env: "DB_PASSWORD=a hunter2\nPORT=80" },
  `${"a line of a log\n".repeat(20)}${keyBlock("PGP PRIVATE KEY BLOCK", "Comment: error\nhunter2")}`,
])("keeps a secret in an argument or a result out of the report and the snapshot (%#)", (value) => {
  for (const isError of [false, true]) {
    const guard = guardAfter(times(10, () => step("fetch", { value }, value, isError)));
    expect(guard.status().report.attempts).toHaveLength(1);
    expect(JSON.stringify([guard.status(), guard.snapshot()])).not.toContain("hunter2");
  }
});
