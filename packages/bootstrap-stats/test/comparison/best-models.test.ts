import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareStrategies, modelConfidenceSet, realityCheck, superiorPredictiveAbility } from "../../src/index.js";
import { independent } from "../plain-statistics.js";
import { normalSeries, slowConfidenceSet } from "./slow-comparison.js";

describe.each(["range", "max"] as const)("the confidence set by %s", (statistic) => {
  const pValues = (losses, options = {}) =>
    modelConfidenceSet(losses, { statistic, ...options }).models.map(({ pValue }) => pValue);
  const losses = normalSeries(6, 100, 1, (index) => index / 6);

  test("equals plain elimination", async () => {
    const law = fc.property(fc.nat(), fc.integer({ min: 1, max: 19 }), (seed, count) => {
      const series = normalSeries(count, 41, seed, (index) => index / 20);
      const options = { statistic, resampling: { kind: "circular", blockLength: 3 }, resamples: 59, seed };
      expect(pValues(series, options)).toEqual(slowConfidenceSet(series, options));
    });
    await fc.assert(law, { seed: 1, numRuns: 10 });
  });

  test("equals it when the resamples come in several batches", () => {
    const series = normalSeries(3, 13, 2);
    const options = { statistic, resampling: independent, resamples: 8300 };
    expect(pValues(series, options)).toEqual(slowConfidenceSet(series, options));
  });

  test("holds the models whose p-values pass the level, and more at higher confidence", () => {
    const [narrow, wide] = [0.5, 0.999].map((confidence) => modelConfidenceSet(losses, { statistic, confidence }));
    expect(narrow.included).toEqual([...losses.keys()].filter((model) => narrow.models[model].pValue > 0.5));
    expect(wide.included.length).toBeGreaterThan(narrow.included.length);
    const inOrder = wide.eliminationOrder.map((model) => wide.models[model].pValue);
    expect(inOrder).toEqual(pValues(losses).sort((a, b) => a - b));
  });

  test("keeps equal best models together, and drops one that is always worse by a constant", () => {
    const [best] = losses;
    expect(pValues([best, best, best])).toEqual([1, 1, 1]);
    expect(pValues([best.map((loss) => loss + 0.001), best, best])).toEqual([0.0005, 1, 1]);
    expect(pValues([losses[5], best, best, best])).toEqual([0.0005, 1, 1, 1]);
    expect(pValues([2, 1, 1].map((loss) => best.map(() => loss)))).toEqual([0.0005, 1, 1]);
  });
});

test("the confidence set refuses too many models", () => {
  expect(() => modelConfidenceSet(new Array(5001).fill(new Float64Array(10)))).toThrow(
    /losses.length.*at most 5000; got 5001/,
  );
});

describe("tests of the best strategy", () => {
  const [benchmark, ...strategies] = normalSeries(6, 200, 3, (index) => index / 40);
  const hopeless = normalSeries(30, 200, 4, () => -1);

  // The default block length depends on the test and on the strategies.
  const sameDraws = { resampling: { kind: "stationary", meanBlockLength: 5 } };

  test("Hansen's upper p-value is the first step of the scaled stepdown", () => {
    const { best, upperPValue } = superiorPredictiveAbility(strategies, benchmark, sameDraws);
    const tested = compareStrategies(strategies, benchmark, {
      ...sameDraws,
      statistic: "mean",
      method: "scaled",
    }).strategies;
    expect(upperPValue).toBe(Math.min(...tested.map(({ adjustedPValue }) => adjustedPValue)));
    expect(tested[best].adjustedPValue).toBe(upperPValue);
  });

  test("hopeless strategies blunt the reality check but not Hansen's test", () => {
    const padded = [...strategies, ...hopeless];
    expect(realityCheck(padded, benchmark, sameDraws).pValue).toBeGreaterThan(
      realityCheck(strategies, benchmark, sameDraws).pValue,
    );
    expect(superiorPredictiveAbility(padded, benchmark, sameDraws).pValue).toBe(
      superiorPredictiveAbility(strategies, benchmark, sameDraws).pValue,
    );
  });

  test("a copy of the benchmark, or nothing better than it, has a p-value of 1", () => {
    expect(realityCheck([benchmark], benchmark)).toEqual({ best: 0, estimate: 0, pValue: 1 });
    expect(superiorPredictiveAbility([benchmark, ...hopeless], benchmark)).toMatchObject({ pValue: 1, lowerPValue: 1 });
  });
});
