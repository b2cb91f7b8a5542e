import { createRandom } from "@outcry/numerics";
import { describe, expect, test } from "vitest";
import { encodeColumns } from "../../src/discrete/encode.js";
import { DiscreteStatistics } from "../../src/discrete/statistics.js";
import { learnTree, maximumSpanningTree, treeFromCovariance } from "../../src/index.js";
import { UnionFind } from "../../src/structure/union-find.js";
import {
  allForests,
  allPairs,
  allTrees,
  discreteInformation,
  edgeKeys,
  expectClose,
  forSeeds,
  gaussianInformation,
  pairsOf,
  sum,
} from "./brute-force.js";
import { discreteTable, fill, gaussianTable, withGaps } from "./tables.js";

const best = (candidates, weightOf) => Math.max(...candidates.map((edges) => sum(edges.map(weightOf))));
const tabulate = (size, weightOf) => {
  const weights = new Map(allPairs(size).map(([a, b]) => [`${a},${b}`, weightOf(a, b)]));
  return (pair) => weights.get(pair.join());
};
const has = (edges, a, b) => edges.some((edge) => edge[0] === a && edge[1] === b);

function kruskal(size, weightOf) {
  const sets = new UnionFind(size);
  const sorted = allPairs(size)
    .filter((pair) => weightOf(pair) > -Infinity)
    .sort((p, q) => weightOf(q) - weightOf(p));
  return sorted
    .filter(([a, b]) => sets.union(a, b))
    .map((pair) => pair.join("-"))
    .sort();
}

describe("maximumSpanningTree", () => {
  test("settles ties and absent edges as Kruskal's algorithm does, from any root", async () => {
    await forSeeds(200, (seed) => {
      const random = createRandom(seed);
      const size = 1 + random.int(9);
      const weightOf = tabulate(size, () => [-Infinity, -Infinity, -1, 0, 1][random.int(5)]);
      const matrix = fill(size, (a) => fill(size, (b) => weightOf([Math.min(a, b), Math.max(a, b)]) ?? Number.NaN));
      const root = String(random.int(size));
      const edges = maximumSpanningTree(matrix, { names: fill(size, String), root });
      expect(edges.map(({ from, to }) => [from, to].sort().join("-")).sort()).toEqual(kruskal(size, weightOf));
      expect(edges.map(({ to }) => to)).not.toContain(root);
    });
  });

  test("keeps only edges above a threshold, and refuses a bad matrix", () => {
    expect(
      maximumSpanningTree(
        [
          [0, 3, 1],
          [3, 0, 2],
          [1, 2, 0],
        ],
        { threshold: 2 },
      ),
    ).toEqual([{ from: "x1", to: "x2", weight: 3 }]);
    expect(() =>
      maximumSpanningTree([
        [0, 1],
        [2, 0],
      ]),
    ).toThrow("symmetric");
    expect(() =>
      maximumSpanningTree([
        [0, Number.NaN],
        [1, 0],
      ]),
    ).toThrow("weights[0][1]");
    expect(() => maximumSpanningTree([[0, 1], [1]])).toThrow("weights[1]");
  });
});

