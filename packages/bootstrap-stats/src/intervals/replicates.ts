import { checkOptions, describeValue, gramMatrix, InputError } from "@outcry/numerics";
import { deviations, standardDeviation } from "../descriptive/moments.js";
import { createEstimator, isSpread, type StatisticName } from "../estimators/create-estimator.js";
import {
  BOOTSTRAP_OPTIONS,
  type BootstrapOptions,
  createPlan,
  type GroupResampling,
  rowDrawer,
} from "../estimators/plan.js";
import { allRows, onRows } from "../estimators/row-estimator.js";
import { checkSamples, checkStatistic, checkValue, type Samples, type Statistic } from "../estimators/samples.js";

export interface BootstrapReplicates {
  readonly estimate: number;
  /** The statistic on each resample, in the order drawn. */
  readonly replicates: Float64Array;
  /** Their sample standard deviation. */
  readonly standardError: number;
  readonly resampling: GroupResampling;
}

export interface BootstrapCovariance {
  /** The statistic on the data themselves. */
  readonly estimates: readonly number[];
  /** The sample covariance matrix of its components over the resamples. */
  readonly covariance: readonly (readonly number[])[];
  /** The square roots of that matrix's diagonal. */
  readonly standardErrors: readonly number[];
  /** One series for each component, in the order drawn. */
  readonly replicates: readonly Float64Array[];
  readonly resampling: GroupResampling;
}

const MOST_COMPONENTS = 2000;
const MOST_REPLICATES = 50_000_000;

/** The bootstrap distribution of a statistic: the replicates from which the same options build an interval. */
export function bootstrapReplicates(
  data: Samples,
  statistic: Statistic | StatisticName,
  options: BootstrapOptions = {},
): BootstrapReplicates {
  checkOptions("bootstrapReplicates", options, BOOTSTRAP_OPTIONS);
  const groups = checkSamples(data);
  const estimator = createEstimator(groups, statistic);
  const plan = createPlan(groups, options, isSpread(statistic));
  const replicates = estimator.replicates(plan);
  const standardError = standardDeviation(replicates);
  return { estimate: estimator.estimate, replicates, standardError, resampling: plan.resampling };
}

/** The bootstrap covariance of a statistic that returns several numbers, such as the moments that a model must match. */
export function bootstrapCovariance(
  data: Samples,
  statistic: Statistic<ArrayLike<number>>,
  options: BootstrapOptions = {},
): BootstrapCovariance {
  checkOptions("bootstrapCovariance", options, BOOTSTRAP_OPTIONS);
  const groups = checkSamples(data);
  const evaluate = onRows(groups, checkStatistic("statistic", statistic));
  const plan = createPlan(groups, options);
  const longest = Math.min(MOST_COMPONENTS, Math.floor(MOST_REPLICATES / plan.resamples));
  const estimates = checkComponents(evaluate(allRows(groups)), "the data", 1, longest);
  const replicates = estimates.map(() => new Float64Array(plan.resamples));
  const draw = rowDrawer(plan);
  for (let resample = 0; resample < plan.resamples; resample++) {
    const values = checkComponents(evaluate(draw()), "a resample", estimates.length, estimates.length);
    for (let at = 0; at < values.length; at++) replicates[at][resample] = values[at];
  }
  const products = gramMatrix(replicates.map(deviations));
  const covariance = products.map((row) => Array.from(row, (sum) => sum / (plan.resamples - 1)));
  const standardErrors = covariance.map((row, at) => Math.sqrt(row[at]));
  return { estimates, covariance, standardErrors, replicates, resampling: plan.resampling };
}

function checkComponents(values: ArrayLike<number>, source: string, fewest: number, most: number): number[] {
  if (values?.length >= fewest && values.length <= most) {
    return Array.from(values, (value, at) => checkValue(value, source, `statistic[${at}]`));
  }
  const expected = fewest === most ? most : `${fewest} to ${most}`;
  const found = values?.length ?? describeValue(values);
  throw new InputError(`statistic must give an array of ${expected} numbers; got ${found} on ${source}.`);
}
