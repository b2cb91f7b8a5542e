import {
  bootstrapInterval,
  bootstrapReplicates,
  meanInterval,
  sharpeInterval,
  sharpeRatio,
  studentInterval,
  stylisedFacts,
} from "@outcry/bootstrap-stats";
import { createRandom } from "@outcry/numerics";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createEstimator } from "../../src/estimators/create-estimator.js";
import { createPlan } from "../../src/estimators/plan.js";
import { acceleration } from "../../src/intervals/bca.js";
import { autoregressive, daily, independent, mean } from "../plain-statistics.js";

const METHODS = ["expandedBca", "bca", "bc", "studentised", "percentile", "basic", "normal"];
const series = autoregressive(80, 0.3, 1).map((value) => Math.exp(value / 2));
const width = ({ lower, upper }) => upper - lower;

test("every option changes the interval, and the same options repeat it", () => {
  const variants = [
    ...METHODS.map((method) => ({ method })),
    { seed: 2 },
    { resamples: 299 },
    { confidence: 0.8 },
    { bounds: "lower" },
    { resampling: independent },
    { method: "studentised", innerResamples: 10 },
    { method: "studentised", standardError: (values) => mean(values) / 10 },
  ];
  const lowerBounds = () =>
    variants.map((options) => bootstrapInterval(series, mean, { resamples: 199, ...options }).lower);
  expect(new Set(lowerBounds()).size).toBe(variants.length);
  expect(lowerBounds()).toEqual(lowerBounds());
});

test.each(METHODS)("two one-sided %s bounds make up the two-sided interval", (method) => {
  const both = meanInterval(series, { method, confidence: 0.9, resamples: 499 });
  const [lower, upper] = ["lower", "upper"].map((bounds) => meanInterval(series, { method, bounds, resamples: 499 }));
  expect(lower).toMatchObject({ lower: expect.closeTo(both.lower, 12), upper: Number.POSITIVE_INFINITY });
  expect(upper).toMatchObject({ lower: Number.NEGATIVE_INFINITY, upper: expect.closeTo(both.upper, 12) });
});

test("an interval follows a change of origin, unit and sign", async () => {
  const scales = fc.constantFrom(-1e6, -1, 1e-6, 3);
  const property = fc.property(fc.constantFrom(...METHODS), scales, fc.nat(), (method, scale, seed) => {
    const options = { method, seed, resamples: 99 };
    const original = meanInterval(series, options);
    const moved = meanInterval(
      series.map((value) => scale * (value + 5)),
      options,
    );
    expect((scale > 0 ? moved.lower : moved.upper) / scale - 5).toBeCloseTo(original.lower, 8);
  });
  await fc.assert(property, { seed: 1 });
});

test("the raw replicates are those behind the interval: the 390th of 399 is its upper end", () => {
  const { replicates } = bootstrapReplicates(series, "mean", { resamples: 399 });
  const { upper } = bootstrapInterval(series, "mean", { method: "percentile", resamples: 399 });
  expect(upper).toBeCloseTo(replicates.sort()[389], 12);
});

test("the expanded interval of a small symmetric sample is close to Student's", () => {
  const sample = [-1.6, -1.1, -0.8, -0.5, -0.3, -0.1, 0.1, 0.3, 0.5, 0.8, 1.1, 1.6];
  const ratio = (method) =>
    width(bootstrapInterval(sample, "mean", { method, resamples: 50_000 })) / width(studentInterval(sample));
  expect(ratio("expandedBca")).toBeCloseTo(1, 1.3);
  expect(ratio("bca")).toBeLessThan(0.88);
});

test("by default, persistent data get longer blocks and their true standard error", () => {
  const [calm, persistent] = [0, 0.8].map((slope) => meanInterval(autoregressive(4000, slope, 2), { resamples: 499 }));
  expect(calm.resampling).toEqual({ kind: "circular", blockLength: 16 });
  expect(persistent.resampling.blockLength).toBeGreaterThan(30);
  expect(persistent.standardError * Math.sqrt(4000) * (1 - 0.8)).toBeCloseTo(1, 0.6);
});

test("by default, clustered volatility gets longer blocks too", () => {
  const signs = createRandom(1);
  const clustered = autoregressive(4000, 0.95, 2).map((level) => Math.exp(level / 6) * signs.normal());
  expect(meanInterval(clustered, { resamples: 99 }).resampling.blockLength).toBeGreaterThan(40);
});

test("paired series stay in step, and groups do not", () => {
  const gap = (x, y) => mean(x) - mean(y);
  const options = { resamples: 99, resampling: independent };
  expect(width(bootstrapInterval({ paired: [series, series] }, gap, options))).toBe(0);
  expect(width(bootstrapInterval({ groups: [series, series] }, gap, options))).toBeGreaterThan(0.2);
});

test("a Sharpe interval has the units and the risk-free rate of the ratio", () => {
  const returns = autoregressive(120, 0, 4).map((value) => 0.01 + 0.04 * value);
  const options = { periodsPerYear: 12, annualRiskFreeRate: 0.05 };
  const monthly = sharpeInterval(returns, { ...options, resamples: 199 });
  expect(monthly.estimate).toBeCloseTo(sharpeRatio(returns, options), 12);
  expect(width(sharpeInterval(returns, { ...daily, resamples: 199 })) / width(monthly)).toBeCloseTo(Math.sqrt(21), 0);
});

test("the jackknife of a long sample costs a bounded number of calls, and sorting does not mislead it", () => {
  const random = createRandom(5);
  const sorted = Float64Array.from({ length: 5000 }, () => random.exponential()).sort();
  let calls = 0;
  const counted = (values) => {
    calls++;
    return mean(values);
  };
  bootstrapInterval(sorted, counted, { method: "bca", resampling: independent, resamples: 99 });
  expect(calls).toBe(1 + 99 + 1000);
  const groups = [[sorted]];
  const ours = acceleration(createEstimator(groups, "mean"), createPlan(groups, { resampling: independent }));
  // The full jackknife has this closed form, and 1,000 random parts estimate it with an error of about 0.0005.
  expect(Math.abs(ours - stylisedFacts(sorted).skewness / (6 * Math.sqrt(5000)))).toBeLessThan(0.0015);
});
