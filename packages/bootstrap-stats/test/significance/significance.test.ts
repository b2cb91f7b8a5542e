import { benjaminiHochberg, compareSharpeRatios, holm, permutationTest, sharpeInterval } from "@outcry/bootstrap-stats";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import peers from "../fixtures/intervals.json";
import { autoregressive, correlation, daily, dailySharpe, independent, mean, sum } from "../plain-statistics.js";

const { skewed, partner, other, returns, benchmark, pValues } = peers.data;

describe.each([
  ["holm", holm],
  ["benjaminiHochberg", benjaminiHochberg],
])("%s", (name, adjust) => {
  test("equals its Python counterpart, ties included", () => {
    expect(adjust(pValues)).toEqual(peers[name].map((value) => expect.closeTo(value, 14)));
  });

  test("takes no tests or one, and refuses what is not a probability", () => {
    expect([adjust([]), adjust(Float64Array.of(0.2))]).toEqual([[], [0.2]]);
    expect(() => adjust([0.1, 5])).toThrow(/pValues\[1\].*got 5/);
  });
});

describe("permutationTest", () => {
  // For fixed pooled values, this orders arrangements as the F statistic does.
  const betweenGroups = (...groups) => sum(groups.map((group) => sum(group) * mean(group)));

  test.each([
    ["groups", { groups: [skewed.slice(0, 5), other.slice(0, 8)] }, {}, 1287],
    [
      "threeGroups",
      { groups: [skewed.slice(0, 3), other.slice(0, 4), partner.slice(0, 2)] },
      { statistic: betweenGroups },
      1260,
    ],
    ["paired", { paired: [skewed.slice(0, 11), partner.slice(0, 11)] }, {}, 2048],
    ["signs", returns.slice(0, 12), {}, 4096],
    ["association", { paired: [skewed.slice(0, 7), partner.slice(0, 7)] }, { nullHypothesis: "noAssociation" }, 5040],
  ])("%s: enumeration gives scipy's exact p-values, and sampling comes near them", (name, data, options, shuffles) => {
    for (const [alternative, pValue] of Object.entries(peers.permutation[name])) {
      const exact = permutationTest(data, { ...options, alternative });
      expect(exact).toMatchObject({ pValue: expect.closeTo(pValue, 12), exact: true, shuffles });
    }
    const { greater } = peers.permutation[name];
    const sampled = permutationTest(data, { ...options, alternative: "greater", shuffles: 999 });
    expect(sampled).toMatchObject({ exact: false, shuffles: 999 });
    expect(Math.abs(sampled.pValue - greater)).toBeLessThan(0.001 + 4 * Math.sqrt((greater * (1 - greater)) / 999));
  });

  test("unequal groups keep their sizes, and agree with scipy within Monte Carlo error", () => {
    const sizes = new Set();
    const statistic = (x, y) => {
      sizes.add(`${x.length} and ${y.length}`);
      return mean(x) - mean(y);
    };
    const { pValue } = permutationTest({ groups: [skewed, other] }, { statistic, alternative: "less" });
    expect([...sizes]).toEqual(["40 and 25"]);
    const { less } = peers.permutation.sampled;
    expect(Math.abs(pValue - less)).toBeLessThan(4 * Math.sqrt((less * (1 - less)) / 8000));
  });

  test("a seed repeats the p-value, and another changes it", () => {
    const run = (seed) => permutationTest({ paired: [returns, benchmark] }, { seed, shuffles: 999 }).pValue;
    expect(run(1)).toBe(run(1));
    expect(run(1)).not.toBe(run(2));
  });

  test("the p-value is never 0, and is 1 for constant data", () => {
    const options = { nullHypothesis: "noAssociation", statistic: correlation, alternative: "greater", shuffles: 99 };
    expect(permutationTest({ paired: [skewed, skewed] }, options).pValue).toBe(0.01);
    expect(
      permutationTest({
        groups: [
          [0.1, 0.1, 0.1],
          [0.1, 0.1],
        ],
      }).pValue,
    ).toBe(1);
    expect(permutationTest({ paired: [skewed, skewed] }).pValue).toBe(1);
  });

  test("ties survive rounding: tenths give the p-value of whole numbers", async () => {
    const group = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 2, maxLength: 5 });
    const property = fc.property(group, group, (x, y) => {
      const tenths = [x, y].map((values) => values.map((value) => value / 10));
      return (
        permutationTest({ groups: tenths }).pValue === permutationTest({ groups: [x, y] }, { statistic: sum }).pValue
      );
    });
    await fc.assert(property, { seed: 1 });
  });

  test("designs that it cannot test are refused", () => {
    expect(() => permutationTest({ groups: [skewed, other, partner] })).toThrow(/statistic must be a function/);
    expect(() => permutationTest({ paired: [skewed, skewed, skewed] })).toThrow(/two series; got 3/);
    expect(() => permutationTest({ groups: [skewed, partner] }, { nullHypothesis: "noAssociation" })).toThrow(/paired/);
    expect(() => permutationTest(skewed, { alternative: "two-sided" })).toThrow(/alternative must be one of/);
  });
});

