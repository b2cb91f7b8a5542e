/** A return is a ratio near 1 less 1, so it carries that ratio's rounding error however small it is. */
export const RETURN_NOISE = 1e-14;

/** Whether `amount` is only rounding error in returns of about `size`. Series too small to be returns have none. */
export const isReturnNoise = (amount: number, size: number): boolean =>
  amount <= RETURN_NOISE && Math.abs(size) > RETURN_NOISE;
