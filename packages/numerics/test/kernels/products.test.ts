import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  columnSums,
  createRandom,
  crossProducts,
  gramMatrix,
  overlapSums,
  pairProducts,
  screenCorrelations,
} from "../../src/index.js";
import { check, fill, size, soilMemory } from "./helpers.js";

const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

describe("cross products", () => {
  // Whole numbers make every order of summation exact.
  const wholeSeries = (random, count, length) => fill(count, () => fill(length, () => random.int(19) - 9));
  const naive = (left, right) => left.map((a) => Float64Array.from(right, (b) => dot(a, b)));

  test("equal plain dot products at any shape", async () => {
    await check(
      fc.property(size(11), size(11), size(600), (leftCount, rightCount, length) => {
        const random = createRandom(length);
        const [left, right] = [leftCount, rightCount].map((count) => wholeSeries(random, count, length));
        soilMemory();
        expect(crossProducts(left, right)).toEqual(naive(left, right));
        expect(gramMatrix(left)).toEqual(naive(left, left));
      }),
    );
  });

  test("span several blocks of series", () => {
    const series = wholeSeries(createRandom(1), 261, 5);
    expect(gramMatrix(series)).toEqual(naive(series, series));
    expect(crossProducts(series, series.slice(2))).toEqual(naive(series, series.slice(2)));
  });

  test("refuse series of unequal length, and accept none", () => {
    expect(() => gramMatrix([[1, 2], [3]])).toThrow("series[1] must hold 2 values");
    expect(gramMatrix([])).toEqual([]);
  });
});

describe("products of a table's columns", () => {
  const shapes = {
    normal: (random) => random.normal(),
    heavy: (random) => random.normal() / random.normal(),
    tiny: (random) => 1e-60 * random.normal(),
    offset: (random) => 1e9 + random.normal(),
    spike: (random, row) => (row === 1 ? 1e7 : 1e-9 * random.normal()),
    // Equal magnitudes round the same way in every row, which is the worst case.
    alternating: (_, row) => (row % 2) - 0.5,
  };
  const draws = Object.values(shapes);

  test("are exact for chosen pairs, and within the stated bound when screened", async () => {
    await check(
      fc.property(size(20), fc.integer({ min: 2, max: 700 }), fc.boolean(), (width, length, isWeighted) => {
        const random = createRandom(length);
        const rows = fill(length, (row) => fill(width, (column) => draws[column % draws.length](random, row)));
        const weights = isWeighted ? fill(length, () => 1e40 * random.exponential()) : undefined;
        const means = Float64Array.from(rows[0], (_, a) => rows.reduce((sum, row) => sum + row[a], 0) / length);
        const columns = fill(width, (a) => rows.map((row, r) => (row[a] - means[a]) * Math.sqrt(weights?.[r] ?? 1)));
        const norms = columns.map((column) => Math.sqrt(dot(column, column)));
        const pairs = fill(width, (high) => fill(high, (low) => [low, high])).flat();
        soilMemory();
        const products = pairProducts({ rows, means, weights }, pairs);
        soilMemory();
        const spreads = means.map((mean, a) => Math.max(...rows.map((row) => Math.abs(row[a] - mean))));
        const screen = screenCorrelations({ rows, means, weights }, spreads);
        expect(screen.errorBound).toBeLessThan(1e-3);
        for (const [a, norm] of norms.entries()) expect(screen.squares[a] / (norm * norm)).toBeCloseTo(1, 4);
        for (const [index, [a, b]] of pairs.entries()) {
          const exact = dot(columns[a], columns[b]) / (norms[a] * norms[b]);
          expect(products[index] / (norms[a] * norms[b])).toBeCloseTo(exact, 12);
          expect(Math.abs(screen.correlationOf(a, b) - exact)).toBeLessThanOrEqual(screen.errorBound);
        }
      }),
    );
  });
});

test("the screen promises nothing for a constant column or a spread that is far off", () => {
  const table = {
    rows: [
      [1, 5],
      [-1, 5],
    ],
    means: Float64Array.of(0, 0),
  };
  expect(screenCorrelations(table, Float64Array.of(1, 5))).toBeDefined();
  for (const spread of [0, 1e-30, 1e30]) expect(screenCorrelations(table, Float64Array.of(spread, 5))).toBeUndefined();
  expect(screenCorrelations({ ...table, means: Float64Array.of(0, 5) }, Float64Array.of(1, 5))).toBeUndefined();
});

test("column sums pass over whatever is not a number, and show its row", () => {
  const rows = [[1, 5, 0], Float64Array.of(4, Number.NaN, 0), [-2, "7", 0], [null, 8, 0], Int8Array.of(1, 3, -4)];
  soilMemory();
  expect(columnSums(rows, Float64Array.of(1, 5, 0), [1, 2, 4, 8, 16])).toEqual({
    sums: Float64Array.of(6 - 12, 24 - 32, -64),
    distances: Float64Array.of(6 + 12, 24 + 32, 64),
    absent: Float64Array.of(8, 6, 0),
    rowSizes: Float64Array.of(6, Number.NaN, Number.NaN, Number.NaN, 8),
  });
});

test("overlap sums equal plain sums over the shared rows", async () => {
  await check(
    fc.property(size(9), size(5), size(4000), (count, otherCount, length) => {
      const random = createRandom(length);
      const roots = Float64Array.from({ length }, () => random.int(4));
      const draw = () => fill(length, () => (random.int(3) ? random.int(19) - 9 : undefined));
      const pack = (cells) => {
        const masks = new Uint8Array(Math.ceil(length / 4));
        for (const [row, cell] of cells.entries()) if (cell !== undefined) masks[row >> 2] |= 1 << (row & 3);
        return { values: roots.map((root, row) => root * (cells[row] ?? 0)), masks };
      };
      const [series, others] = [fill(count, draw), fill(otherCount, draw)];
      soilMemory();
      const sums = overlapSums(series.map(pack), others.map(pack), roots);
      for (const [a, own] of series.entries()) {
        for (const [b, other] of others.entries()) {
          const shared = [...own.keys()].filter((row) => own[row] !== undefined && other[row] !== undefined);
          const plain = (power) => shared.reduce((sum, row) => sum + roots[row] ** 2 * own[row] ** power, 0);
          expect([0, 1, 2].map((power) => sums.of(a, b, power))).toEqual([0, 1, 2].map(plain));
        }
      }
    }),
  );
});
