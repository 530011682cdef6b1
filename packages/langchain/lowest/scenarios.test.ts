import { readFileSync } from "node:fs";
import { describeScenarios } from "@unloop/test-kit/scenarios";
import langchain from "langchain/package.json" with { type: "json" };
import { expect, it } from "vitest";
import { handlerHost, middlewareHost } from "../test/hosts.ts";

const manifestAt = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

it("runs on the version at which each peer range starts", () => {
  const { peerDependencies } = manifestAt("../package.json");
  const installed = Object.keys(peerDependencies).map((name) => [
    name,
    `^${manifestAt(`node_modules/${name}/package.json`).version}`,
  ]);
  expect(Object.fromEntries(installed)).toEqual(peerDependencies);
  expect(`^${langchain.version}`).toBe(peerDependencies.langchain);
});

describeScenarios(middlewareHost("stream tokens", "checkpoints"), "brief");
describeScenarios(handlerHost("createAgent", "stream tokens"), "brief");
