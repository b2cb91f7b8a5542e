import { checkChoice, InputError } from "@outcry/numerics";
import type { Estimator } from "./estimator.js";
import { medianOfRows } from "./median.js";
import { momentEstimator } from "./moment-estimator.js";
import {
  correlationStatistic,
  meanStatistic,
  standardDeviationStatistic,
  varianceStatistic,
} from "./moment-statistics.js";
import { onRows, rowEstimator, type StudentiseOptions } from "./row-estimator.js";
import type { Groups, Statistic } from "./samples.js";

const NAMES = ["mean", "median", "variance", "standardDeviation", "correlation"] as const;

/**
 * A built-in statistic, which gives the replicates of the same statistic written out, only faster. `"correlation"`
 * (Pearson's) takes two paired series, and the others one series. Variances divide by one less than the count.
 */
export type StatisticName = (typeof NAMES)[number];

export const isSpread = (statistic: Statistic | StatisticName) =>
  statistic === "variance" || statistic === "standardDeviation";

const MOMENT_STATISTICS = {
  mean: meanStatistic,
  variance: varianceStatistic,
  standardDeviation: standardDeviationStatistic,
  correlation: correlationStatistic,
};

export function createEstimator(
  groups: Groups,
  statistic: Statistic | StatisticName,
  options: StudentiseOptions = {},
): Estimator {
  if (typeof statistic === "function") return rowEstimator(groups, onRows(groups, statistic), options);
  const name = checkChoice("statistic, unless a function,", statistic, NAMES);
  const [series] = groups;
  if (groups.length > 1 || series.length !== (name === "correlation" ? 2 : 1)) {
    const expected = name === "correlation" ? "{ paired: [x, y] }" : "one series";
    const found = groups.length > 1 ? `${groups.length} groups` : `${series.length} series`;
    throw new InputError(`data must be ${expected} for the statistic "${name}"; got ${found}.`);
  }
  if (name === "median") return rowEstimator(groups, medianOfRows(series[0]), options);
  return momentEstimator(MOMENT_STATISTICS[name](series[0], series[1]), `The ${name}`);
}
