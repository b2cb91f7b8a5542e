import { createRandom } from "@outcry/numerics";
import { expect, test } from "vitest";
import { modelConfidenceSet, optimalBlockLength, superiorPredictiveAbility } from "../../src/index.js";

function autoregressive(random, coefficient, length = 250) {
  let value = 0;
  return Array.from({ length }, () => {
    value = coefficient * value + random.normal();
    return value;
  });
}

test("by default SPA draws blocks of the difference's automatic length", () => {
  const random = createRandom(3);
  const [strategy, benchmark] = [autoregressive(random, 0.6).map((value) => value + 0.6), autoregressive(random, 0.6)];
  const { meanBlockLength } = optimalBlockLength(strategy.map((value, day) => value - benchmark[day]));
  const withBlocks = (length) =>
    superiorPredictiveAbility([strategy], benchmark, { resampling: { kind: "stationary", meanBlockLength: length } });
  expect(superiorPredictiveAbility([strategy], benchmark)).toEqual(withBlocks(meanBlockLength));
  expect(withBlocks(meanBlockLength).pValue).toBeGreaterThan(withBlocks(1).pValue);
});

test("on independent losses the default confidence set drops equal models far less often than long blocks do", () => {
  const random = createRandom(4);
  const samples = Array.from({ length: 150 }, () => Array.from({ length: 30 }, () => autoregressive(random, 0)));
  const errors = (resampling) =>
    samples.filter(
      (losses, seed) => modelConfidenceSet(losses, { resampling, resamples: 199, seed }).included.length < 30,
    ).length;
  expect(errors(undefined)).toBeLessThan(errors({ kind: "stationary", meanBlockLength: 8 }) * 0.7);
});

test("copies change neither the blocks nor the p-values", () => {
  const random = createRandom(5);
  const [strategy, benchmark] = [0.3, 0].map((edge) => autoregressive(random, 0.6).map((value) => value + edge));
  const copies = [...new Array(15).fill(benchmark), [...strategy]];
  expect(superiorPredictiveAbility([strategy, ...copies], benchmark)).toEqual(
    superiorPredictiveAbility([strategy], benchmark),
  );
  expect(modelConfidenceSet([strategy, benchmark, ...copies]).models.slice(0, 2)).toEqual(
    modelConfidenceSet([strategy, benchmark]).models,
  );
});
