import { expect, it } from "vitest";
import { projectNames, uniqueKeys } from "./names.ts";

it("names a project by as much of its path as tells it from the others", () => {
  const folders = ["/home/shop/api", "/home/shop/api/", "C:\\blog\\api", "/api", "/home/shop/web", "/"];
  expect([...projectNames(folders).values()]).toEqual(["shop/api", "shop/api", "blog/api", "api", "web", "/"]);
});

it("gives runs with one id a key each", () => {
  expect(["a", "a~2", "a", "b"].map(uniqueKeys())).toEqual(["a", "a~2", "a~3", "b"]);
});