describe.each([
  ["discrete", (seed) => discreteTable(seed, 90, [2, 3, 2, 14, 13]), discreteInformation],
  ["gaussian", (seed) => gaussianTable(seed, 61, 5), gaussianInformation],
])("a %s tree", (kind, tableOf, informationOf) => {
  test("is the best of all trees, with gaps, weights and smoothing", async () => {
    await forSeeds(40, (seed) => {
      const random = createRandom(seed);
      const rows = withGaps(tableOf(seed), 0.1 * random.int(2), seed);
      const weights = random.int(2) ? rows.map(() => 1 + random.exponential()) : undefined;
      const hasGaps = rows.flat().includes(null);
      const smoothing = kind === "gaussian" && hasGaps ? 0 : random.int(3) / 2;
      const tree = learnTree(rows, { kind, weights, smoothing });
      const weightOf = tabulate(5, (a, b) => informationOf(rows, a, b, smoothing, weights));
      expectClose(
        tree.edges.map((edge) => edge.mutualInformation),
        pairsOf(tree).map(weightOf),
      );
      expect(sum(pairsOf(tree).map(weightOf))).toBeCloseTo(best(allTrees(5), weightOf), 9);
    });
  });

  test("is the best of those with the required edges and without the banned ones", async () => {
    await forSeeds(15, (seed) => {
      const rows = tableOf(seed);
      const options = {
        requiredEdges: [["x5", "x3"]],
        bannedEdges: [
          ["x1", "x2"],
          ["x3", "x1"],
        ],
        root: "x4",
      };
      const tree = learnTree(rows, { kind, smoothing: 0, ...options });
      const weightOf = tabulate(5, (a, b) => informationOf(rows, a, b));
      const allowed = allTrees(5).filter((edges) => has(edges, 2, 4) && !has(edges, 0, 1) && !has(edges, 0, 2));
      expect(sum(tree.edges.map((edge) => edge.mutualInformation))).toBeCloseTo(best(allowed, weightOf), 9);
      expect(tree.variables[3].parent).toBeNull();
    });
  });

  test("becomes the best forest by BIC, or drops the edges below a threshold", async () => {
    await forSeeds(15, (seed) => {
      const rows = tableOf(seed);
      const freedom = (column) => (kind === "gaussian" ? 1 : new Set(rows.map((row) => row[column])).size - 1);
      const gainOf = tabulate(
        5,
        (a, b) => rows.length * informationOf(rows, a, b) - (freedom(a) * freedom(b) * Math.log(rows.length)) / 2,
      );
      const forest = learnTree(rows, { kind, smoothing: 0, penalty: "bic" });
      expect(sum(pairsOf(forest).map(gainOf))).toBeCloseTo(best(allForests(5), gainOf), 7);
      const strong = learnTree(rows, { kind })
        .edges.map((edge) => edge.mutualInformation)
        .filter((value) => value > 0.1);
      expectClose(
        learnTree(rows, { kind, threshold: 0.1 })
          .edges.map((edge) => edge.mutualInformation)
          .sort(),
        strong.sort(),
      );
    });
  });

  test("counts a weight as copies of a row, and scales up weights that sum to 1", () => {
    const rows = withGaps(tableOf(1), 0.05);
    const weights = rows.map((_, index) => 1 + (index % 3));
    const repeated = rows.flatMap((row, index) => fill(weights[index], () => row));
    expectClose(learnTree(rows, { kind, weights, smoothing: 1 }), learnTree(repeated, { kind, smoothing: 1 }));
    expectClose(learnTree(rows, { kind, weights: rows.map(() => 1 / rows.length) }), learnTree(rows, { kind }));
  });

  test("does not join a pair that is rarely seen together", () => {
    const rows = tableOf(2).map(([a, b], index) => [index < 34 ? a : null, index >= 28 ? b : null]);
    expect(learnTree(rows, { kind }).edges).toHaveLength(0);
    expect(learnTree(rows, { kind, minOverlap: 6 }).edges).toHaveLength(1);
  });
});

describe("the low-precision screen", () => {
  test("gives way when a first row of no real weight misleads it about the scale", () => {
    const rows = gaussianTable(1, 100, 8);
    const weights = [1e-300, ...rows.map(() => 2)];
    const lopsided = [[1, 1, 1, 1, 1, 1, 1, 1], ...rows.map((row) => row.map((cell) => cell * 1e-7))];
    expect(edgeKeys(learnTree(lopsided, { kind: "gaussian", weights }))).toEqual(edgeKeys(learnTree(rows)));
  });

  test("gives way when weights overflow its 32-bit sums", () => {
    const rows = [fill(8, () => 0), ...gaussianTable(1, 100, 8)];
    const treeWith = (weight) => learnTree(rows, { weights: rows.map((_, row) => (row ? weight : 1)), minOverlap: 0 });
    expectClose(treeWith(1e-60).edges, treeWith(1e-14).edges);
  });

  test.each([
    ["independent columns", 40, 0, 1],
    ["correlations that differ by less than its precision", 40, 1, 0.02],
    ["so many near-ties that it gives way to a full product", 210, 1, 0.001],
  ])("never changes the tree: %s", (_, width, common, noise) => {
    const random = createRandom(width);
    const rows = fill(width > 100 ? 20 : 300, () => random.normal()).map((factor) =>
      fill(width, () => common * factor + noise * random.normal()),
    );
    const weightOf = tabulate(width, (a, b) => gaussianInformation(rows, a, b));
    expect(edgeKeys(learnTree(rows))).toEqual(kruskal(width, weightOf));
  });
});

