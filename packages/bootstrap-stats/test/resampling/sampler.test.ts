import { createRandom } from "@outcry/numerics";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createSampler } from "../../src/resampling/sampler.js";
import type { Resampling } from "../../src/resampling/schemes.js";

const schemes = (length: number): Resampling[] => [
  { kind: "independent" },
  { kind: "movingBlock", blockLength: length },
  { kind: "circular", blockLength: length },
  { kind: "stationary", meanBlockLength: length },
];

function drawMany(resampling: Resampling, size: number, count: number) {
  const sampler = createSampler(resampling, size);
  const random = createRandom(1);
  return Array.from({ length: count }, () => [...sampler.indices(random)]);
}

test("spans and indices describe the same full resample, inside the sample", async () => {
  const law = fc.property(fc.nat(), fc.integer({ min: 1, max: 60 }), fc.nat(), (seed, size, pick) => {
    for (const scheme of schemes(1 + (pick % Math.max(1, size - 1)))) {
      const sampler = createSampler(scheme, size);
      const spans = [...sampler.spans(createRandom(seed))];
      const expanded: number[] = [];
      for (let at = 0; at < spans.length; at += 2) for (let i = spans[at]; i < spans[at + 1]; i++) expanded.push(i);
      expect([...sampler.indices(createRandom(seed))]).toEqual(expanded);
      expect(expanded.every((index) => index >= 0 && index < size)).toBe(true);
    }
  });
  await fc.assert(law, { seed: 1 });
});

test("only moving blocks draw the ends of the sample less often", () => {
  const firstShare = schemes(4).map(
    (scheme) =>
      drawMany(scheme, 20, 5000)
        .flat()
        .filter((i) => i === 0).length / 5000,
  );
  // Five moving blocks each start at 0 with chance 1/17. The standard error is about 0.014.
  for (const [at, expected] of [1, 5 / 17, 1, 1].entries()) expect(firstShare[at]).toBeCloseTo(expected, 1);
});

test("a stationary block ends with the same chance at every step", () => {
  const draws = drawMany({ kind: "stationary", meanBlockLength: 4 }, 50, 10_000);
  for (const step of [1, 2, 7, 49]) {
    const jumps = draws.filter((order) => order[step] !== (order[step - 1] + 1) % 50).length / draws.length;
    // Three standard errors. A jump lands on the next observation one time in fifty.
    expect(Math.abs(jumps - 0.25 * 0.98)).toBeLessThan(0.013);
  }
});

test("an object literal can resample within strata", () => {
  const halves: Resampling = {
    drawBlock: (_size, random, filled) => ({ start: (filled < 5 ? 0 : 5) + random.int(5), length: 1 }),
  };
  for (const order of drawMany(halves, 10, 20)) expect(order.every((index, at) => index < 5 === at < 5)).toBe(true);
});

test.each([
  ["stationary", /resampling must be an object.*got "stationary"/],
  [{ kind: "wild" }, /resampling.kind.*"wild"/],
  [{ kind: "circular", blockLength: 10 }, /resampling.blockLength.*at most 9; got 10/],
  [{ kind: "stationary", meanBlockLength: Number.NaN }, /resampling.meanBlockLength.*NaN/],
  [{ drawBlock: () => ({ start: 0, length: 0 }) }, /got start 0 and length 0/],
  [{ drawBlock: () => ({ start: 0.5, length: 1 }) }, /got start 0.5/],
])("refuses %o", (resampling, message) => {
  expect(() => drawMany(resampling as Resampling, 10, 1)).toThrow(message);
});
