import { describe, expect, test } from "vitest";
import {
  classify,
  impute,
  learnClassifier,
  learnMixture,
  learnTree,
  logLikelihood,
  memberships,
  sampleRows,
  treeFromCovariance,
} from "../../src/index.js";
import { allTrees, discreteInformation, edgeKeys, expectClose, forSeeds, probabilityOf, sum } from "./brute-force.js";
import { discreteTable, fill, gaussianTable, withGaps } from "./tables.js";

const chain = (a, b, c) =>
  treeFromCovariance([
    [1, a, b],
    [a, 1, c],
    [b, c, 1],
  ]);
/** Equal means and variances: only the dependence tells them apart. */
const twins = [chain(0.9, 0.81, 0.9), chain(-0.9, 0.9, -0.81)];

describe("tree-augmented naive Bayes", () => {
  test("maximises mutual information given the class, which is never the root", async () => {
    await forSeeds(10, (seed) => {
      const rows = discreteTable(seed, 120, [2, 3, 2, 3, 2]);
      const classifier = learnClassifier(rows, { target: "x1", smoothing: 0 });
      const groups = [0, 1].map((label) => rows.filter((row) => row[0] === label));
      const weightOf = ([a, b]) =>
        sum(groups.map((group) => group.length * discreteInformation(group, a + 1, b + 1))) / rows.length;
      const best = Math.max(...allTrees(4).map((edges) => sum(edges.map(weightOf))));
      expect(sum(classifier.edges.map((edge) => edge.mutualInformation))).toBeCloseTo(best, 9);
      expect(classifier.trees[0].variables[0]).toMatchObject({ name: "x2", parent: null });
    });
  });

  test("applies Bayes' rule, with or without the class column in the rows", () => {
    const rows = discreteTable(1, 200, [2, 3, 2, 3]);
    const classifier = learnClassifier(rows, { target: "x2" });
    const joints = classifier.trees.map(
      (tree, label) => (rows.filter((row) => row[1] === label).length / 200) * probabilityOf(tree, [1, 0, 2]),
    );
    const expected = [
      { label: joints.indexOf(Math.max(...joints)), probabilities: joints.map((joint) => joint / sum(joints)) },
    ];
    for (const row of [[1, 0, 2], [1, "ignored", 0, 2], { x1: 1, x3: 0, x4: 2 }])
      expectClose(classify(classifier, [row]), expected);
    expectClose(classify(classifier, [[null, null, null]])[0].probabilities, classifier.shares);
  });

  test("separates Gaussian classes that naive Bayes cannot", () => {
    const draw = (seed) =>
      twins.flatMap((tree, label) =>
        sampleRows(tree, { count: 300, seed: seed + label }).map((row) => [...row, "ab"[label]]),
      );
    const held = draw(10);
    const accuracy = (options) =>
      classify(learnClassifier(draw(1), { target: "x4", ...options }), held).filter(
        ({ label }, row) => label === held[row][3],
      ).length / 600;
    expect(accuracy({})).toBeGreaterThan(0.8);
    expect(accuracy({ threshold: 100 })).toBeLessThan(0.6);
  });

  test("copes with a class of one row, and refuses a missing or continuous class", () => {
    const rows = gaussianTable(1, 30, 2).map((row, index) => [...row, index === 0 ? "rare" : "usual"]);
    expect(classify(learnClassifier(rows, { target: "x3" }), [rows[0]])[0].label).toBe("rare");
    expect(() => learnClassifier(rows, { target: "x3", smoothing: 0 })).toThrow("Set smoothing above 0");
    expect(() => learnClassifier([...rows, [0.5, 0.5, null]], { target: "x3" })).toThrow(
      '"x3" in rows[30] must be a class',
    );
    expect(() => learnClassifier(rows, { target: "x1" })).toThrow("looks continuous");
  });
});

describe("mixtures", () => {
  const truth = { kind: "mixture", shares: [0.7, 0.3], trees: twins };
  const rows = sampleRows(truth, { count: 1500 });

  test("recover trees that differ only in their dependence", () => {
    const { mixture, logLikelihoods, converged } = learnMixture(rows, { components: 2 });
    expect(converged).toBe(true);
    expect(mixture.trees.map(edgeKeys)).toEqual(twins.map(edgeKeys));
    expect(mixture.shares[0]).toBeCloseTo(0.7, 1);
    expect(logLikelihoods.at(-1)).toBeCloseTo(logLikelihood(mixture, rows).mean, 10);
    expect(logLikelihoods.at(-1)).toBeGreaterThan(logLikelihood(truth, rows).mean);
    expect(memberships(mixture, [[2, -2, 2]])[0][1]).toBeGreaterThan(0.99);
  });

  test("impute the mean over their components", () => {
    expectClose(impute(truth, [[1, null, null]]), [[1, 0.7 * 0.9 - 0.3 * 0.9, 0.7 * 0.81 + 0.3 * 0.9]]);
  });

  test("of one component are the plain tree, and of more fit better, gaps or not", () => {
    const table = withGaps([...discreteTable(1, 200, [2, 3, 2, 3]), ...discreteTable(2, 200, [2, 3, 2, 3])], 0.05);
    const tree = learnTree(table);
    expectClose(learnMixture(table, { components: 1 }).mixture.trees, [tree]);
    expect(learnMixture(table, { components: 3 }).logLikelihoods.at(-1)).toBeGreaterThan(
      logLikelihood(tree, table).mean,
    );
  });

  test("follow their seed, starts, tolerance and iteration limit", () => {
    const fit = (options) =>
      learnMixture(rows.slice(0, 200), { components: 3, starts: 1, maxIterations: 4, ...options });
    expect(fit({})).toEqual(fit({}));
    expect(fit({}).converged).toBe(false);
    expect(fit({ seed: 2 }).mixture).not.toEqual(fit({}).mixture);
    expect(fit({ starts: 10 }).logLikelihoods.at(-1)).toBeGreaterThan(fit({}).logLikelihoods.at(-1));
    expect(fit({ tolerance: 10 }).logLikelihoods).toHaveLength(2);
  });

  test("stay finite with more components than distinct rows", () => {
    const few = fill(12, (index) => [0.5 + (index % 3), 0.5 + (index % 2)]);
    expect(Number.isFinite(learnMixture(few, { components: 8 }).logLikelihoods.at(-1))).toBe(true);
  });
});

test("a classifier reads typed rows as it does plain ones, and leaves them as they were", () => {
  const rows = discreteTable(1, 200, [3, 2, 2, 4]);
  for (const target of ["x1", "x3", "x4"]) {
    for (const convert of [(row) => Buffer.from(row), (row) => Int32Array.from(row)]) {
      const typed = rows.map(convert);
      expect(learnClassifier(typed, { target })).toEqual(learnClassifier(rows, { target }));
      expect(typed.map((row) => [...row])).toEqual(rows);
    }
  }
});