describe("treeFromCovariance", () => {
  test("drops the weakest side of a triangle, by size and not by sign", () => {
    const tree = treeFromCovariance(
      [
        [4, -1.6, 0.6],
        [-1.6, 1, -0.5],
        [0.6, -0.5, 1],
      ],
      { means: [1, 2, 3] },
    );
    expectClose(tree.variables, [
      { name: "x1", parent: null, mean: 1, variance: 4, correlation: 0 },
      { name: "x2", parent: 0, mean: 2, variance: 1, correlation: -0.8 },
      { name: "x3", parent: 1, mean: 3, variance: 1, correlation: -0.5 },
    ]);
  });

  test.each([
    [
      [
        [1, 2],
        [2, 1],
      ],
      "positive definite",
    ],
    [
      [
        [1, 1],
        [1, 1],
      ],
      "perfectly correlated",
    ],
    [
      [
        [1, 0.9, -0.9],
        [0.9, 1, 0.9],
        [-0.9, 0.9, 1],
      ],
      "its first 3 rows",
    ],
    [
      [
        [1, 0],
        [0, 0],
      ],
      "covariance[1][1]",
    ],
    [
      [
        [1, 0.1],
        [0.2, 1],
      ],
      "symmetric",
    ],
  ])("refuses %j", (covariance, message) => expect(() => treeFromCovariance(covariance)).toThrow(message));
});

test("ruling binary pairs out by a bound never changes the tree", async () => {
  await forSeeds(30, (seed) => {
    const random = createRandom(seed);
    const rarities = fill(12, () => random.float());
    const even = discreteTable(seed, 20 + random.int(200), [...fill(11, () => 2), 3]);
    const rows = even.map((row) => row.map((code, column) => (random.float() < rarities[column] ? 1 : code)));
    for (const column of [0, 5]) rows[column][column] = null;
    const smoothing = [0, 1, 30][random.int(3)];
    const weights = random.int(2) ? rows.map(() => 1 + 9 * random.float()) : undefined;
    const names = fill(12, String);
    const categories = Object.fromEntries(names.map((name, column) => [name, column < 11 ? [0, 1] : [0, 1, 2]]));
    const options = { names, categories, smoothing, weights };
    // A table of two columns has no other pair to beat.
    const weightOf = tabulate(12, (a, b) => {
      const pair = { names: [names[a], names[b]], categories: { [a]: categories[a], [b]: categories[b] } };
      const { edges } = learnTree(
        rows.map((row) => [row[a], row[b]]),
        { ...options, ...pair },
      );
      return edges[0].mutualInformation;
    });
    const heaviest = kruskal(12, weightOf).map((key) => key.split("-").map(Number));
    expectClose(sum(pairsOf(learnTree(rows, options)).map(weightOf)), sum(heaviest.map(weightOf)));
  });
});

test.each([0, 0.3, 1])("a table with more cells than rows has the same information at smoothing %d", (smoothing) => {
  const rows = withGaps(discreteTable(3, 400, [40, 35, 30]), 0.1);
  for (const weights of [undefined, rows.map((_, row) => 1 + (row % 7) / 3)]) {
    const tree = learnTree(rows, { kind: "discrete", smoothing, weights });
    expectClose(
      tree.edges.map((edge) => edge.mutualInformation),
      pairsOf(tree).map(([a, b]) => discreteInformation(rows, a, b, smoothing, weights)),
    );
  }
});

test("a Gaussian table with gaps, wider than one block of columns, gives Kruskal's tree", () => {
  const rows = withGaps(gaussianTable(1, 43, 262), 0.1);
  const weightOf = tabulate(262, (a, b) => gaussianInformation(rows, a, b));
  expect(edgeKeys(learnTree(rows, { kind: "gaussian" }))).toEqual(kruskal(262, weightOf));
});

test("the ceiling on a binary pair's information holds for every small table, and is tight for weak links", () => {
  const measure = (cells) => {
    const rows = cells.flatMap((count, cell) => fill(count, () => [cell >> 1, cell & 1]));
    const columns = encodeColumns({ names: ["a", "b"], rows }, { a: [0, 1], b: [0, 1] });
    const statistics = new DiscreteStatistics(columns, undefined, 0);
    const ceilings = new Float64Array(2);
    statistics.findCeilings(0, [1], ceilings);
    return { ceiling: ceilings[1], ...statistics.dependenceOf(0, 1) };
  };
  for (let table = 1; table < 5 ** 4; table++) {
    const { ceiling, information } = measure(fill(4, (cell) => [0, 1, 2, 9, 40][Math.floor(table / 5 ** cell) % 5]));
    expect(ceiling <= information).toBe(false);
  }
  const { ceiling, information } = measure([60, 150, 40, 140]);
  expect(ceiling / information).toBeLessThan(1.02);
});
