/** Summing distances from the first value keeps the digits that differ, and gives a constant series its exact mean. */
export function mean(values: ArrayLike<number>): number {
  const origin = values[0];
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index] - origin;
  return origin + sum / values.length;
}

/** The sample variance, which divides by one less than the count. */
export function variance(values: ArrayLike<number>, centre = mean(values)): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += (values[index] - centre) * (values[index] - centre);
  return sum / (values.length - 1);
}

export const standardDeviation = (values: ArrayLike<number>): number => Math.sqrt(variance(values));

/** Skewness and excess kurtosis from plain central moments, with no small-sample correction. The series must vary. */
export function shape(centred: Float64Array): { skewness: number; excessKurtosis: number } {
  const scale = 1 / Math.sqrt(laggedProduct(centred, 0) / centred.length);
  let third = 0;
  let fourth = 0;
  for (let t = 0; t < centred.length; t++) {
    const score = scale * centred[t];
    third += score * score * score;
    fourth += score * score * score * score;
  }
  return { skewness: third / centred.length, excessKurtosis: fourth / centred.length - 3 };
}

/** Each value less the mean. */
export function deviations(values: ArrayLike<number>): Float64Array {
  const centre = mean(values);
  const centred = new Float64Array(values.length);
  for (let index = 0; index < values.length; index++) centred[index] = values[index] - centre;
  return centred;
}

export function absolute(values: ArrayLike<number>): Float64Array {
  const sizes = new Float64Array(values.length);
  for (let index = 0; index < values.length; index++) sizes[index] = Math.abs(values[index]);
  return sizes;
}

/** The sum of `values[t] * values[t - lag]`. Divided by the count, it is the autocovariance of a centred series. */
export function laggedProduct(values: Float64Array, lag: number): number {
  // Four running sums keep the additions from waiting on each other.
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let t = lag;
  for (; t + 3 < values.length; t += 4) {
    a += values[t] * values[t - lag];
    b += values[t + 1] * values[t + 1 - lag];
    c += values[t + 2] * values[t + 2 - lag];
    d += values[t + 3] * values[t + 3 - lag];
  }
  for (; t < values.length; t++) a += values[t] * values[t - lag];
  return a + b + (c + d);
}

/** Returns worked out from steadily growing prices differ only by rounding, at about 1e-12 of their size. */
const ROUNDING_NOISE = 1e-10;

/** Whether a standard deviation is zero, or so small beside the mean that it can only be rounding error. */
export function isNegligible(standardDeviation: number, centre: number): boolean {
  return standardDeviation <= ROUNDING_NOISE * Math.abs(centre);
}
