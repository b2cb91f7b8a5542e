import { chiSquareUpperTail, createRandom, independentIndices, independentSums } from "@outcry/numerics";
import * as fc from "fast-check";
import { expect, test } from "vitest";

test("the sums are those of the drawn indices, for any size and batching", async () => {
  const sizes = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1000, max: 5000 }));
  const property = fc.property(sizes, fc.nat(), (size, seed) => {
    const columns = [1, -3].map((slope) => new Float64Array(size).map((_, row) => slope * row + 1));
    const draw = independentIndices(size, createRandom(seed));
    const expected = Array.from({ length: 6 }, () => {
      const rows = draw();
      return columns.map((column) => rows.reduce((sum, row) => sum + column[row], 0));
    });
    expect([...independentSums(columns, 6, createRandom(seed))]).toEqual(expected.flat());
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([1, 4])("pairs of indices %i apart are uniform", (gap) => {
  const [size, draws] = [7, 49_000];
  const draw = independentIndices(size, createRandom(1));
  const counts = new Array(size * size).fill(0);
  for (let resample = 0; resample < draws; resample++) {
    const rows = draw();
    counts[rows[0] * size + rows[gap]]++;
  }
  const chiSquare = counts.reduce((sum, count) => sum + ((count - 1000) * (count - 1000)) / 1000, 0);
  expect(counts).toHaveLength(49);
  expect(chiSquareUpperTail(chiSquare, 48)).toBeGreaterThan(0.001);
});

test("a resample of a large sample holds the expected share of distinct rows", () => {
  const size = 1_000_003;
  const seen = new Uint8Array(size);
  for (const row of independentIndices(size, createRandom(1))()) seen[row] = 1;
  expect(seen.reduce((sum, flag) => sum + flag, 0) / size).toBeCloseTo(1 - 1 / Math.E, 2.6);
});
