import { normalQuantile, studentQuantile } from "@outcry/numerics";
import { standardDeviation } from "../descriptive/moments.js";
import type { Estimator, StudentisedReplicates } from "../estimators/estimator.js";
import { blockCounts, FEWEST_BLOCKS, type Plan } from "../estimators/plan.js";
import { acceleration, biasCorrection, correctedLevel, tieTolerance } from "./bca.js";

export const INTERVAL_METHODS = ["expandedBca", "bca", "bc", "studentised", "percentile", "basic", "normal"] as const;

/**
 * - `percentile`: quantiles of the replicates. `basic`: the same, reflected about the estimate.
 * - `normal`: the estimate plus or minus normal quantiles times the replicates' standard deviation.
 * - `studentised`: quantiles of each replicate's distance from the estimate, over its own standard error.
 * - `bc`, `bca`: percentiles corrected for bias, and also for skewness (Efron, 1987).
 * - `expandedBca`: `bca` widened as Student's t widens a normal interval (Hesterberg, 2014), counting blocks.
 *   With fewer than eight, it is also at least as wide as Student's interval on the replicates' standard deviation.
 */
export type IntervalMethod = (typeof INTERVAL_METHODS)[number];

export interface ConfidenceBounds {
  readonly standardError: number;
  /** The value below which the truth lies with probability `level`. */
  at(level: number): number;
}

/**
 * Puts the kth of n values at level k / (n + 1), which is R's type 6. The usual type 7 would make a 95% interval from
 * 199 resamples a 94% one.
 */
function quantileSorted(sorted: Float64Array, level: number): number {
  const position = Math.max(0, Math.min(sorted.length - 1, (sorted.length + 1) * level - 1));
  const below = sorted[Math.floor(position)];
  return below + (position % 1) * (sorted[Math.ceil(position)] - below);
}

export function confidenceBounds(estimator: Estimator, plan: Plan, method: IntervalMethod): ConfidenceBounds {
  if (method === "studentised") return studentisedBounds(estimator, plan);
  return replicateBounds(estimator, plan, method, estimator.replicates(plan).sort());
}

/**
 * A resample without any spread, such as one that misses every rare event, has no t statistic of its own. If there are
 * enough of them to fill a tail, the bound would rest on borrowed errors alone, so it goes as far out as `expandedBca`'s.
 */
function studentisedBounds(estimator: Estimator, plan: Plan): ConfidenceBounds {
  const { estimate } = estimator;
  const studentised = estimator.studentised(plan);
  const { replicates, standardErrors, standardError } = studentised;
  const sorted = pivots(estimate, studentised).sort();
  let spreadless = 0;
  for (const error of standardErrors) if (!hasSpread(error, standardError)) spreadless++;
  let expanded: ConfidenceBounds | undefined;
  function at(level: number): number {
    const bound = estimate - standardError * quantileSorted(sorted, 1 - level);
    if (spreadless < Math.min(level, 1 - level) * plan.resamples) return bound;
    expanded ??= replicateBounds(estimator, plan, "expandedBca", replicates.toSorted());
    return (level < 0.5 ? Math.min : Math.max)(bound, expanded.at(level));
  }
  return { standardError, at };
}

/** The methods that need only the replicates, in ascending order. */
function replicateBounds(
  estimator: Estimator,
  plan: Plan,
  method: Exclude<IntervalMethod, "studentised">,
  sorted: Float64Array,
): ConfidenceBounds {
  const { estimate } = estimator;
  const standardError = standardDeviation(sorted);
  if (method === "normal") return { standardError, at: (level) => estimate + standardError * normalQuantile(level) };
  if (method === "percentile") return { standardError, at: (level) => quantileSorted(sorted, level) };
  if (method === "basic") return { standardError, at: (level) => 2 * estimate - quantileSorted(sorted, 1 - level) };
  const bias = biasCorrection(estimate, sorted);
  const accelerated = method === "bc" ? 0 : acceleration(estimator, plan);
  const read = (score: number) => quantileSorted(sorted, correctedLevel(score, bias, accelerated));
  if (method !== "expandedBca") return { standardError, at: (level) => read(normalQuantile(level)) };
  const blocks = Math.min(...blockCounts(plan));
  function at(level: number): number {
    const score = expandedQuantile(level, blocks);
    if (blocks >= FEWEST_BLOCKS) return read(score);
    // Replicates cannot reach beyond the data, and with a handful of values the truth often lies there.
    return (score < 0 ? Math.min : Math.max)(read(score), estimate + score * standardError);
  }
  return { standardError, at };
}

/** Makes up for the replicates' spread being too small by a factor (n - 1) / n, and itself uncertain. */
const expandedQuantile = (level: number, blocks: number) =>
  Math.sqrt(blocks / (blocks - 1)) * studentQuantile(level, blocks - 1);

/** A standard error this far below the observed one is the square root of rounding error. */
const NEGLIGIBLE_SHARE = 1e-6;

const hasSpread = (error: number, observedError: number) => error > NEGLIGIBLE_SHARE * observedError;

/**
 * The least share of the observed standard error that a resample's may count as. When a few periods hold nearly all the
 * variation, resamples that miss them have almost none, and would widen the interval without limit. Ordinary resamples
 * seldom fall this low. Half, as in `compareStrategies`, would also clip the correction for skewness.
 */
const LEAST_SHARE = 0.25;

/**
 * Each replicate's t statistic. A resample without any spread borrows the least standard error of the others.
 */
export function pivots(estimate: number, studentised: StudentisedReplicates): Float64Array {
  const { replicates, standardErrors, standardError } = studentised;
  if (standardError === 0) return new Float64Array(replicates.length);
  let least = standardError;
  for (const error of standardErrors) if (hasSpread(error, standardError)) least = Math.min(least, error);
  least = Math.max(least, LEAST_SHARE * standardError);
  const tolerance = tieTolerance(estimate, standardError);
  return replicates.map((value, resample) =>
    Math.abs(value - estimate) <= tolerance ? 0 : (value - estimate) / Math.max(least, standardErrors[resample]),
  );
}
