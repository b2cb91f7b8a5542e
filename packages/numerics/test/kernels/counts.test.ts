import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createPairCounter, createRandom, transposeByteRows } from "../../src/index.js";
import { check, fill, size, soilMemory } from "./helpers.js";

const drawColumn = (random, length, states) => ({
  states,
  codes: new Uint16Array(length).map(() => random.int(states)),
});

function tally(first, second, weights) {
  const table = new Float64Array(first.states * second.states);
  for (let row = 0; row < first.codes.length; row++) {
    table[first.codes[row] * second.states + second.codes[row]] += weights?.[row] ?? 1;
  }
  return table;
}

function expectTallies(columns, weights?) {
  soilMemory();
  const counter = createPairCounter(columns, weights);
  for (const [a, first] of columns.entries()) {
    for (const [b, second] of columns.entries()) {
      const expected = tally(first, second, weights);
      const table = new Float64Array(expected.length);
      expect(counter.count(a, b, table)).toBe(true);
      expect(table.join()).toBe(expected.join());
      if (first.states > 1 && second.states > 1) expect(counter.firstCell(a, b)).toBe(expected[0]);
    }
  }
}

/** Quarters make every order of summation exact. */
const drawWeights = (random, length) => Float64Array.from({ length }, () => random.int(9) / 4);

describe("pair counts", () => {
  test("equal a plain tally, with and without weights", async () => {
    await check(
      fc.property(size(4), size(4), size(700), fc.boolean(), (firstStates, secondStates, length, isWeighted) => {
        const random = createRandom(length);
        const columns = [firstStates, secondStates].map((states) => drawColumn(random, length, states));
        expectTallies(columns, isWeighted ? drawWeights(random, length) : undefined);
      }),
      100,
    );
  });

  test("equal a plain tally in long tables of mixed columns", async () => {
    const states = fc.array(fc.oneof(size(3), size(8), size(24)), { minLength: 5, maxLength: 16, size: "max" });
    await check(
      fc.property(states, size(128), size(2000), (sizes, most, extraRows) => {
        const random = createRandom(extraRows);
        expectTallies([2, ...sizes, most].map((states) => drawColumn(random, 4095 + extraRows, states)));
      }),
    );
  });

  test("equal a plain tally with more sets than are marked at once", () => {
    const random = createRandom(1);
    expectTallies(fill(45, (column) => drawColumn(random, 1100, column % 3 === 0 ? 3 : 19)));
  });

  test("equal a plain tally in long weighted tables, over several chunks of rows", () => {
    const random = createRandom(1);
    const columns = [2, 2, 2, 2, 2, 2, 3, 1, 7, 9, 256, 5, 2].map((states) => drawColumn(random, 66_001, states));
    expectTallies(columns, drawWeights(random, 66_001));
  });

  test("keep a cell whose weight is far below the others'", () => {
    const column = { states: 2, codes: Uint8Array.of(0, 0, 0, 0, 1) };
    expectTallies([column, column], Float64Array.of(1, 1, 1, 1, 1e-30));
  });

  test("equal a plain tally with too many weighted columns to tabulate at once", () => {
    const random = createRandom(1);
    const columns = fill(2000, () => drawColumn(random, 300, 3));
    const weights = drawWeights(random, 300);
    const table = new Float64Array(9);
    expect(createPairCounter(columns, weights).count(1999, 5, table)).toBe(true);
    expect(table).toEqual(tally(columns[1999], columns[5], weights));
  });

  test("do not overflow when more than 2^16 rows are alike", () => {
    const random = createRandom(1);
    const alike = { states: 2, codes: new Uint8Array(70_001).fill(1, 70_000) };
    expectTallies([alike, alike, drawColumn(random, 70_001, 64), drawColumn(random, 70_001, 5)]);
  });

  test.each([
    [500, 20],
    [5000, 130],
  ])("in %i rows, leave two columns of %i states to the caller", (length, many) => {
    const columns = [2, many, many, 400, 3].map((states) => drawColumn(createRandom(states), length, states));
    const counter = createPairCounter(columns);
    const table = new Float64Array(6);
    expect([counter.count(1, 2, table), counter.count(0, 3, table), counter.count(0, 4, table)]).toEqual([
      false,
      false,
      true,
    ]);
    expect(table).toEqual(tally(columns[0], columns[4], undefined));
    expect(counter.firstCell(0, 3)).toBeNaN();
  });
});

test("rows of bytes become columns, each with the small values that it holds", async () => {
  await check(
    fc.property(size(2500), size(40), (length, width) => {
      const random = createRandom(length);
      // Rare values fall in some bands of rows and not in others.
      const draw = (column) => (random.int(length) === 0 ? random.int(column % 2 ? 256 : 34) : column % 32);
      const rows = fill(length, () => Uint8Array.from(fill(width, draw)));
      const columns = fill(width, (column) => rows.map((row) => row[column]));
      const out = new Uint8Array(width * (length + 1));
      soilMemory();
      expect([...transposeByteRows(rows, out, length + 1)]).toEqual(
        columns.map((values) => (Math.max(...values) > 31 ? 0 : values.reduce((mask, n) => mask | (1 << n), 0))),
      );
      expect(out.join()).toBe(columns.flatMap((values) => [...values, 0]).join());
    }),
  );
});

test("wide rows of bytes are turned in several pieces", () => {
  const [length, width] = [300, 20_000];
  const cell = (row, column) => (row === column ? 7 + column : (row + column) % 3);
  const rows = fill(length, (row) => new Uint8Array(width).map((_, column) => cell(row, column)));
  const out = new Uint8Array(width * length);
  const masks = transposeByteRows(rows, out, length);
  expect(out.findIndex((byte, at) => byte !== (cell(at % length, Math.floor(at / length)) & 255))).toBe(-1);
  expect([masks[0], masks[30], masks[200], masks[260], masks[19_999]]).toEqual([0x87, 0, 0, 0x807, 7]);
});