describe("compareSharpeRatios", () => {
  const options = { ...daily, resamples: 499 };

  test("the standard error is the delta method's on arch's kernel", () => {
    const { estimate, standardError } = compareSharpeRatios(returns, benchmark, options);
    expect(estimate).toBeCloseTo(dailySharpe(returns) - dailySharpe(benchmark), 12);
    // Ours leaves out the lags whose weight is below 1e-4.
    expect(standardError / peers.sharpeDifferenceError).toBeCloseTo(1, 3);
  });

  test("for independent normal returns the standard error is Jobson and Korkie's", () => {
    const market = autoregressive(20_000, 0, 1).map((value) => value + 0.5);
    const fund = autoregressive(20_000, 0, 2).map((value, t) => 0.6 * market[t] + 0.8 * value);
    const [a, b, c] = [0.3, 0.5, 0.6];
    const expected = Math.sqrt((2 - 2 * c + (a * a + b * b - 2 * a * b * c * c) / 2) / 20_000);
    const result = compareSharpeRatios(fund, market, { periodsPerYear: 1, resamples: 99, resampling: independent });
    expect(result.standardError / expected).toBeCloseTo(1, 1.4);
    expect(result.pValue).toBe(0.01);
  });

  test("the interval leaves out 0 exactly when the test rejects, whichever series comes first", async () => {
    const property = fc.property(fc.nat(), fc.constantFrom(50, 80, 95), (seed, percent) => {
      const [x, y] = [autoregressive(60, 0, seed), autoregressive(60, 0, seed + 1)];
      const settings = { ...daily, seed, confidence: percent / 100, resamples: 19 };
      const { lower, upper, pValue } = compareSharpeRatios(x, y, settings);
      expect(lower > 0 || upper < 0).toBe(pValue <= (100 - percent) / 100);
      expect(compareSharpeRatios(y, x, settings).pValue).toBe(pValue);
    });
    await fc.assert(property, { seed: 1 });
  });

  test("copies of the benchmark get 1, cash is a benchmark, and ragged series are refused", () => {
    for (const leverage of [1, 3]) {
      const copy = benchmark.map((value) => leverage * value);
      expect(compareSharpeRatios(copy, benchmark, options)).toMatchObject({ estimate: 0, pValue: 1 });
    }
    const againstCash = compareSharpeRatios(returns, new Array(200).fill(0), options);
    expect(againstCash.estimate).toBeCloseTo(sharpeInterval(returns, options).estimate, 12);
    expect(againstCash.upper).toBeGreaterThan(againstCash.estimate);
    expect(() => compareSharpeRatios(returns, skewed, options)).toThrow(/benchmark must hold as many/);
  });
});
