import { checkChoice, checkOptions, InputError } from "@outcry/numerics";
import { checkConfidence, copySeries } from "../checks.js";
import { allowedExceedances } from "../comparison/options.js";
import { createEstimator, isSpread, type StatisticName } from "../estimators/create-estimator.js";
import type { Estimator } from "../estimators/estimator.js";
import { momentEstimator } from "../estimators/moment-estimator.js";
import { meanStatistic, sharpeStatistic } from "../estimators/moment-statistics.js";
import {
  BOOTSTRAP_OPTIONS,
  type BootstrapOptions,
  createPlan,
  type GroupResampling,
  type Plan,
} from "../estimators/plan.js";
import type { StudentiseOptions } from "../estimators/row-estimator.js";
import { checkSamples, type Samples, type Statistic } from "../estimators/samples.js";
import { annualisingFactor, excessReturns, SHARPE_OPTIONS, type SharpeOptions } from "../performance/sharpe-ratio.js";
import { confidenceBounds, INTERVAL_METHODS, type IntervalMethod } from "./methods.js";

export interface IntervalOptions extends BootstrapOptions {
  /** Default `"studentised"` for a mean, variance, standard deviation or Sharpe ratio, and otherwise `"expandedBca"`. */
  readonly method?: IntervalMethod;
  /** Default 0.95. */
  readonly confidence?: number;
  /** `"both"` (the default), or only a `"lower"` or an `"upper"` bound; the other end is then infinite. */
  readonly bounds?: "both" | "lower" | "upper";
}

const INTERVAL_OPTIONS = [...BOOTSTRAP_OPTIONS, "method", "confidence", "bounds"] as const;
const STUDENTISE_OPTIONS = ["standardError", "innerResamples"] as const;

export interface BootstrapInterval {
  /** The statistic on the data themselves. */
  readonly estimate: number;
  readonly lower: number;
  readonly upper: number;
  readonly standardError: number;
  /** The method and the scheme that were used, for reporting. */
  readonly method: IntervalMethod;
  readonly resampling: GroupResampling;
}

/**
 * A confidence interval for any statistic. Constant data give an interval of no width.
 * @throws InputError if the statistic is not finite on the data or on any resample.
 */
export function bootstrapInterval(
  data: Samples,
  statistic: Statistic | StatisticName,
  options: IntervalOptions & StudentiseOptions = {},
): BootstrapInterval {
  checkOptions("bootstrapInterval", options, [...INTERVAL_OPTIONS, ...STUDENTISE_OPTIONS]);
  const groups = checkSamples(data);
  const { method = statistic === "mean" || isSpread(statistic) ? "studentised" : "expandedBca" } = options;
  const given = STUDENTISE_OPTIONS.filter((name) => options[name] !== undefined);
  const canUseOne = method === "studentised" && (typeof statistic === "function" || statistic === "median");
  if (given.length > Number(canUseOne)) {
    throw new InputError(
      `Give standardError or innerResamples only with method "studentised", for a median or a statistic of your own, ` +
        `and not both; got ${given.join(" and ")} with method "${method}".`,
    );
  }
  const estimator = createEstimator(groups, statistic, options);
  return interval(estimator, createPlan(groups, options, isSpread(statistic)), method, options);
}

/** A confidence interval for the mean of a series in time order, which allows for autocorrelation and skewness. */
export function meanInterval(series: ArrayLike<number>, options: IntervalOptions = {}): BootstrapInterval {
  checkOptions("meanInterval", options, INTERVAL_OPTIONS);
  const values = copySeries("series", series);
  const estimator = momentEstimator(meanStatistic(values));
  return interval(estimator, createPlan([[values]], options), options.method ?? "studentised", options);
}

/** A confidence interval for the annualised Sharpe ratio, which allows for autocorrelation and heavy tails. */
export function sharpeInterval(
  returns: ArrayLike<number>,
  options: SharpeOptions & IntervalOptions,
): BootstrapInterval {
  const factor = annualisingFactor(options);
  checkOptions("sharpeInterval", options, [...SHARPE_OPTIONS, ...INTERVAL_OPTIONS]);
  const excess = excessReturns("returns", returns, options);
  const estimator = momentEstimator(sharpeStatistic(excess, factor), "The Sharpe ratio");
  return interval(estimator, createPlan([[excess]], options), options.method ?? "studentised", options);
}

function interval(estimator: Estimator, plan: Plan, method: IntervalMethod, options: IntervalOptions) {
  checkChoice("method", method, INTERVAL_METHODS);
  const bounds = checkChoice("bounds", options.bounds ?? "both", ["both", "lower", "upper"]);
  const tail = (1 - checkConfidence(options.confidence)) / (bounds === "both" ? 2 : 1);
  // This refuses so few resamples that even the most extreme would give less confidence than was asked for.
  if (method !== "normal") allowedExceedances(tail, plan.resamples);
  const { standardError, at } = confidenceBounds(estimator, plan, method);
  const [least, most] = estimator.range ?? [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  const boundAt = (level: number) => Math.max(least, Math.min(most, at(level)));
  return {
    estimate: estimator.estimate,
    lower: bounds === "upper" ? Number.NEGATIVE_INFINITY : boundAt(tail),
    upper: bounds === "lower" ? Number.POSITIVE_INFINITY : boundAt(1 - tail),
    standardError,
    method,
    resampling: plan.resampling,
  };
}
