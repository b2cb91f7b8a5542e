import { createRandom } from "@outcry/numerics";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareStrategies, sharpeRatio, simultaneousMeans, studentInterval } from "../../src/index.js";
import { autoregressive, independent } from "../plain-statistics.js";
import { normalSeries, slowStepdown } from "./slow-comparison.js";

const stationary = { kind: "stationary", meanBlockLength: 4 } as const;
const variants = (["sharpe", "mean"] as const).flatMap((statistic) =>
  (["bootstrapT", "scaled", "raw"] as const).map((method) => ({ statistic, method })),
);
const [benchmark, ...strategies] = normalSeries(20, 121, 1, (index) => index / 40);
const pValuesOf = (tested) => tested.map(({ pValue, adjustedPValue }) => [pValue, adjustedPValue]);

function expectSlowResult(series, base, options) {
  const found = compareStrategies(series, base, options).strategies;
  const expected = slowStepdown(series, base, options);
  expect(pValuesOf(found)).toEqual(pValuesOf(expected));
  // Raw means are summed in 32 bits, which shows in errors and bounds but may never change a count.
  const digits = options.statistic === "mean" && options.method === "raw" ? 4 : 9;
  expected.forEach(({ estimate, standardError, margin }, index) => {
    expect(found[index].estimate).toBeCloseTo(estimate, 12);
    expect(found[index].standardError / standardError).toBeCloseTo(1, digits);
    expect((estimate - found[index].lower) / margin).toBeCloseTo(1, digits);
  });
}

describe.each(variants)("$statistic by $method", (variant) => {
  const compare = (series, base = benchmark) =>
    compareStrategies(series, base, { ...variant, resamples: 199 }).strategies;

  test("equals the plain stepdown", async () => {
    const law = fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 20 }),
      fc.integer({ min: 20, max: 90 }),
      (seed, count, size) => {
        const [base, ...series] = normalSeries(count + 1, size, seed, (index) => index / 30);
        expectSlowResult(series, base, { ...variant, resampling: stationary, resamples: 58 + (seed % 4), seed });
      },
    );
    await fc.assert(law, { seed: 1, numRuns: 6 });
  });

  test("equals it when the resamples come in several batches", () => {
    const [base, ...series] = normalSeries(3, 12, 2);
    expectSlowResult(series, base, { ...variant, resampling: independent, resamples: 8300 });
  });

  test("can reject every strategy, or none", () => {
    expect(compare(normalSeries(3, 121, 3, () => 2)).map(({ adjustedPValue }) => adjustedPValue)).toEqual([
      0.005, 0.005, 0.005,
    ]);
    expect(compare(normalSeries(3, 121, 3, () => -1)).some(({ rejected }) => rejected)).toBe(false);
  });

  test("a copy of the benchmark is never rejected, and changes nothing else", () => {
    const [copy, ...others] = compare([benchmark, ...strategies]);
    expect(copy).toEqual({ estimate: 0, standardError: 0, lower: 0, pValue: 1, adjustedPValue: 1, rejected: false });
    expect(pValuesOf(others)).toEqual(pValuesOf(compare(strategies)));
    expect(compare([benchmark])).toEqual([copy]);
  });

  test("duplicates cost nothing in power", () => {
    expect(pValuesOf(compare([...strategies, ...strategies]).slice(0, 19))).toEqual(pValuesOf(compare(strategies)));
  });

  test("a strategy that leaves the benchmark on one day does not hide a winner", () => {
    const [winner] = normalSeries(1, 121, 4, () => 0.7);
    const tested = compare([winner, benchmark.with(5, benchmark[5] - 0.02)]);
    expect(tested.map(({ rejected }) => rejected)).toEqual([true, false]);
  });

  test("cash and rarely invested strategies give numbers, never NaN", () => {
    const cash = benchmark.map(() => 0);
    for (const base of [benchmark, cash]) {
      const tested = compare([cash, cash.with(3, 0.01), cash.with(3, -0.01)], base);
      expect(tested.flatMap(Object.values).some(Number.isNaN)).toBe(false);
      expect(tested.some(({ rejected }) => rejected)).toBe(false);
    }
  });
});

test.each([
  stationary,
  { kind: "movingBlock", blockLength: 7 },
  { kind: "circular", blockLength: 900 },
  { drawBlock: (size, random) => ({ start: random.int(size), length: 1 + random.int(60) }) },
])("long samples equal the plain stepdown under %o", (resampling) => {
  const [base, ...series] = normalSeries(3, 5000, 5);
  for (const method of ["raw", "bootstrapT"])
    expectSlowResult(series, base, { statistic: "mean", method, resampling, resamples: 39 });
});

test("raw means count exact ties, which 32-bit sums alone would break at random", () => {
  const random = createRandom(6);
  const series = Array.from({ length: 20 }, () => Array.from({ length: 64 }, () => random.int(3) - 1));
  const cash = series[0].map(() => 0);
  // With 64 small whole numbers the plain sums are exact.
  const options = { statistic: "mean", method: "raw", resampling: stationary, resamples: 199 } as const;
  const tenths = series.map((values) => values.map((value) => value / 10));
  expect(pValuesOf(compareStrategies(tenths, "cash", options).strategies)).toEqual(
    pValuesOf(slowStepdown(series, cash, options)),
  );
});

test("leverage leaves a Sharpe ratio as it is, and a sure extra return is a sure gain", () => {
  expect(compareStrategies([benchmark.map((value) => 3 * value)], benchmark).strategies[0]).toMatchObject({
    estimate: 0,
    pValue: 1,
  });
  const shifted = [1e-4, -1e-4].map((extra) => benchmark.map((value) => value + extra));
  expect(pValuesOf(compareStrategies(shifted, benchmark, { statistic: "mean" }).strategies)).toEqual([
    [0.0005, 0.0005],
    [1, 1],
  ]);
});

