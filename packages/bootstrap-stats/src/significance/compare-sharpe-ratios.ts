import { checkOptions } from "@outcry/numerics";
import { checkConfidence, checkSameLength } from "../checks.js";
import { allowedExceedances } from "../comparison/options.js";
import { pValueOf } from "../comparison/stepdown.js";
import { deltaStandardError, momentEstimator } from "../estimators/moment-estimator.js";
import { sharpeDifferenceStatistic } from "../estimators/moment-statistics.js";
import { BOOTSTRAP_OPTIONS, type BootstrapOptions, createPlan, type GroupResampling } from "../estimators/plan.js";
import { pivots } from "../intervals/methods.js";
import { annualisingFactor, excessReturns, SHARPE_OPTIONS, type SharpeOptions } from "../performance/sharpe-ratio.js";

export interface SharpeComparisonOptions extends SharpeOptions, BootstrapOptions {
  /** Default 0.95. */
  readonly confidence?: number;
}

export interface SharpeComparison {
  /** The annualised Sharpe ratio of the returns less that of the benchmark. */
  readonly estimate: number;
  /** A symmetric interval, which leaves out 0 exactly when `pValue` is at most 1 - `confidence`. */
  readonly lower: number;
  readonly upper: number;
  readonly standardError: number;
  /** Two-sided, against equal Sharpe ratios. */
  readonly pValue: number;
  readonly resampling: GroupResampling;
}

/** A Sharpe ratio per period below this is rounding error. */
const NOISE = 1e-10;

/**
 * Ledoit and Wolf's (2008) test that two series over the same periods have equal Sharpe ratios: a studentised circular
 * block bootstrap, robust to heavy tails and autocorrelation. Unlike theirs, the block length is not calibrated by
 * simulation, and the difference's influence series is prewhitened rather than its four moments, whose covariance is
 * singular for a strategy that is always fully long or short. A copy of the benchmark, levered or not, gets 1.
 */
export function compareSharpeRatios(
  returns: ArrayLike<number>,
  benchmark: ArrayLike<number>,
  options: SharpeComparisonOptions,
): SharpeComparison {
  const factor = annualisingFactor(options);
  checkOptions("compareSharpeRatios", options, [...SHARPE_OPTIONS, ...BOOTSTRAP_OPTIONS, "confidence"]);
  const pair = [excessReturns("returns", returns, options), excessReturns("benchmark", benchmark, options)];
  checkSameLength("benchmark", benchmark, "returns", returns.length);
  const tail = 1 - checkConfidence(options.confidence);
  const plan = createPlan([pair], options);
  const { resampling, resamples } = plan;
  const allowed = allowedExceedances(tail, resamples);
  const difference = sharpeDifferenceStatistic(pair[0], pair[1], factor);
  const estimator = momentEstimator(difference, "The Sharpe ratio");
  const { estimate } = estimator;
  const standardError = deltaStandardError(difference, plan);
  if (Math.max(standardError, Math.abs(estimate)) <= NOISE * factor) {
    return { estimate: 0, lower: 0, upper: 0, standardError: 0, pValue: 1, resampling };
  }
  const distances = pivots(estimate, estimator.studentised(plan)).map(Math.abs).sort();
  const asExtreme = distances.filter((distance) => distance * standardError >= Math.abs(estimate)).length;
  const margin = standardError * distances[resamples - 1 - allowed];
  const pValue = pValueOf(asExtreme, resamples);
  return { estimate, lower: estimate - margin, upper: estimate + margin, standardError, pValue, resampling };
}
