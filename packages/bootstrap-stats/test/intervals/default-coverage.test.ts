import { bootstrapInterval, bootstrapReplicates, studentInterval } from "@outcry/bootstrap-stats";
import { createRandom } from "@outcry/numerics";
import { expect, test } from "vitest";
import { mean } from "../plain-statistics.js";

const SAMPLES = 500;
/** A nominal 5%, and three standard errors. */
const HIGHEST_RATE = 0.05 + 3 * Math.sqrt((0.05 * 0.95) / SAMPLES);

const normal = (random, length) => Array.from({ length }, () => random.normal());

/** GARCH with coefficients 0.1 and 0.8, and a standard deviation of 1. */
function clustered(random, length) {
  let variance = 1;
  return normal(random, length).map((shock) => {
    const value = Math.sqrt(variance) * shock;
    variance = 0.1 + 0.1 * value * value + 0.8 * variance;
    return value;
  });
}

/** Events of probability 0.01. A sample without any says nothing of its spread, so it is drawn again. */
function rareEvents(random, length) {
  const values = Array.from({ length }, () => Number(random.float() < 0.01));
  return values.includes(1) ? values : rareEvents(random, length);
}

test.each([
  ["a standard deviation under clustered volatility", "standardDeviation", clustered, 1000, 1],
  ["a variance of six values", "variance", normal, 6, 1],
  ["a mean of three values", "mean", normal, 3, 0],
  ["the rate of a rare event", "mean", rareEvents, 250, 0.01],
  ["the variance of a rare event", "variance", rareEvents, 250, 0.0099],
  ["a median of three values", "median", normal, 3, 0],
  ["a user's statistic of three values", mean, normal, 3, 0],
])("the default interval for %s keeps its coverage", (_, statistic, draw, length, truth) => {
  const random = createRandom(31, length);
  let misses = 0;
  for (let seed = 0; seed < SAMPLES; seed++) {
    const { lower, upper } = bootstrapInterval(draw(random, length), statistic, { resamples: 199, seed });
    if (truth < lower || truth > upper) misses++;
  }
  expect(misses / SAMPLES).toBeLessThan(HIGHEST_RATE);
});

test("on a handful of values, the expanded interval for a mean is Student's", () => {
  const values = [1, 2, 6];
  const { lower, upper } = studentInterval(values);
  expect(bootstrapInterval(values, mean, { resamples: 99_999 })).toMatchObject({
    lower: expect.closeTo(lower, 1),
    upper: expect.closeTo(upper, 1),
  });
});

test("no bound leaves the range of a built-in statistic", () => {
  expect(bootstrapInterval([0, 0.1, 0.2, 9], "variance", { method: "normal" }).lower).toBe(0);
  const x = normal(createRandom(32), 12);
  const paired = [x, x.with(0, x[0] + 2)];
  expect(bootstrapInterval({ paired }, "correlation", { method: "normal" }).upper).toBe(1);
});

test("a spread's replicates come from the same long blocks as its interval", () => {
  const values = normal(createRandom(33), 2500);
  for (const run of [bootstrapInterval, bootstrapReplicates]) {
    expect(run(values, "variance", { resamples: 99 }).resampling).toEqual({ kind: "circular", blockLength: 200 });
  }
});
