import { isNegligible, mean, standardDeviation } from "../descriptive/moments.js";
import type { Estimator } from "./estimator.js";

/** A smooth function of the means of a few columns, so that a resample needs only their sums. */
export interface MomentStatistic {
  readonly columns: readonly Float64Array[];
  readonly range?: Estimator["range"];
  /** The statistic of `count` observations whose columns have these means. */
  value(means: Float64Array, count: number): number;
  /** Its derivative with respect to each mean. */
  gradient(means: Float64Array, count: number): readonly number[];
}

/** On the scale of a standardised series, a variance or squared mean below this is rounding error in the sums. */
const NOISE = 1e-13;

export const product = (first: Float64Array, second: Float64Array) => first.map((value, t) => value * second[t]);

/** Centring and scaling first keeps a variance from being the small difference of two large sums. */
function standardise(series: Float64Array) {
  const centre = mean(series);
  const spread = standardDeviation(series);
  if (isNegligible(spread, centre)) return { centre, scale: 1, scores: new Float64Array(series.length) };
  return { centre, scale: spread, scores: series.map((value) => (value - centre) / spread) };
}

/** The plug-in variance, from the mean of a column at `at` and that of its square just after. */
function spreadAt(means: Float64Array, at: number): number {
  const spread = means[at + 1] - means[at] * means[at];
  return spread > NOISE ? spread : 0;
}

export function meanStatistic(series: Float64Array): MomentStatistic {
  const centre = mean(series);
  const slope = [1];
  return {
    columns: [series.map((value) => value - centre)],
    value: (means) => centre + means[0],
    gradient: () => slope,
  };
}

export function varianceStatistic(series: Float64Array): MomentStatistic {
  const { scale, scores } = standardise(series);
  const factor = (count: number) => (scale * scale * count) / (count - 1);
  return {
    columns: [scores, product(scores, scores)],
    range: [0, Number.POSITIVE_INFINITY],
    value: (means, count) => factor(count) * spreadAt(means, 0),
    gradient: (means, count) => [-2 * means[0] * factor(count), factor(count)],
  };
}

export function standardDeviationStatistic(series: Float64Array): MomentStatistic {
  const variance = varianceStatistic(series);
  const value = (means: Float64Array, count: number) => Math.sqrt(variance.value(means, count));
  return {
    columns: variance.columns,
    range: variance.range,
    value,
    gradient(means, count) {
      const root = value(means, count);
      return variance.gradient(means, count).map((slope) => (root === 0 ? 0 : slope / (2 * root)));
    },
  };
}

export function correlationStatistic(first: Float64Array, second: Float64Array): MomentStatistic {
  const [x, y] = [standardise(first).scores, standardise(second).scores];
  function value(means: Float64Array): number {
    const scale = Math.sqrt(spreadAt(means, 0) * spreadAt(means, 2));
    return scale === 0 ? Number.NaN : Math.max(-1, Math.min(1, (means[4] - means[0] * means[2]) / scale));
  }
  return {
    columns: [x, product(x, x), y, product(y, y), product(x, y)],
    range: [-1, 1],
    value,
    gradient(means) {
      const [spreadX, spreadY] = [spreadAt(means, 0), spreadAt(means, 2)];
      const byProduct = 1 / Math.sqrt(spreadX * spreadY);
      const [bySquareX, bySquareY] = [-value(means) / (2 * spreadX), -value(means) / (2 * spreadY)];
      const byX = -means[2] * byProduct - 2 * means[0] * bySquareX;
      const byY = -means[0] * byProduct - 2 * means[2] * bySquareY;
      return [byX, bySquareX, byY, bySquareY, byProduct];
    },
  };
}

/** The Sharpe ratio per period times `factor`. Its two means are read from position `at`. */
export function sharpeStatistic(excess: Float64Array, factor: number, at = 0): MomentStatistic {
  const { centre, scale, scores } = standardise(excess);
  const byMean = (spread: number, count: number) => factor * Math.sqrt((count - 1) / (count * spread));
  function value(means: Float64Array, count: number): number {
    const [level, spread] = [centre / scale + means[at], spreadAt(means, at)];
    // A resample of a strategy that seldom trades may hold only cash.
    return spread === 0 && level * level <= NOISE ? 0 : level * byMean(spread, count);
  }
  return {
    columns: [scores, product(scores, scores)],
    value,
    gradient(means, count) {
      const spread = spreadAt(means, at);
      if (spread === 0) return [0, 0];
      const bySquare = -value(means, count) / (2 * spread);
      return [byMean(spread, count) - 2 * means[at] * bySquare, bySquare];
    },
  };
}

export function sharpeDifferenceStatistic(excess: Float64Array, other: Float64Array, factor: number): MomentStatistic {
  const [first, second] = [sharpeStatistic(excess, factor), sharpeStatistic(other, -factor, 2)];
  return {
    columns: [...first.columns, ...second.columns],
    value: (means, count) => first.value(means, count) + second.value(means, count),
    gradient: (means, count) => [...first.gradient(means, count), ...second.gradient(means, count)],
  };
}
