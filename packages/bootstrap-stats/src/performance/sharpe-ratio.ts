import { checkNumber, checkOptions, checkSeries, InputError } from "@outcry/numerics";
import { checkSameLength, copySeries } from "../checks.js";
import { isNegligible, mean, variance } from "../descriptive/moments.js";
import { isReturnNoise, RETURN_NOISE } from "./return-noise.js";

export interface SharpeOptions {
  /** 252 for trading days, 12 for months, or 1 for a ratio per period. It has no default, as no guess is safe. */
  readonly periodsPerYear: number;
  /** A risk-free rate per year, such as 0.03, which is compounded down to one period. Default 0. */
  readonly annualRiskFreeRate?: number;
  /** Instead of `annualRiskFreeRate`: the risk-free return per period, as one number or one for each return. */
  readonly riskFreeReturns?: number | ArrayLike<number>;
}

export const SHARPE_OPTIONS = ["periodsPerYear", "annualRiskFreeRate", "riskFreeReturns"] as const;

/**
 * The mean excess return over its sample standard deviation, times the square root of `periodsPerYear`.
 * Excess returns that are all zero, as from holding cash, have a ratio of 0.
 * @throws InputError for any other constant series, whose ratio is infinite.
 */
export function sharpeRatio(returns: ArrayLike<number>, options: SharpeOptions): number {
  const factor = annualisingFactor(options);
  checkOptions("sharpeRatio", options, SHARPE_OPTIONS);
  return factor * sharpePerPeriod(excessReturns("returns", returns, options));
}

export function annualisingFactor(options: SharpeOptions): number {
  // Plain JavaScript may leave the options out, and should hear which one is needed.
  return Math.sqrt(checkNumber("periodsPerYear", options?.periodsPerYear, { above: 0 }));
}

export function sharpePerPeriod(excess: Float64Array): number {
  const centre = mean(excess);
  return centre === 0 ? 0 : centre / Math.sqrt(variance(excess, centre));
}

/** Works in place. Cash that is worked out by another route than the rate would be left with noise, which has a ratio. */
export function subtractRiskFree(returns: Float64Array, riskFree: Float64Array): Float64Array {
  for (let t = 0; t < returns.length; t++) {
    const excess = returns[t] - riskFree[t];
    returns[t] = Math.abs(excess) > RETURN_NOISE || riskFree[t] === 0 || Number.isNaN(excess) ? excess : 0;
  }
  return returns;
}

/** Subtracts the risk-free return from a series, and checks that what is left has a Sharpe ratio. */
export function excessReturns(name: string, returns: ArrayLike<number>, options: SharpeOptions): Float64Array {
  const excess = copySeries(name, returns);
  if (riskFreePerPeriod(options) !== 0) subtractRiskFree(excess, riskFreeSeries(name, excess.length, options));
  const centre = mean(excess);
  const spread = Math.sqrt(variance(excess, centre));
  if (centre === 0 || !(isNegligible(spread, centre) || isReturnNoise(spread, centre))) return excess;
  throw new InputError(`${name} must vary to have a Sharpe ratio; got an excess return of ${centre} in every period.`);
}

/** The risk-free return in each of the `periods` periods of the series called `name`. */
export function riskFreeSeries(name: string, periods: number, options: SharpeOptions): Float64Array {
  const riskFree = riskFreePerPeriod(options);
  if (typeof riskFree === "number") return new Float64Array(periods).fill(riskFree);
  checkSameLength("riskFreeReturns", checkSeries("riskFreeReturns", riskFree), name, periods);
  return Float64Array.from(riskFree);
}

function riskFreePerPeriod({ periodsPerYear, annualRiskFreeRate, riskFreeReturns }: SharpeOptions) {
  if (annualRiskFreeRate === undefined) {
    return typeof riskFreeReturns === "number"
      ? checkNumber("riskFreeReturns", riskFreeReturns)
      : (riskFreeReturns ?? 0);
  }
  if (riskFreeReturns !== undefined) {
    throw new InputError(
      `annualRiskFreeRate must be left out when riskFreeReturns is given; got ${annualRiskFreeRate}.`,
    );
  }
  // The upper limit catches a rate typed in per cent.
  const rate = checkNumber("annualRiskFreeRate", annualRiskFreeRate, { above: -1, below: 1 });
  return Math.expm1(Math.log1p(rate) / periodsPerYear);
}
