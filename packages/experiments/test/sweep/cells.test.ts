import * as fc from "fast-check";
import { expect, test } from "vitest";
import { positionOf, valueAt } from "../../src/parameters/span.js";
import { cellsOf } from "../../src/sweep/cells.js";
import { labelCells } from "../../src/sweep/labels.js";

function listed(design, seed = 1) {
  const { count, settingsAt } = cellsOf(design, seed);
  return Array.from({ length: count }, (_, cell) => settingsAt(cell));
}
const valuesOf = (span) => listed({ kind: "grid", parameters: { x: span } }).map(({ x }) => x);

test("a grid holds every combination, as nested loops give them", () => {
  const parameters = { a: [1, 2], b: ["x", "y", "z"], c: [true, false] };
  const loops = parameters.a.flatMap((a) => parameters.b.flatMap((b) => parameters.c.map((c) => ({ a, b, c }))));
  expect(listed({ kind: "grid", parameters })).toEqual(loops);
});

test("a span's steps are the numbers that a person would write", () => {
  expect(valuesOf({ from: 0, to: 0.5, count: 6 })).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5]);
  expect(valuesOf({ from: -0.1, to: 0.2, count: 4 })).toEqual([-0.1, 0, 0.1, 0.2]);
  expect(valuesOf({ from: 0.001, to: 10, count: 5, scale: "log" })).toEqual([0.001, 0.01, 0.1, 1, 10]);
  expect(valuesOf({ from: -1, to: 1, count: 9, integer: true })).toEqual([-1, 0, 1]);
});

test("a Latin hypercube has one cell in each part of each span", async () => {
  const parameters = { a: { from: -3, to: 5 }, b: { from: 0.01, to: 100, scale: "log" } };
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 60 }), (seed, count) => {
    const cells = listed({ kind: "latinHypercube", count, parameters }, seed);
    const shares = { a: (a) => (a + 3) / 8, b: (b) => (Math.log10(b) + 2) / 4 };
    for (const [path, share] of Object.entries(shares)) {
      const parts = cells.map((cell) => Math.floor(count * share(cell[path])));
      expect(parts.sort((x, y) => x - y)).toEqual([...cells.keys()]);
    }
  });
  await fc.assert(property, { seed: 1 });
});

test("a Latin hypercube uses whole numbers and choices equally often, in an order that the seed sets", () => {
  const parameters = { n: { from: 1, to: 4, integer: true }, word: ["a", "b", "c"] };
  const design = { kind: "latinHypercube", count: 12, parameters };
  const sorted = (path) =>
    listed(design)
      .map((cell) => cell[path])
      .sort()
      .join("");
  expect([sorted("n"), sorted("word")]).toEqual(["111222333444", "aaaabbbbcccc"]);
  expect(listed(design, 2)).not.toEqual(listed(design, 1));
});

test("positions and values are inverses", async () => {
  const property = fc.property(fc.double({ min: 0, max: 1, noNaN: true }), fc.boolean(), (position, isLog) => {
    const span = { from: 0.03, to: 700, scale: isLog ? "log" : "linear" };
    expect(positionOf(span, valueAt(span, position))).toBeCloseTo(position, 10);
  });
  await fc.assert(property, { seed: 1 });
});

test("values that differ get labels that differ, and each column has one type", () => {
  const trader = () => ({ name: "mine", create: () => ({}) });
  const cells = [
    { strategy: trader(), fee: 1, mixed: 1 },
    { strategy: trader(), mixed: [1, 2] },
    { strategy: { kind: "zip", memory: 3 }, open: true },
    { strategy: { kind: trader } },
  ];
  const design = { kind: "list", cells };
  const { parameters, labels } = labelCells(design, cellsOf(design, 1));
  expect(parameters.map(({ kind }) => kind)).toEqual(["text", "number", "text", "boolean"]);
  expect(labels.map(Object.values)).toEqual([
    ["mine", 1, "1", null],
    ["mine (2)", null, "[1,2]", null],
    ['zip {"memory":3}', null, null, true],
    ["trader", null, null, null],
  ]);
});
