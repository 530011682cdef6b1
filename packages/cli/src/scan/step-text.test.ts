import { expect, it } from "vitest";
import { textOfStep } from "./step-text.ts";

const shown = (input, output, isError) =>
  textOfStep({ type: "step", calls: [{ tool: "bash", input, output, isError }] }).calls[0];
const FRAMES = '  File "app.py", line 7, in load\n    return read(path)\n'.repeat(400);

it("keeps the lines of a result, without its colours", () => {
  expect(shown({}, "\u001b[31mone\u001b[0m\r\n\r\n  two  words\nthree\n").output).toBe("one\ntwo words\nthree");
});

it("masks a secret that spans lines", () => {
  const output = "Found:\n-----BEGIN RSA PRIVATE KEY-----\nMIIEowIBAAKCAQEA\n-----END RSA PRIVATE KEY-----";
  expect(shown({}, output).output).toMatch(/^Found:\n\*\*\*[^a-z]*$/);
});

it.each([true, undefined])("keeps the first and the last lines of a long error, with isError %s", (isError) => {
  const { output } = shown({}, `Traceback (most recent call last):\n${FRAMES}KeyError: 'crates'\n`, isError);
  expect(output).toMatch(/^Traceback .*\nFile .*…\n….*\nreturn read\(path\)\nKeyError: 'crates'$/s);
  expect(output.length).toBeLessThan(610);
});

it("shows an error whole, and once, if it fits without its indents", () => {
  expect(shown({}, `one\n${" ".repeat(2000)}two`, true).output).toBe("one\ntwo");
});

it("masks a secret that begins before the last lines of an error", () => {
  const key = `-----BEGIN RSA PRIVATE KEY-----\n${"MIIEowIBAAKCAQEA\n".repeat(200)}-----END RSA PRIVATE KEY-----`;
  const { output } = shown({}, `${FRAMES}${key}\nError: bad key`, true);
  expect(output).toMatch(/\*\*\*\nError: bad key$/);
  expect(output).not.toContain("MIIE");
});

it.each([
  [{ command: "ls" }, "ls"],
  [{ keys: "", seconds: 5 }, 'keys: ""\nseconds: 5'],
  [{ password: "hunter" }, "password: ***"],
  [{ name: "API_KEY", value: "hunter" }, "name: API_KEY\nvalue: ***"],
])("shows the arguments %j", (input, text) => {
  expect(shown(input).input).toBe(text);
});
