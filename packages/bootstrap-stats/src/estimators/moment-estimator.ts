import { longRunVariance } from "../descriptive/long-run-variance.js";
import { mean, standardDeviation, variance } from "../descriptive/moments.js";
import type { Estimator } from "./estimator.js";
import type { MomentStatistic } from "./moment-statistics.js";
import { isIndependent, type Plan } from "./plan.js";
import { resampleMoments } from "./resampled-moments.js";
import { checkValue } from "./samples.js";

const columnMeans = ({ columns }: MomentStatistic) => Float64Array.from(columns, (column) => mean(column));

/** The standard error by the delta method, allowing for dependence unless the plan rules it out. */
export function deltaStandardError(statistic: MomentStatistic, plan: Plan): number {
  const [size] = plan.sizes;
  const influence = new Float64Array(size);
  statistic.gradient(columnMeans(statistic), size).forEach((slope, at) => {
    const column = statistic.columns[at];
    for (let t = 0; t < size; t++) influence[t] += slope * column[t];
  });
  const spread = isIndependent(plan) ? (variance(influence) * (size - 1)) / size : longRunVariance(influence);
  return Math.sqrt(spread / size);
}

/** The fast path, for statistics of one group that follow from a few sums. */
export function momentEstimator(statistic: MomentStatistic, name?: string): Estimator {
  const { columns } = statistic;
  const size = columns[0].length;
  const observed = columnMeans(statistic);

  function replicate(plan: Plan, standardErrors?: Float64Array): Float64Array {
    const moments = resampleMoments(columns, plan, standardErrors !== undefined);
    const replicates = new Float64Array(plan.resamples);
    for (let resample = 0; resample < replicates.length; resample++) {
      const means = moments.next();
      replicates[resample] = checkValue(statistic.value(means, size), "a resample", name);
      if (standardErrors) standardErrors[resample] = Math.sqrt(moments.variance(statistic.gradient(means, size)));
    }
    return replicates;
  }

  return {
    estimate: checkValue(statistic.value(observed, size), "the data", name),
    range: statistic.range,
    replicates: replicate,
    studentised(plan) {
      const standardErrors = new Float64Array(plan.resamples);
      const replicates = replicate(plan, standardErrors);
      // Blocks miss some of strong short memory, and the kernel estimate some of faint long memory: both err low.
      const fromBlocks = isIndependent(plan) ? 0 : standardDeviation(replicates);
      return { replicates, standardErrors, standardError: Math.max(deltaStandardError(statistic, plan), fromBlocks) };
    },
    jackknife(_group, partOf, parts) {
      const [counts, ...sums] = [new Float64Array(size).fill(1), ...columns].map((column) => {
        const byPart = new Float64Array(parts);
        for (let t = 0; t < size; t++) byPart[partOf[t]] += column[t];
        return byPart;
      });
      const means = new Float64Array(columns.length);
      return counts.map((count, part) => {
        for (let at = 0; at < means.length; at++) means[at] = (observed[at] * size - sums[at][part]) / (size - count);
        return checkValue(statistic.value(means, size - count), "the data with a part left out", name);
      });
    },
  };
}
