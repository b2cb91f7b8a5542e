// Passes over vectors of `count` doubles: a series through time, or one statistic across resamples.
// Every vector has room for four more values, which a pass may overwrite so that it needs no scalar tail.

function pad(x: usize, count: usize, value: f64): void {
  v128.store(x + (count << 3), f64x2.splat(value));
  v128.store(x + (count << 3), f64x2.splat(value), 16);
}

function total(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

export function mean(x: usize, count: usize): f64 {
  pad(x, count, 0);
  let a = f64x2.splat(0);
  let b = a;
  for (const end = x + (count << 3); x < end; x += 32) {
    a = f64x2.add(a, v128.load(x));
    b = f64x2.add(b, v128.load(x, 16));
  }
  return total(f64x2.add(a, b)) / <f64>count;
}

/** The mean of (x - centreX) * (y - centreY). */
export function meanProduct(x: usize, centreX: f64, y: usize, centreY: f64, count: usize): f64 {
  pad(y, count, centreY);
  pad(x, count, centreX);
  const cx = f64x2.splat(centreX);
  const cy = f64x2.splat(centreY);
  let a = f64x2.splat(0);
  let b = a;
  for (const end = x + (count << 3); x < end; x += 32, y += 32) {
    a = f64x2.add(a, f64x2.mul(f64x2.sub(v128.load(x), cx), f64x2.sub(v128.load(y), cy)));
    b = f64x2.add(b, f64x2.mul(f64x2.sub(v128.load(x, 16), cx), f64x2.sub(v128.load(y, 16), cy)));
  }
  return total(f64x2.add(a, b)) / <f64>count;
}

/** The mean of (x - y)^2. */
export function meanSquareGap(x: usize, y: usize, count: usize): f64 {
  pad(x, count, 0);
  pad(y, count, 0);
  let a = f64x2.splat(0);
  let b = a;
  for (const end = x + (count << 3); x < end; x += 32, y += 32) {
    const first = f64x2.sub(v128.load(x), v128.load(y));
    const second = f64x2.sub(v128.load(x, 16), v128.load(y, 16));
    a = f64x2.add(a, f64x2.mul(first, first));
    b = f64x2.add(b, f64x2.mul(second, second));
  }
  return total(f64x2.add(a, b)) / <f64>count;
}

export function largestMagnitude(x: usize, count: usize): f64 {
  pad(x, count, 0);
  let a = f64x2.splat(0);
  let b = a;
  for (const end = x + (count << 3); x < end; x += 32) {
    a = f64x2.pmax(a, f64x2.abs(v128.load(x)));
    b = f64x2.pmax(b, f64x2.abs(v128.load(x, 16)));
  }
  a = f64x2.pmax(a, b);
  return max(f64x2.extract_lane(a, 0), f64x2.extract_lane(a, 1));
}

/** out = weightX * x + weightY * y + shift. */
export function combine(out: usize, weightX: f64, x: usize, weightY: f64, y: usize, shift: f64, count: usize): void {
  const wx = f64x2.splat(weightX);
  const wy = f64x2.splat(weightY);
  const shifts = f64x2.splat(shift);
  for (const end = out + (count << 3); out < end; out += 32, x += 32, y += 32) {
    const first = f64x2.add(f64x2.mul(wx, v128.load(x)), f64x2.mul(wy, v128.load(y)));
    const second = f64x2.add(f64x2.mul(wx, v128.load(x, 16)), f64x2.mul(wy, v128.load(y, 16)));
    v128.store(out, f64x2.add(first, shifts));
    v128.store(out, f64x2.add(second, shifts), 16);
  }
}

/** Raises each of `maxima` to `scale` times x, or times the magnitude of x. */
export function raiseMaxima(maxima: usize, x: usize, scale: f64, twoSided: bool, count: usize): void {
  const scales = f64x2.splat(scale);
  const kept = i64x2.splat(twoSided ? i64.MAX_VALUE : -1);
  for (const end = x + (count << 3); x < end; x += 32, maxima += 32) {
    const first = f64x2.mul(v128.and(v128.load(x), kept), scales);
    const second = f64x2.mul(v128.and(v128.load(x, 16), kept), scales);
    v128.store(maxima, f64x2.pmax(v128.load(maxima), first));
    v128.store(maxima, f64x2.pmax(v128.load(maxima, 16), second), 16);
  }
}

/** Raises each of `maxima` to `scale` times the magnitude of x - y. */
export function raiseMaximaToGaps(maxima: usize, x: usize, y: usize, scale: f64, count: usize): void {
  const scales = f64x2.splat(scale);
  for (const end = x + (count << 3); x < end; x += 32, y += 32, maxima += 32) {
    const first = f64x2.mul(f64x2.abs(f64x2.sub(v128.load(x), v128.load(y))), scales);
    const second = f64x2.mul(f64x2.abs(f64x2.sub(v128.load(x, 16), v128.load(y, 16))), scales);
    v128.store(maxima, f64x2.pmax(v128.load(maxima), first));
    v128.store(maxima, f64x2.pmax(v128.load(maxima, 16), second), 16);
  }
}

/** Counts the values, or magnitudes, that reach `threshold`. */
export function countReaching(x: usize, threshold: f64, twoSided: bool, count: usize): i32 {
  pad(x, count, NaN);
  const thresholds = f64x2.splat(threshold);
  const kept = i64x2.splat(twoSided ? i64.MAX_VALUE : -1);
  let a = i64x2.splat(0);
  let b = a;
  for (const end = x + (count << 3); x < end; x += 32) {
    a = i64x2.sub(a, f64x2.ge(v128.and(v128.load(x), kept), thresholds));
    b = i64x2.sub(b, f64x2.ge(v128.and(v128.load(x, 16), kept), thresholds));
  }
  a = i64x2.add(a, b);
  return <i32>(i64x2.extract_lane(a, 0) + i64x2.extract_lane(a, 1));
}

function inDoubt(values: v128, maxima: v128, thresholds: v128, errors: v128): v128 {
  const nearThreshold = f64x2.le(f64x2.abs(f64x2.sub(values, thresholds)), errors);
  return v128.or(nearThreshold, f64x2.ge(f64x2.add(values, errors), maxima));
}

/** The first index, from `from` on, at which x is within `error` of `threshold` or of passing its maximum; else `count`. */
export function nextDoubtful(x: usize, maxima: usize, threshold: f64, error: f64, from: usize, count: usize): usize {
  const thresholds = f64x2.splat(threshold);
  const errors = f64x2.splat(error);
  for (let at = from << 3; at < count << 3; at += 32) {
    const early = inline.always(inDoubt(v128.load(x + at), v128.load(maxima + at), thresholds, errors));
    const late = inline.always(inDoubt(v128.load(x + at, 16), v128.load(maxima + at, 16), thresholds, errors));
    const lanes = i32x4.bitmask(v128.shuffle<i32>(early, late, 0, 2, 4, 6));
    if (lanes) return min((at >> 3) + ctz(lanes), count);
  }
  return count;
}

/** Divides each of `means` by its standard error, sqrt((square - mean^2) / `degrees`), or by `floor` if that is more. */
export function studentiseMeans(means: usize, squares: usize, degrees: f64, floor: f64, count: usize): void {
  const share = f64x2.splat(1 / degrees);
  const least = f64x2.splat(floor * floor);
  for (let at: usize = 0; at < count << 3; at += 16) {
    const centre = v128.load(means + at);
    const variance = f64x2.mul(f64x2.sub(v128.load(squares + at), f64x2.mul(centre, centre)), share);
    v128.store(means + at, f64x2.div(centre, f64x2.sqrt(f64x2.pmax(least, variance))));
  }
}

/** Writes 1 / sqrt(square - mean^2), or 0 where that variance is at most `noise`. */
export function inverseSpreads(out: usize, means: usize, squares: usize, noise: f64, count: usize): void {
  const noises = f64x2.splat(noise);
  const one = f64x2.splat(1);
  for (let at: usize = 0; at < count << 3; at += 16) {
    const centre = v128.load(means + at);
    const variance = f64x2.sub(v128.load(squares + at), f64x2.mul(centre, centre));
    const inverse = f64x2.div(one, f64x2.sqrt(f64x2.pmax(noises, variance)));
    v128.store(out + at, v128.and(inverse, f64x2.gt(variance, noises)));
  }
}

/** out = x * y * scale. */
export function multiply(out: usize, x: usize, y: usize, scale: f64, count: usize): void {
  const scales = f64x2.splat(scale);
  for (let at: usize = 0; at < count << 3; at += 16) {
    v128.store(out + at, f64x2.mul(f64x2.mul(v128.load(x + at), v128.load(y + at)), scales));
  }
}

/** Turns mean products into correlations, given both series' means and inverse spreads. */
export function correlate(
  products: usize,
  meansX: usize,
  inversesX: usize,
  meansY: usize,
  inversesY: usize,
  count: usize,
): void {
  for (let at: usize = 0; at < count << 3; at += 16) {
    const covariance = f64x2.sub(v128.load(products + at), f64x2.mul(v128.load(meansX + at), v128.load(meansY + at)));
    v128.store(products + at, f64x2.mul(covariance, f64x2.mul(v128.load(inversesX + at), v128.load(inversesY + at))));
  }
}

/** varying - 2c + (a^2 + e^2) / 2 - a e c^2, where `varying` counts the two series that are not constant. */
function sharpeVariances(a: v128, e: v128, c: v128, varying: v128): v128 {
  const squares = f64x2.mul(f64x2.add(f64x2.mul(a, a), f64x2.mul(e, e)), f64x2.splat(0.5));
  const shared = f64x2.mul(c, f64x2.add(f64x2.splat(2), f64x2.mul(f64x2.mul(a, e), c)));
  return f64x2.sub(f64x2.add(varying, squares), shared);
}

/** The sample size times the variance of the difference of two Sharpe ratios whose series have correlation `c`. */
export function sharpeVariance(a: f64, e: f64, c: f64, varying: f64): f64 {
  return f64x2.extract_lane(sharpeVariances(f64x2.splat(a), f64x2.splat(e), f64x2.splat(c), f64x2.splat(varying)), 0);
}

/**
 * Divides each of `deviations` by its standard error, or by `floor` if that is more.
 * A `sign` of -1 takes the opposite of the strategy that `ratios` and `correlations` describe.
 */
export function studentiseSharpes(
  deviations: usize,
  sign: f64,
  ratios: usize,
  benchmarkRatios: usize,
  correlations: usize,
  varying: f64,
  size: f64,
  floor: f64,
  count: usize,
): void {
  const signs = f64x2.splat(sign);
  const varyings = f64x2.splat(varying);
  const share = f64x2.splat(1 / size);
  const least = f64x2.splat(floor * floor);
  for (let at: usize = 0; at < count << 3; at += 16) {
    const a = f64x2.mul(signs, v128.load(ratios + at));
    const c = f64x2.mul(signs, v128.load(correlations + at));
    const variance = f64x2.mul(inline.always(sharpeVariances(a, v128.load(benchmarkRatios + at), c, varyings)), share);
    v128.store(deviations + at, f64x2.div(v128.load(deviations + at), f64x2.sqrt(f64x2.pmax(least, variance))));
  }
}
