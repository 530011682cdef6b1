import { describe, expect, it } from "vitest";
import { bash, noun, read, step, times } from "../../test/story.ts";
import { hashText } from "../signature/hash.ts";
import { compareStep } from "./compare.ts";
import { createFrames } from "./frames.ts";
import { Listing } from "./listing.ts";
import { createMemory } from "./memory.ts";
import { RecentSet, Sightings } from "./recent.ts";
import { rememberStep } from "./remember.ts";

const TRACK_ALL = { forCall: () => ({}), compareResults: true, history: new Set() };

function pastOf(steps) {
  const past = { steps: 0, memory: createMemory(0, ""), frames: createFrames(), repetitionsAskedFor: 0 };
  for (const event of steps) {
    past.steps++;
    rememberStep(past.memory, past.frames, compareStep(event, past, TRACK_ALL), "output");
  }
  return past;
}

const factsAfter = (steps, next) => compareStep(next, pastOf(steps), TRACK_ALL).calls[0];

describe("comparing a step", () => {
  it("says when, and how often, its call, its result and both together were seen", () => {
    const before = [bash("ls", "a"), bash("ls", "a"), bash("ls", "b"), bash("dir", "a")];
    expect(factsAfter(before, bash("ls", "a"))).toMatchObject({
      sameCall: { step: 3, times: 3 },
      replay: { step: 2, times: 2 },
      sameResult: { step: 4, times: 3 },
      sameFailure: undefined,
    });
  });

  it("knows a failure from another call, and counts the lines that are new", () => {
    const before = [bash("cc a.c", "Error: a.h:3: no type\nsee the log")];
    expect(factsAfter(before, bash("make", "Error: a.h:9: no type\nsee the log"))).toMatchObject({
      sameCall: undefined,
      sameFailure: { step: 1, times: 1 },
      newLines: 1,
    });
  });

  it("changes nothing in the memory", () => {
    const past = pastOf([read("a")]);
    const packed = () => JSON.stringify([past, past.memory.seen.pack(), past.memory.lines.pack()]);
    const before = packed();
    compareStep(read("b"), past, TRACK_ALL);
    expect(packed()).toBe(before);
  });
});

describe("a last line with a changing number", () => {
  const bodyAfter = (steps) => factsAfter(steps, step("other", {}, "answer\nused 99")).signature.body;

  it("is the host's once different tools have had it around different answers", () => {
    expect(bodyAfter(times(4, (index) => step(noun(index), {}, `${noun(index)}\nused ${index}`)))).toBe("answer");
  });

  it.each([
    ["only one tool prints it", (index) => step("job", { index }, `${noun(index)}\nused ${7 * index}`)],
    ["it is all that tells the answers apart", (index) => step(noun(index), {}, `a\nb\nc\nused ${index}`)],
    ["most results lack it", (index) => [step(noun(index), {}, `${noun(index)}\nused ${index}`), read(noun(index))]],
  ])("is news if %s", (_, make) => {
    expect(bodyAfter(times(8, make))).toBe("answer\nused 99");
  });
});

describe("a collection that forgets", () => {
  const hashes = times(25, (index) => hashText(noun(index)));

  it("keeps between one and two halves of the latest hashes, also when packed and unpacked", () => {
    const set = new RecentSet(10);
    for (const hash of hashes) set.add(hash);
    for (const held of [set, new RecentSet(10, set.pack())]) {
      expect(hashes.filter((hash) => held.has(hash))).toEqual(hashes.slice(10));
    }
  });

  it("keeps each sighting's step and count", () => {
    const sightings = new Sightings(10);
    for (const [index, hash] of hashes.entries()) sightings.set(hash, { step: index, times: 1 + (index % 2) });
    const unpacked = new Sightings(10, sightings.pack());
    expect([9, 10, 23].map((index) => unpacked.get(hashes[index]))).toEqual([
      undefined,
      { step: 10, times: 1 },
      { step: 23, times: 2 },
    ]);
  });
});

it("a listing answers alike before and after it is packed, and then holds none of its text", () => {
  const listing = new Listing(0, { text: "Invite Anchor and basket_weaver." });
  for (const held of [listing, new Listing(0, { packed: listing.pack() })]) {
    expect([held.hasAll(["anchor", "weaver"]), held.hasAll(["anchor", "candle"])]).toEqual([true, false]);
  }
  expect(listing.pack()).toMatch(/^[@-O]+$/);
});
