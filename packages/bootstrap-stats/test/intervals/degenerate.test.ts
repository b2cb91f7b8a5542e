import {
  bootstrapCovariance,
  bootstrapInterval,
  meanInterval,
  sharpeInterval,
  studentInterval,
} from "@outcry/bootstrap-stats";
import { InputError } from "@outcry/numerics";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { autoregressive, daily, independent, mean } from "../plain-statistics.js";

const METHODS = ["expandedBca", "bca", "bc", "studentised", "percentile", "basic", "normal"];
const series = autoregressive(30, 0, 1);
const constant = new Array(30).fill(0.1);

describe.each(METHODS)("the %s method", (method) => {
  const options = { method, resamples: 99 };

  test("gives constant data an interval of no width", () => {
    for (const statistic of ["mean", "median", (values) => values[0]]) {
      expect(bootstrapInterval(constant, statistic, options)).toMatchObject({
        lower: 0.1,
        upper: 0.1,
        standardError: 0,
      });
    }
    expect(bootstrapInterval(constant, "standardDeviation", options)).toMatchObject({ lower: 0, upper: 0 });
    expect(sharpeInterval(new Array(30).fill(0), { ...daily, ...options })).toMatchObject({ lower: 0, upper: 0 });
  });

  test("gives a minimum finite bounds that hold it", () => {
    const { estimate, lower, upper } = bootstrapInterval(series, (values) => Math.min(...values), options);
    expect(lower).toBeLessThanOrEqual(estimate);
    expect(upper).toBeGreaterThanOrEqual(estimate);
    expect(upper - lower).toBeLessThan(10);
  });

  test("gives finite, ordered bounds or a clear error on any short or sparse data", async () => {
    const sparse = fc.array(fc.constantFrom(0, 0, 0, 0.01, -0.01, 0.03), { minLength: 2, maxLength: 40 });
    const property = fc.property(sparse, fc.constantFrom("mean", "standardDeviation", "sharpe"), (values, name) => {
      try {
        const { lower, upper } =
          name === "sharpe"
            ? sharpeInterval(values, { ...daily, ...options })
            : bootstrapInterval(values, name, options);
        return Number.isFinite(upper - lower) && lower <= upper && upper - lower < 1e4;
      } catch (error) {
        return name === "sharpe" && error instanceof InputError;
      }
    });
    await fc.assert(property, { seed: 1 });
  });
});

test("a share near 1 gets about its exact lower bound, though some resamples do not vary", () => {
  const outcomes = Array.from({ length: 20 }, (_, at) => Number(at % 7 !== 3));
  // The Clopper-Pearson bound for 17 of 20 is 0.62.
  expect(meanInterval(outcomes, { resampling: independent }).lower).toBeCloseTo(0.62, 1);
});

test.each([1e-120, 1e120])("a statistic on a scale of %d keeps its BCa interval", (scale) => {
  const upper = (factor) => bootstrapInterval(series, (values) => factor * mean(values), { resamples: 99 }).upper;
  expect(upper(scale) / scale).toBeCloseTo(upper(1), 10);
});

test("equal values give Student's interval no width and a defined p-value", () => {
  expect(studentInterval(constant)).toEqual({ mean: 0.1, lower: 0.1, upper: 0.1, standardError: 0, pValue: 0 });
  expect(studentInterval([0, 0]).pValue).toBe(1);
});

test.each([
  [() => bootstrapInterval([1, Number.NaN, 3], "mean"), /data\[1\] must be a finite number; got NaN/],
  [() => bootstrapInterval([1], "mean"), /data must hold at least 2 values; got 1/],
  [() => bootstrapInterval(null, "mean"), /data must be an array of numbers; got null/],
  [() => bootstrapInterval([series, series], mean), /\{ paired \} or \{ groups \}/],
  [() => bootstrapInterval({ groups: [series] }, mean), /data.groups must be an array of two or more series/],
  [() => bootstrapInterval({ paired: [series, [1, 2]] }, mean), /data.paired\[1\] must hold as many.*30; got 2/],
  [() => bootstrapInterval(series, "mode"), /statistic.*got "mode"/],
  [() => bootstrapInterval(series, "correlation"), /paired.*got 1 series/],
  [() => bootstrapInterval({ groups: [series, series] }, "mean"), /one series.*got 2 groups/],
  [() => bootstrapInterval({ paired: [series, constant] }, "correlation"), /correlation.*NaN on the data/],
  [() => bootstrapInterval(series, async () => 1), /statistic must be a finite number; got an object/],
  [() => bootstrapInterval([0, 0, 1], (values) => 1 / mean(values)), /Infinity on a resample/],
  [() => bootstrapInterval(series, (values) => new Set(values).size), /every replicate is below the estimate, 30/],
  [() => bootstrapInterval(series, mean, { standardError: mean }), /got standardError with method "expandedBca"/],
  [() => bootstrapInterval(series, "mean", { method: "studentised", innerResamples: 9 }), /statistic of your own/],
  [() => bootstrapInterval(series, mean, { method: "studentised", standardError: () => -1 }), /standardError.*got -1/],
  [() => meanInterval(series, { method: "BCa" }), /method must be one of.*got "BCa"/],
  [() => meanInterval(series, { bounds: "two" }), /bounds must be one of/],
  [() => meanInterval(series, { confidence: 95 }), /confidence.*got 95/],
  [() => meanInterval(series, { confidence: 0.999, resamples: 999 }), /resamples must be at least 1999/],
  [() => meanInterval(series, { resamples: 1e9 }), /resamples.*at most 10000000/],
  [() => meanInterval(series, { seed: 0.5 }), /seed.*got 0.5/],
  [() => meanInterval(series, { resampling: { kind: "circular", blockLength: 30 } }), /blockLength.*got 30/],
  [() => sharpeInterval(series), /periodsPerYear.*got undefined/],
  [() => sharpeInterval(constant, daily), /returns must vary/],
  [() => studentInterval([1, 1e200]), /values\[1\] must be at most 1e\+50 in size; got 1e\+200/],
  [() => meanInterval([1, -1e200]), /series\[1\] must be at most/],
  [() => bootstrapInterval(series, () => 1e200), /statistic must be at most 1e\+150/],
  [() => studentInterval([1]), /values must hold at least 2/],
  [() => bootstrapCovariance(series, mean), /statistic must give an array/],
  [() => bootstrapCovariance(series, (values) => [...new Set(values)]), /array of 30 numbers; got \d+ on a resample/],
  [() => bootstrapCovariance(series, () => [1, Number.NaN]), /statistic\[1\].*NaN/],
])("bad input is refused by name (%#)", (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
