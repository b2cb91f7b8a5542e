import * as fc from "fast-check";
import { expect } from "vitest";
import { fill } from "./tables.js";

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => void check(seed)),
    { seed: 1, numRuns },
  );
export const allPairs = (size) => fill(size, (a) => fill(size - a - 1, (gap) => [a, a + gap + 1])).flat();
export const pairsOf = ({ variables }) =>
  variables.flatMap(({ parent }, child) =>
    parent === null ? [] : [[Math.min(parent, child), Math.max(parent, child)]],
  );
export const edgeKeys = (tree) =>
  pairsOf(tree)
    .map((pair) => pair.join("-"))
    .sort();

/** Every set of edges without a cycle. */
export function allForests(size) {
  let forests = [{ edges: [], labels: fill(size, (vertex) => vertex) }];
  for (const [a, b] of allPairs(size)) {
    const grown = forests
      .filter(({ labels }) => labels[a] !== labels[b])
      .map(({ edges, labels }) => ({
        edges: [...edges, [a, b]],
        labels: labels.map((l) => (l === labels[b] ? labels[a] : l)),
      }));
    forests = [...forests, ...grown];
  }
  return forests.map(({ edges }) => edges);
}

export const allTrees = (size) => allForests(size).filter((edges) => edges.length === size - 1);

export const allRows = ({ variables }) =>
  variables.reduce((rows, { categories }) => rows.flatMap((row) => categories.map((value) => [...row, value])), [[]]);

export function probabilityOf(model, row) {
  if (model.trees) return sum(model.trees.map((tree, index) => model.shares[index] * probabilityOf(tree, row)));
  const code = (index) => (index === null ? 0 : model.variables[index].categories.indexOf(row[index]));
  return model.variables.reduce(
    (product, { parent, probabilities }, i) => product * probabilities[code(parent)][code(i)],
    1,
  );
}

const bothPresent = (rows, a, b, weights) =>
  rows.map((row, index) => [row[a], row[b], weights?.[index] ?? 1]).filter(([x, y]) => x !== null && y !== null);

export function discreteInformation(rows, a, b, smoothing = 0, weights = undefined) {
  const valuesOf = (column) => [...new Set(rows.map((row) => row[column]))].filter((value) => value !== null);
  const present = bothPresent(rows, a, b, weights);
  const table = valuesOf(a).map((x) =>
    valuesOf(b).map((y) => smoothing + sum(present.map((p) => (p[0] === x && p[1] === y ? p[2] : 0)))),
  );
  const total = sum(table.flat());
  const columns = table[0].map((_, y) => sum(table.map((row) => row[y])));
  return sum(
    table.flatMap((row) =>
      row.map((n, y) => (n === 0 ? 0 : (n / total) * Math.log((n * total) / (sum(row) * columns[y])))),
    ),
  );
}

export function gaussianInformation(rows, a, b, smoothing = 0, weights = undefined) {
  const present = bothPresent(rows, a, b, weights);
  const total = sum(present.map((p) => p[2]));
  const [x, y] = [0, 1].map((side) => sum(present.map((p) => p[side] * p[2])) / total);
  const moment = (f) => sum(present.map((p) => p[2] * f(p[0] - x, p[1] - y)));
  const correlation = moment((u, v) => u * v) / Math.sqrt(moment((u) => u * u) * moment((_, v) => v * v));
  return -0.5 * Math.log(1 - ((correlation * total) / (total + smoothing)) ** 2);
}

/** Equal in shape and text, and in numbers up to rounding. */
export function expectClose(actual, expected, digits = 9) {
  const loosen = (_, value) => (typeof value === "number" ? expect.closeTo(value, digits) : value);
  expect(actual).toEqual(JSON.parse(JSON.stringify(expected), loosen));
}
