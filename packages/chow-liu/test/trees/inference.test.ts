import { createRandom } from "@outcry/numerics";
import { determinant, inverse, Matrix } from "ml-matrix";
import { describe, expect, test } from "vitest";
import {
  impliedCovariance,
  impute,
  klDivergence,
  learnTree,
  logLikelihood,
  logProbability,
  marginals,
  mostProbable,
  sampleRows,
  treeFromCovariance,
} from "../../src/index.js";
import { drawIndex } from "../../src/inference/probability.js";
import { allRows, expectClose, forSeeds, probabilityOf, sum } from "./brute-force.js";
import { discreteTable, fill, gaussianTable, withGaps } from "./tables.js";

const byName = (row) => Object.fromEntries(row.map((cell, index) => [`x${index + 1}`, cell]));
const discreteTree = (seed) =>
  learnTree(discreteTable(seed, 80, [2, 3, 2, 3, 2]), { threshold: 0.03, root: `x${1 + (seed % 5)}` });
const gaussianTree = (seed) => learnTree(gaussianTable(seed, 40, 5), { threshold: 0.03, root: `x${1 + (seed % 5)}` });

function handMade(kind, size, parentOf, parametersOf) {
  const variables = fill(size, (index) => ({
    name: `x${index + 1}`,
    parent: index ? parentOf(index) : null,
    ...parametersOf(index),
  }));
  const edges = variables
    .slice(1)
    .map(({ name, parent }) => ({ from: variables[parent].name, to: name, mutualInformation: 0 }));
  return { kind, variables, edges };
}
const sticky = (stay) => (index) => ({
  categories: [0, 1],
  probabilities: index
    ? [
        [stay, 1 - stay],
        [1 - stay, stay],
      ]
    : [[0.5, 0.5]],
});

describe("discrete inference", () => {
  test("equals enumeration, for trees and mixtures", async () => {
    await forSeeds(40, (seed) => {
      const tree = discreteTree(seed);
      const [row] = withGaps(sampleRows(tree, { count: 1, seed }), 0.6, seed);
      const matching = allRows(tree).filter((full) =>
        row.every((cell, index) => cell === null || cell === full[index]),
      );
      for (const model of [tree, { kind: "mixture", shares: [0.3, 0.7], trees: [tree, discreteTree(seed + 1)] }]) {
        const mass = (keep) => sum(matching.filter(keep).map((full) => probabilityOf(model, full)));
        const total = mass(() => true);
        expect(logLikelihood(model, [row]).mean).toBeCloseTo(Math.log(total), 10);
        const expected = tree.variables.map(({ categories }, index) => ({
          categories,
          probabilities: categories.map((value) => mass((full) => full[index] === value) / total),
        }));
        expectClose(marginals(model, byName(row)), byName(expected));
        const joint = mass((full) => full[0] === 1 && full[3] === 2) / total;
        expect(Math.exp(logProbability(model, { x1: 1, x4: 2 }, byName(row)))).toBeCloseTo(joint, 10);
      }
      const completion = Object.values(mostProbable(tree, byName(row)));
      expect(matching).toContainEqual(completion);
      expect(probabilityOf(tree, completion)).toBeCloseTo(
        Math.max(...matching.map((full) => probabilityOf(tree, full))),
        12,
      );
      expect(impute(tree, [row])).toEqual([completion]);
    });
  });

  test("gives the KL divergence that enumeration gives", async () => {
    await forSeeds(20, (seed) => {
      const [p, q] = [discreteTree(seed), discreteTree(seed + 1)];
      const terms = allRows(p).map(
        (row) => probabilityOf(p, row) * Math.log(probabilityOf(p, row) / probabilityOf(q, row)),
      );
      expect(klDivergence(p, q)).toBeCloseTo(sum(terms), 10);
    });
  });

  test("samples by seed, from the conditional distribution", () => {
    const tree = learnTree(discreteTable(1, 200, [2, 3, 2]));
    const options = { count: 10_000, evidence: { x3: 1 } };
    const rows = sampleRows(tree, options);
    for (const full of allRows(tree)) {
      const chance = Math.exp(logProbability(tree, byName(full), options.evidence));
      const share = rows.filter((row) => row.every((cell, index) => cell === full[index])).length / rows.length;
      expect(Math.abs(share - chance)).toBeLessThanOrEqual(4 * Math.sqrt(chance / rows.length));
    }
    expect(sampleRows(tree, { ...options, count: 50 })).toEqual(rows.slice(0, 50));
    expect(sampleRows(tree, { ...options, count: 50, seed: 2 })).not.toEqual(rows.slice(0, 50));
  });

  test("scores impossible evidence as -Infinity, and refuses to condition on it", () => {
    const copy = handMade("discrete", 3, (index) => index - 1, sticky(1));
    expect(logLikelihood(copy, [[0, null, 1]]).mean).toBe(-Infinity);
    expect(marginals(copy, { x3: 1 }).x1.probabilities).toEqual([0, 1]);
    expect(
      klDivergence(
        handMade("discrete", 3, () => 0, sticky(0.9)),
        copy,
      ),
    ).toBe(Infinity);
    for (const query of [marginals, mostProbable]) expect(() => query(copy, { x1: 0, x3: 1 })).toThrow("probability 0");
    expect(() => impute(copy, [[0, null, 1]])).toThrow("rows[0] has probability 0");
  });
});

