import { expect, it } from "vitest";
import { type Feature, type Host, has } from "./host.ts";

/** Each set holds the one before it. The kit's README says which hosts run which. */
const SETS = ["brief", "translation", "all"] as const;
export type ScenarioSet = (typeof SETS)[number];

type Declare = (title: string, body: () => Promise<unknown>) => void;

/** Declares a scenario that tests a host's translation. */
export interface Scenario extends Declare {
  /** Declares one that further versions of a host, and further ways of calling it, run too. */
  brief: Declare;
  /** Declares one that tests only a decision of the core, so that one host is enough. */
  core: Declare;
  /** Declares nothing for a host that lacks any of these. */
  needing(...features: Feature[]): Scenario;
  /** Puts this before each title. */
  titled(opening: string): Scenario;
}

/** Declares tests for a host. One that the host lists as an exception passes only if it fails as the host says. */
export function scenariosFor(host: Host, set: ScenarioSet): { scenario: Scenario; titles: string[] } {
  const titles: string[] = [];

  function scenarioWith(needs: Feature[], opening: string): Scenario {
    const declareIn =
      (smallestSet: ScenarioSet): Declare =>
      (rest, body) => {
        if (SETS.indexOf(set) < SETS.indexOf(smallestSet) || !has(host, ...needs)) return;
        const title = opening + rest;
        titles.push(title);
        const [, exception] = Object.entries(host.exceptions ?? {}).find(([part]) => title.includes(part)) ?? [];
        if (!exception) return it(title, body);
        it(`EXCEPT ${title}: ${exception.because}`, () => expect(body()).rejects.toThrow(exception.failsWith));
      };
    return Object.assign(declareIn("translation"), {
      brief: declareIn("brief"),
      core: declareIn("all"),
      needing: (...features: Feature[]) => scenarioWith([...needs, ...features], opening),
      titled: (more: string) => scenarioWith(needs, opening + more),
    });
  }
  return { scenario: scenarioWith([], ""), titles };
}
