import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chiSquareUpperTail, createRandom, deriveSeed, normalCdf } from "../src/index.js";

const DRAWS = 100_000;
/** With fixed seeds the tests cannot flicker; a sound generator fails one at this level once in 10,000 seeds. */
const SIGNIFICANCE = 1e-4;

/** The chi-square p-value of whole numbers below `cells` against the uniform distribution. */
function uniformity(cells, draw) {
  const counts = new Array(cells).fill(0);
  for (let i = 0; i < DRAWS; i++) counts[draw(i)]++;
  const expected = DRAWS / cells;
  return chiSquareUpperTail(
    counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0),
    cells - 1,
  );
}

describe("draws follow their distributions", () => {
  const random = createRandom(7);
  const cell = (probability) => Math.floor(50 * probability);
  const permutations = ["012", "021", "102", "120", "201", "210"];
  test.each([
    ["float", 50, () => cell(random.float())],
    ["uniform", 50, () => cell((random.uniform(-2, 6) + 2) / 8)],
    ["int", 7, () => random.int(7)],
    // At this count, multiplying without rejection would make one residue a third rarer than the others.
    ["int near 2^31", 3, () => random.int(3 << 29) % 3],
    ["normal", 50, () => cell(normalCdf(random.normal()))],
    ["pairs of normals", 4, () => Number(random.normal() > 0) + 2 * Number(random.normal() > 0)],
    ["exponential", 50, () => cell(Math.exp(-random.exponential()))],
    [
      "shuffle",
      6,
      () => {
        const items = [0, 1, 2];
        random.shuffleInPlace(items);
        return permutations.indexOf(items.join(""));
      },
    ],
  ])("%s", (_name, cells, draw) => {
    expect(uniformity(cells, draw)).toBeGreaterThan(SIGNIFICANCE);
  });
});

test("exponential draws fit in fine cells, and in the tail beyond the last layer", () => {
  const random = createRandom(11);
  const draws = Float64Array.from({ length: 4_000_000 }, () => random.exponential());
  const counts = new Array(400).fill(0);
  for (const draw of draws) counts[Math.min(399, Math.floor(40 * draw))]++;
  const chance = (cell) => Math.exp(-cell / 40) - (cell === 399 ? 0 : Math.exp(-(cell + 1) / 40));
  const misfit = (count, cell) => (count - draws.length * chance(cell)) ** 2 / (draws.length * chance(cell));
  const statistic = counts.reduce((sum, count, cell) => sum + misfit(count, cell), 0);
  expect(chiSquareUpperTail(statistic, 399)).toBeGreaterThan(SIGNIFICANCE);
});

test("the first draws of neighbouring seeds are independent", () => {
  const first = (seed) => createRandom(seed).int(5);
  expect(uniformity(25, (i) => 5 * first(2 * i) + first(2 * i + 1))).toBeGreaterThan(SIGNIFICANCE);
});

test("int equals Lemire's method in exact arithmetic", async () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 2 ** 31 - 1 }), (seed, count) => {
    const words = createRandom(seed);
    let product = 0n;
    do product = BigInt(words.bits() >>> 0) * BigInt(count);
    while (product % 2n ** 32n < 2n ** 32n % BigInt(count));
    return createRandom(seed).int(count) === Number(product >> 32n);
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.each(["€".repeat(500), "trial"])("a derived seed is 53 bits of the SHA-256 of its key (%#)", (label) => {
  const digest = createHash("sha256").update(`[42,"${label}",3]`).digest();
  expect(deriveSeed(42, label, 3)).toBe((digest.readUInt32BE(0) >>> 11) * 2 ** 32 + digest.readUInt32BE(4));
});

test("labels that merely look alike name different streams", () => {
  const keys = [[], [""], ["1"], [1], [1, 1], [11], ["a", "b"], ["a,b"], ["ab"]];
  expect(new Set(keys.map((labels) => createRandom(1, ...labels).float())).size).toBe(keys.length);
});

test("seeded output is frozen, which proves only that it is stable", () => {
  const random = createRandom(42, "trial", 0);
  expect([random.float(), random.int(1000), random.normal(), random.exponential()]).toMatchInlineSnapshot(`
    [
      0.6327737155501899,
      849,
      -0.14492267694377545,
      0.43434531406103016,
    ]
  `);
});

test("bad seeds and counts are named", () => {
  expect(() => createRandom(1.5)).toThrow("seed must be a whole number; got 1.5.");
  expect(() => createRandom("42")).toThrow('got "42"');
  for (const count of [0, 2.5, Number.NaN, 2 ** 31]) expect(() => createRandom(1).int(count)).toThrow(`got ${count}.`);
});