describe("Gaussian inference", () => {
  /** By the textbook recursion, from the parameters. */
  function denseCovariance({ variables }) {
    const slopes = Matrix.eye(variables.length);
    for (const [child, { parent, variance, correlation }] of variables.entries()) {
      if (parent !== null) slopes.set(child, parent, -correlation * Math.sqrt(variance / variables[parent].variance));
    }
    const noise = Matrix.diag(variables.map(({ variance, correlation }) => variance * (1 - correlation ** 2)));
    return inverse(slopes).mmul(noise).mmul(inverse(slopes).transpose());
  }
  const meansOf = ({ variables }) => Matrix.columnVector(variables.map(({ mean }) => mean));

  test("equals conditioning on the full covariance", async () => {
    await forSeeds(40, (seed) => {
      const tree = gaussianTree(seed);
      const random = createRandom(seed);
      const all = [0, 1, 2, 3, 4];
      const seen = all.filter((index) => index === seed % 4 || random.int(3) === 0);
      const row = all.map((index) => (seen.includes(index) ? random.normal() : null));
      const covariance = denseCovariance(tree);
      const inner = covariance.selection(seen, seen);
      const surprise = Matrix.columnVector(seen.map((index) => row[index] - tree.variables[index].mean));
      const gain = covariance.selection(all, seen).mmul(inverse(inner));
      const means = meansOf(tree).add(gain.mmul(surprise)).to1DArray();
      const rest = Matrix.sub(covariance, gain.mmul(covariance.selection(seen, all)));
      expectClose(
        marginals(tree, byName(row)),
        byName(means.map((mean, index) => ({ mean, variance: rest.get(index, index) }))),
      );
      expectClose(impliedCovariance(tree, byName(row)), rest.to2DArray());
      expectClose(impute(tree, [row]), [means]);
      const distance = surprise.dot(inverse(inner).mmul(surprise));
      const density = -(distance + Math.log(determinant(inner)) + seen.length * Math.log(2 * Math.PI)) / 2;
      expect(logLikelihood(tree, [row]).total).toBeCloseTo(density, 9);
    });
  });

  test("gives the closed-form KL divergence, from a tree or a covariance", async () => {
    await forSeeds(20, (seed) => {
      const [p, q] = [gaussianTree(seed), gaussianTree(seed + 1)];
      const [sp, sq] = [p, q].map(denseCovariance);
      const gap = meansOf(p).sub(meansOf(q));
      const expected =
        (inverse(sq).mmul(sp).trace() +
          gap.dot(inverse(sq).mmul(gap)) -
          5 +
          Math.log(determinant(sq) / determinant(sp))) /
        2;
      expect(klDivergence(p, q)).toBeCloseTo(expected, 8);
      expect(klDivergence({ covariance: impliedCovariance(p), means: meansOf(p).to1DArray() }, q)).toBeCloseTo(
        expected,
        8,
      );
      expect(klDivergence(p, treeFromCovariance(impliedCovariance(p), { means: meansOf(p).to1DArray() }))).toBeCloseTo(
        0,
        10,
      );
    });
  });

  test("draws rows from which the tree is learnt back", () => {
    const tree = gaussianTree(3);
    // Twice the rows times the divergence is about chi-square on 14 parameters, whose 99.99% point is 42.6.
    expect(klDivergence(tree, learnTree(sampleRows(tree, { count: 10_000 })))).toBeLessThan(42.6 / 20_000);
  });
});

describe("10,000 variables", () => {
  const size = 10_000;
  const last = `x${size}`;

  test("in a discrete chain neither underflow nor overflow the stack", () => {
    const chain = handMade("discrete", size, (index) => index - 1, sticky(0.9999));
    const alternating = fill(size, (index) => index % 2);
    expect(logLikelihood(chain, [alternating]).total).toBeCloseTo(Math.log(0.5) + (size - 1) * Math.log(1 - 0.9999), 5);
    expect(marginals(chain, { [last]: 1 }).x1.probabilities[1]).toBeCloseTo((1 + 0.9998 ** (size - 1)) / 2, 9);
    expect(mostProbable(chain, { [last]: 1 }).x1).toBe(1);
    expect(sampleRows(chain, { count: 1 })[0]).toHaveLength(size);
  });

  test("in a star can outvote one another after thousands of votes", () => {
    const star = handMade("discrete", size, () => 0, sticky(0.9));
    const votes = fill(size, (index) => (index === 0 ? null : Number(index >= size / 2)));
    expect(marginals(star, byName(votes)).x1.probabilities[1]).toBeCloseTo(0.9, 6);
  });

  test("in a Gaussian chain pass evidence from end to end", () => {
    const chain = handMade(
      "gaussian",
      size,
      (index) => index - 1,
      (index) => ({ mean: 0, variance: 1, correlation: index ? 0.9999 : 0 }),
    );
    const correlation = 0.9999 ** (size - 1);
    expectClose(marginals(chain, { [last]: 2 }).x1, { mean: 2 * correlation, variance: 1 - correlation ** 2 });
  });
});

test("a draw never lands on a position of probability 0, even where the others fall short of 1", () => {
  const drawAt = (uniform) => drawIndex([9, 0, 0.5, 0, 0.4999, 0, 9], { float: () => uniform }, 1, 5);
  expect([0, 0.49, 0.5, 0.99999].map(drawAt)).toEqual([1, 1, 3, 3]);
});

test("a covariance wider than one panel of its factorisation has the entropy of its own tree", () => {
  const tree = learnTree(gaussianTable(1, 200, 110));
  const covariance = impliedCovariance(tree);
  const means = tree.variables.map(({ mean }) => mean);
  const forest = learnTree(gaussianTable(1, 200, 110), { threshold: 0.2 });
  expect(klDivergence({ covariance, means }, forest)).toBeCloseTo(klDivergence(tree, forest), 9);
  expect(klDivergence(tree, forest)).toBeGreaterThan(0.1);
  covariance[100][3] = covariance[3][100] = 0.999 * Math.sqrt(covariance[3][3] * covariance[100][100]);
  expect(() => treeFromCovariance(covariance)).toThrow("its first 101 rows");
});
