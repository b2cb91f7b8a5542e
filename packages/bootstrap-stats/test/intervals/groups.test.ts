import { createRandom } from "@outcry/numerics";
import { expect, test } from "vitest";
import { bootstrapInterval, bootstrapReplicates } from "../../src/index.js";
import { mean } from "../plain-statistics.js";

const random = createRandom(1);
let level = 0;
const persistent = Array.from({ length: 1000 }, () => (level = 0.5 * level + random.normal()));
const short = Array.from({ length: 12 }, () => random.normal() / 20);
const data = { groups: [short, persistent] };
const gap = (first, second) => mean(second) - mean(first);

test("a short group does not shorten a long one's blocks", () => {
  const { resampling, standardError } = bootstrapReplicates(data, gap, { resamples: 999 });
  expect(resampling).toEqual([{ kind: "independent" }, bootstrapReplicates(persistent, "mean").resampling]);
  // The mean of this process has a standard error of 2 / √1000, and independent resampling would give 58% of that.
  expect(standardError / (2 / Math.sqrt(1000))).toBeGreaterThan(0.8);
});

test("the reported schemes repeat the interval, and a list of the wrong length is refused", () => {
  const interval = bootstrapInterval(data, gap, { resamples: 199 });
  expect(bootstrapInterval(data, gap, { resamples: 199, resampling: interval.resampling })).toEqual(interval);
  expect(() => bootstrapInterval(data, gap, { resampling: [{ kind: "independent" }] })).toThrow(/2 groups; got 1/);
});
