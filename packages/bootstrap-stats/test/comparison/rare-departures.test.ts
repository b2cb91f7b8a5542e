import { createRandom } from "@outcry/numerics";
import { expect, test } from "vitest";
import { compareStrategies, simultaneousMeans } from "../../src/index.js";

const SAMPLES = 600;
/** A nominal 5%, and three standard errors. */
const HIGHEST_RATE = 0.05 + 3 * Math.sqrt((0.05 * 0.95) / SAMPLES);

/** Holds the benchmark, but on `days` of 250 takes the side that `position` picks. */
function compare(random, days, position, statistic) {
  const benchmark = Array.from({ length: 250 }, () => random.normal() / 100);
  const stride = Math.floor(250 / days);
  const strategy = benchmark.map((value, day) =>
    day % stride === 0 && day / stride < days ? position(value) * value : value,
  );
  return compareStrategies([strategy], benchmark, { statistic, resamples: 199, seed: random.int(1e9) }).strategies[0];
}

test.each([
  [2, "sharpe"],
  [2, "mean"],
  [8, "sharpe"],
  [8, "mean"],
])("a worthless strategy that is short on %d days is seldom found to have a better %s", (days, statistic) => {
  const random = createRandom(21, days, statistic);
  const results = Array.from({ length: SAMPLES }, () => compare(random, days, () => -1, statistic));
  expect(results.filter(({ rejected }) => rejected).length / SAMPLES).toBeLessThan(HIGHEST_RATE);
  expect(results.filter(({ lower }) => lower > 0).length / SAMPLES).toBeLessThan(HIGHEST_RATE);
});

test.each([2, 8])("the two-sided test of a series with %d values other than 0 keeps its size", (count) => {
  const random = createRandom(23, count);
  const results = Array.from({ length: SAMPLES }, (_, seed) => {
    const differences = Array.from({ length: 100 }, (_, trial) => (trial < count ? random.normal() : 0));
    return simultaneousMeans([differences], { resamples: 199, seed }).means[0];
  });
  expect(results.filter(({ pValue }) => pValue <= 0.05).length / SAMPLES).toBeLessThan(HIGHEST_RATE);
});

test("one that calls 40 days right is still found", () => {
  expect(compare(createRandom(22), 40, Math.sign, "sharpe").rejected).toBe(true);
});

test.each([
  ["rounded", (value) => Number(value.toFixed(5))],
  ["at twice the leverage", (value) => 2 * value],
  ["levered and rounded", (value) => Number((0.7 * value).toFixed(5))],
  ["less a small fee", (value) => value - 1e-6],
])("two lucky days are no more significant when the returns are %s", (_, alter) => {
  const random = createRandom(24);
  const benchmark = Array.from({ length: 250 }, (_, day) => (day % 130 === 40 ? -0.01 : random.normal() / 100));
  const exact = benchmark.map((value, day) => (day % 130 === 40 ? -value : value));
  const [plain, altered] = [exact, exact.map(alter)].map((each) => compareStrategies([each], benchmark).strategies[0]);
  // The normal test's p-value at √2 is 0.079. The bootstrap's own is about 0.02.
  expect(plain.pValue).toBeGreaterThan(0.07);
  expect(altered.pValue).toBeCloseTo(plain.pValue, 2);
});
