import { directionalAccuracy, sharpeRatio } from "@outcry/bootstrap-stats";
import { checkNumber, checkOptions, checkSeries, InputError } from "@outcry/numerics";
import { checkModel, longestWarmUp, type ModelLike } from "../models/model.js";
import { modelPositions, POSITION_OPTIONS, type PositionOptions } from "../positions/model-positions.js";
import { checkSpan, type Span } from "../positions/span.js";
import { BASIS_POINTS, type CostOptions, checkCost, netReturns, tradesOn } from "./costs.js";

export interface TradingOptions extends CostOptions {
  /** For annualising Sharpe ratios. Default 252. */
  readonly periodsPerYear?: number;
}

/** How a series of positions fared against the benchmark, which is buy-and-hold. */
export interface TradingResult {
  readonly days: { readonly long: number; readonly short: number; readonly flat: number };
  /** Annualised, after costs, with no risk-free rate. 0 if nothing was earned, and `null` for another constant return. */
  readonly sharpe: number | null;
  readonly benchmarkSharpe: number | null;
  /** Days on which the position had the sign of the move. An unchanged price counts as a fall. */
  readonly correct: number;
  /** `correct` over the days that were not flat; `null` if all were. */
  readonly accuracy: number | null;
  /** The sum of the changes of position, so that a reversal is two trades. */
  readonly trades: number;
  /**
   * The fee per trade, in basis points, that would bring log growth down to the benchmark's, whatever `costBps` is.
   * Negative if the strategy trails even without fees; `null` if it never trades or either side loses everything.
   */
  readonly breakEvenCostBps: number | null;
  /** Each day's return, after costs. */
  readonly strategyReturns: Float64Array;
  /** The value of one unit at the end of each day, after costs. It stays at 0 once lost. */
  readonly wealth: Float64Array;
  readonly benchmarkWealth: Float64Array;
}

export interface BacktestOptions extends PositionOptions, TradingOptions {}

const TRADING_OPTIONS = ["costBps", "periodsPerYear"] as const;
export const BACKTEST_OPTIONS = [...POSITION_OPTIONS, ...TRADING_OPTIONS] as const;

export interface Backtest extends TradingResult, Span {
  /** 1 (long), -1 (short) or 0 (flat) on each day from `start` to `end` - 1. */
  readonly positions: Int8Array;
}

export function checkPeriodsPerYear({ periodsPerYear = 252 }: TradingOptions): number {
  return checkNumber("periodsPerYear", periodsPerYear, { above: 0 });
}

/** No asset loses more than everything, so a lower value means that returns are in per cent or are not returns. */
export function checkSimpleReturns(returns: ArrayLike<number>): void {
  checkSeries("returns", returns, { minLength: 2, min: -1 });
}

/** Takes a Sharpe ratio where there is one. Returns from prices that grow steadily differ by rounding alone. */
export function sharpeOrNull(returns: Float64Array, periodsPerYear: number): number | null {
  const [first] = returns;
  const isConstant = returns.every((value) => Math.abs(value - first) <= 1e-9 * Math.abs(first));
  return isConstant && first !== 0 ? null : sharpeRatio(returns, { periodsPerYear });
}

function compound(returns: Float64Array): Float64Array {
  const values = new Float64Array(returns.length);
  for (let day = 0, wealth = 1; day < returns.length; day++) {
    wealth *= Math.max(0, 1 + returns[day]);
    values[day] = wealth;
  }
  return values;
}

/** Scores any positions, fractions and leverage included: `positions[i]` earns `returns[i]`. At least two days. */
export function backtestPositions(
  returns: ArrayLike<number>,
  positions: ArrayLike<number>,
  options: TradingOptions = {},
): TradingResult {
  checkOptions("backtestPositions", options, TRADING_OPTIONS);
  checkSimpleReturns(returns);
  if (checkSeries("positions", positions).length !== returns.length) {
    throw new InputError(`positions must hold ${returns.length} values, one per return; got ${positions.length}.`);
  }
  return scorePositions(Float64Array.from(returns), positions, options);
}

/** {@link backtestPositions} for series that are already checked. */
export function scorePositions(
  market: Float64Array,
  positions: ArrayLike<number>,
  options: TradingOptions,
): TradingResult {
  const cost = checkCost(options);
  const periodsPerYear = checkPeriodsPerYear(options);
  const strategyReturns = netReturns(market, positions, cost);
  let long = 0;
  let short = 0;
  let trades = 0;
  let logLead = 0;
  for (let day = 0; day < market.length; day++) {
    long += Number(positions[day] > 0);
    short += Number(positions[day] < 0);
    trades += tradesOn(positions, day);
    logLead += Math.log1p(positions[day] * market[day]) - Math.log1p(market[day]);
  }
  const { correct, accuracy } = directionalAccuracy(positions, market);
  return {
    days: { long, short, flat: market.length - long - short },
    sharpe: sharpeOrNull(strategyReturns, periodsPerYear),
    benchmarkSharpe: sharpeOrNull(market, periodsPerYear),
    correct,
    accuracy,
    trades,
    breakEvenCostBps: trades > 0 && Number.isFinite(logLead) ? (BASIS_POINTS * logLead) / trades : null,
    strategyReturns,
    wealth: compound(strategyReturns),
    benchmarkWealth: compound(market),
  };
}

/** Trades one model on simple daily `returns`, refitting it every day on earlier returns only. */
export function backtest(returns: ArrayLike<number>, model: ModelLike, options: BacktestOptions = {}): Backtest {
  const { ties, seed } = checkOptions("backtest", options, BACKTEST_OPTIONS);
  const checked = checkModel("model", model);
  const span = checkSpan(returns, longestWarmUp([checked]), options, 2);
  checkSimpleReturns(returns);
  const traded = modelPositions(returns, [checked], { ...span, ties, seed });
  const positions = traded.positions[0].slice();
  return { ...span, positions, ...scorePositions(traded.returns, positions, options) };
}
