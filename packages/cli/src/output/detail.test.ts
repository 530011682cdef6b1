import { join } from "node:path";
import { expect, it } from "vitest";
import { call, chat, loop, progress } from "../../test/chat.ts";
import { folderWith, jsonLines, scanInput, scanPaths, unloop } from "../../test/run.ts";

const input = jsonLines([
  { id: "task-1", messages: chat(progress(20), loop(12)) },
  { id: "task-10", messages: chat(progress(1)) },
  {
    id: "other",
    messages: chat(call("shell", { cwd: "/", command: "cat <<E\nghp_abcdefghijklmnop1234" }, ""), loop(3)),
  },
]);
const show = (id) => unloop(["scan", "-", "--show", id], { input });

it("shows the steps behind each finding once, and the report", async () => {
  const { stdout, code } = await show("task-1");
  expect(stdout).toContain("\n23 ! lookup crates\n     > 12 crates\n     Reminder at step 23: ");
  expect(stdout.match(/^\d+(?= [.o!X] )/gm).join(" ")).toBe("17 18 19 20 21 22 23 24 25 26 27 28 29 30");
  expect(stdout).toMatch(/Suspected stop at step 30.*Difficulty.*Attempts.*Blocker.*12 crates.*Help needed/s);
  expect(code).toBe(1);
});

it("takes its exit code from that run alone, and has a JSON form", async () => {
  expect(await show("task-10")).toMatchObject({ code: 0, stdout: expect.stringContaining("No findings.") });
  expect((await scanInput(input, "--show", "task-10")).runs).toMatchObject([{ id: "task-10" }]);
});

it("finds a run by the start of its id, and masks secrets in its steps", async () => {
  expect((await show("ot")).stdout).toContain("1 . shell cwd: / command: cat <<E ***\n    > (empty)");
});

it.each([
  ["task", "matches several runs, such as task-1 in -, task-10 in -"],
  ["none", 'no run has an id that starts with "none"'],
])("says why %s opens no run", async (id, cause) => {
  expect(await show(id)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

it("shows an id and a path as they are, so that they can be typed again", async () => {
  const named = { id: "npm_install_failure_case_0123456789abcdefABCDEF0123456789", messages: chat(loop(3)) };
  const folder = folderWith({ "two  spaces.json": chat(loop(3)), "z.json": named });
  const path = join(folder, "two  spaces.json");
  expect((await scanPaths(folder)).runs).toMatchObject([{ id: path, file: path }, { id: named.id }]);
  const { stdout } = await unloop(["scan", folder]);
  for (const id of [path, named.id]) {
    expect(stdout).toContain(`Run ${id}:`);
    expect(await unloop(["scan", folder, "--show", id])).toMatchObject({ code: 0, stderr: "" });
  }
  expect((await unloop(["scan", `${path}.gone`])).stderr).toContain(path);
});
