import { bootstrapInterval, bootstrapReplicates, sharpeInterval } from "@outcry/bootstrap-stats";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { longRunVariance } from "../../src/descriptive/long-run-variance.js";
import { momentEstimator } from "../../src/estimators/moment-estimator.js";
import * as moments from "../../src/estimators/moment-statistics.js";
import { createPlan } from "../../src/estimators/plan.js";
import {
  autoregressive,
  correlation,
  daily,
  dailySharpe,
  independent,
  mean,
  median,
  standardDeviation,
  sum,
  variance,
} from "../plain-statistics.js";

const plain = { mean, median, variance, standardDeviation, correlation };
const series = autoregressive(60, 0.3, 1).map((value) => Math.exp(value / 2));
const partner = autoregressive(60, 0.3, 2).map((value, t) => value + series[t]);
const schemes = [
  independent,
  { kind: "movingBlock", blockLength: 7 },
  { kind: "circular", blockLength: 7 },
  { kind: "stationary", meanBlockLength: 4.5 },
  { drawBlock: (size, random) => ({ start: random.int(size), length: 2 + random.int(3) }) },
  undefined,
];
const closeBounds = ({ estimate, lower, upper }) => ({
  estimate: expect.closeTo(estimate, 9),
  lower: expect.closeTo(lower, 9),
  upper: expect.closeTo(upper, 9),
});

describe.each(schemes.map((scheme) => [scheme]))("under %o", (resampling) => {
  test.each(Object.keys(plain))("%s equals its plain form", (name) => {
    const data = name === "correlation" ? { paired: [series, partner] } : series;
    for (const method of ["expandedBca", "bca", "bc", "percentile", "basic", "normal"]) {
      const options = { method, resampling, resamples: 199 };
      const fast = bootstrapInterval(data, name, options);
      const slow = bootstrapInterval(data, plain[name], { ...options, resampling: fast.resampling });
      expect(fast).toMatchObject(closeBounds(slow));
    }
  });

  test("the Sharpe ratio equals its plain form", () => {
    const options = { method: "bca", resampling, resamples: 199 };
    const expected = bootstrapInterval(series, dailySharpe, options);
    expect(sharpeInterval(series, { ...daily, ...options })).toMatchObject(closeBounds(expected));
  });
});

test("fast and plain paths agree on data full of ties, of any length", async () => {
  const tied = fc.array(
    fc.integer({ min: -2, max: 2 }).map((value) => value / 10),
    { minLength: 2, maxLength: 40 },
  );
  const property = fc.property(tied, fc.constantFrom("mean", "median", "variance"), fc.nat(), (values, name, seed) => {
    const options = { method: "bc", resampling: independent, resamples: 199, seed };
    expect(bootstrapInterval(values, name, options)).toMatchObject(
      closeBounds(bootstrapInterval(values, plain[name], options)),
    );
  });
  await fc.assert(property, { seed: 1 });
});

test("a large offset costs the variance no digits", () => {
  const options = { resampling: { kind: "circular", blockLength: 5 }, resamples: 99 };
  const shifted = series.map((value) => value + 1e8);
  const expected = bootstrapInterval(series, "variance", options);
  expect(bootstrapInterval(shifted, "variance", options).upper).toBeCloseTo(expected.upper, 6);
});

test("a statistic may itself resample, and sort its argument", () => {
  const options = { resampling: independent, resamples: 150 };
  const nested = (values) => {
    bootstrapReplicates(values, "variance", { resampling: independent, resamples: 2 });
    return median(values.sort());
  };
  const frozen = Object.freeze([...series]);
  expect(bootstrapReplicates(frozen, nested, options)).toEqual(bootstrapReplicates(frozen, "median", options));
});

describe("standard errors within a resample", () => {
  const [x, y] = [Float64Array.from(series), Float64Array.from(partner)];

  test.each([
    ["variance", moments.varianceStatistic(x)],
    ["standard deviation", moments.standardDeviationStatistic(x)],
    ["correlation", moments.correlationStatistic(x, y)],
    ["Sharpe difference", moments.sharpeDifferenceStatistic(x, y, 3)],
  ])("the gradient of the %s matches finite differences", (_, statistic) => {
    const means = Float64Array.from(statistic.columns, (column) => mean(column.subarray(0, 25)));
    const nudged = (at, step) => statistic.value(means.with(at, means[at] + step), 25);
    const slopes = Array.from(means, (_, at) => expect.closeTo((nudged(at, 1e-6) - nudged(at, -1e-6)) / 2e-6, 6));
    expect(statistic.gradient(means, 25)).toEqual(slopes);
  });

  test.each([
    [independent, 1],
    [{ kind: "circular", blockLength: 6 }, 6],
  ])("under %o they are the scatter of block sums", (resampling, length) => {
    const options = { resampling, resamples: 20 };
    function fromBlocks(values) {
      const [centre, spread] = [mean(values), variance(values)];
      const influence = values.map((value) => ((value - centre) * (value - centre) * 60) / 59 - spread);
      const sums = Array.from({ length: 60 / length }, (_, at) =>
        sum(influence.subarray(at * length, (at + 1) * length)),
      );
      return Math.hypot(...sums) / 60;
    }
    const expected = bootstrapReplicates(series, fromBlocks, options).replicates;
    const { standardErrors } = momentEstimator(moments.varianceStatistic(x)).studentised(createPlan([[x]], options));
    // A block that ends the sample, followed by one that starts it, is read as one; that is rare.
    const matches = standardErrors.filter((error, at) => Math.abs(error - expected[at]) < 1e-10);
    expect(matches.length).toBeGreaterThanOrEqual(19);
  });

  test.each([-0.5, 0, 0.7])(
    "the long-run variance of an AR(1) series with slope %d is near its true value",
    (slope) => {
      const estimate = longRunVariance(Float64Array.from(autoregressive(50_000, slope, 3)));
      expect(estimate * (1 - slope) * (1 - slope)).toBeCloseTo(1, 1);
    },
  );
});