test("estimates follow the periods in a year and the risk-free rate", () => {
  const options = { periodsPerYear: 12, annualRiskFreeRate: 0.03 };
  const estimate = (base, more = {}) =>
    compareStrategies([strategies[9]], base, { ...options, ...more }).strategies[0].estimate;
  expect(estimate(benchmark)).toBeCloseTo(sharpeRatio(strategies[9], options) - sharpeRatio(benchmark, options), 12);
  expect(estimate("cash")).toBeCloseTo(sharpeRatio(strategies[9], options), 12);
  expect(estimate(benchmark, { statistic: "mean" })).toBeCloseTo(
    12 * estimate(benchmark, { statistic: "mean", periodsPerYear: 1 }),
    12,
  );
});

test.each([
  { statistic: "mean" },
  { method: "raw" },
  { method: "scaled" },
  { significance: 0.5 },
  { confidence: 0.8 },
  { resamples: 999 },
  { seed: 2 },
  { resampling: independent },
  { riskFreeReturns: 0.001 },
] as const)("%o changes the result", (options) => {
  expect(compareStrategies(strategies, benchmark, options)).not.toEqual(compareStrategies(strategies, benchmark));
});

test.each([
  [[], benchmark, {}, /strategies must be an array of 1 to 100000 series/],
  [benchmark, benchmark, {}, /strategies\[0\] must be an array of numbers/],
  [[[1, 2, 3]], [1, 2, 3], {}, /strategies\[0\] must hold at least 10 values; got 3/],
  [[benchmark, benchmark.slice(1)], benchmark, {}, /strategies\[1\] must hold as many values.*121; got 120/],
  [strategies, benchmark.slice(1), {}, /benchmark must hold as many values/],
  [[benchmark, benchmark.with(2, null)], benchmark, {}, /strategies\[1\]\[2\].*got null/],
  [[benchmark, Float64Array.from(benchmark.with(7, Number.NaN))], benchmark, {}, /strategies\[1\]\[7\].*got NaN/],
  [
    [benchmark, Float64Array.from(benchmark.with(7, 1 / 0))],
    benchmark,
    { statistic: "mean" },
    /strategies\[1\]\[7\].*got Infinity/,
  ],
  [[benchmark.with(7, 1e200)], benchmark, {}, /strategies\[0\]\[7\].*got 1e\+200/],
  [[benchmark.map(() => 0.001)], benchmark, {}, /strategies\[0\] must vary.*0.001/],
  [strategies, benchmark.map(() => 0.001), {}, /benchmark must vary.*riskFreeReturns/],
  [strategies, benchmark, { resamples: 18 }, /resamples must be at least 19 at a level of 0.05; got 18/],
  [strategies, benchmark, { method: "t" }, /method must be one of/],
  [strategies, benchmark, { annualRiskFreeRate: 0.02 }, /periodsPerYear must be given/],
])("bad input %# is refused by name", (series, base, options, message) => {
  expect(() => compareStrategies(series, base, options)).toThrow(message);
});

test("the default keeps its size with many autocorrelated strategies", () => {
  let errors = 0;
  for (let sample = 0; sample < 400; sample++) {
    const series = Array.from({ length: 10 }, (_, index) => autoregressive(250, 0.2, 10 * sample + index));
    errors += Number(
      compareStrategies(series, "cash", { resamples: 99, seed: sample }).strategies.some(({ rejected }) => rejected),
    );
  }
  // The 99% limit for a true rate of 7%. Unadjusted tests would err about 200 times.
  expect(errors).toBeLessThanOrEqual(40);
});

describe("simultaneous means", () => {
  test("equal the plain two-sided stepdown", () => {
    const series = normalSeries(18, 31, 7, (index) => (index - 9) / 12);
    const options = { statistic: "mean", method: "bootstrapT", resampling: independent, resamples: 199 };
    const expected = slowStepdown(series, new Array(31).fill(0), options, Math.abs);
    const { means } = simultaneousMeans(series, { resamples: 199 });
    expect(pValuesOf(means)).toEqual(pValuesOf(expected));
    expected.forEach(({ estimate, margin }, index) => {
      expect(means[index].lower).toBeCloseTo(estimate - margin, 12);
      expect(means[index].upper).toBeCloseTo(estimate + margin, 12);
    });
  });

  test.each([2, 5, 10, 30])("cover ten skewless means together from %i values", (size) => {
    let misses = 0;
    for (let seed = 0; seed < 400; seed++) {
      const { means } = simultaneousMeans(normalSeries(10, size, seed), { resamples: 99, seed });
      misses += Number(means.some(({ lower, upper }) => lower > 0 || upper < 0));
    }
    // The 99% limit for a true rate of 5%.
    expect(misses).toBeLessThanOrEqual(31);
  });

  test("are Student's for one short series", () => {
    const { mean, ...interval } = studentInterval([1, 2, 4]);
    expect(simultaneousMeans([[1, 2, 4]]).means).toEqual([
      { estimate: mean, ...interval, adjustedPValue: interval.pValue },
    ]);
  });

  test("have no width for constants", () => {
    const { means } = simultaneousMeans([0, -2].map((value) => new Array(12).fill(value)));
    expect(means).toMatchObject([
      { lower: 0, upper: 0, adjustedPValue: 1 },
      { lower: -2, upper: -2, adjustedPValue: 0.0005 },
    ]);
  });
});
