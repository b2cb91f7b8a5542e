import type { SharpeInput } from "./sharpe-family.js";
import { type Moments, sharpeContrast, sharpeOf } from "./sharpe-moments.js";

/**
 * Strategies that trade one asset. Its builder vouches for it: nothing here is checked.
 * @internal
 */
export interface PositionTable {
  /** The asset's returns. */
  readonly returns: Float64Array;
  /** One series for each strategy; `positions[s][t]` earns `returns[t]`. */
  readonly positions: readonly ArrayLike<number>[];
  /** For each strategy, an earlier one whose positions are its exact opposite and that has no source; else itself. */
  readonly sources: ArrayLike<number>;
  /** For each strategy, whether every position is 1 or -1. */
  readonly fullyInvested: readonly boolean[];
}

function writeReturns(out: Float64Array, positions: ArrayLike<number>, returns: Float64Array, start: number): void {
  for (let t = 0; t < out.length; t++) out[t] = positions[start + t] * returns[start + t];
}

export function windowInput(table: PositionTable, start: number, length: number): SharpeInput {
  return {
    benchmark: table.returns.subarray(start, start + length),
    sources: table.sources,
    write: (member, out) => writeReturns(out, table.positions[member], table.returns, start),
    sharesSquares: (member) => table.fullyInvested[member],
  };
}

/**
 * A strategy against holding the asset, over one span. Sharpe ratios are per period.
 * @internal
 */
export interface SpanScore {
  readonly sharpe: number;
  readonly benchmarkSharpe: number;
  /** The observed statistic of `bootstrapT`: the difference of the ratios over its textbook standard error. */
  readonly statistic: number;
}

/**
 * Scores one strategy from `start` up to each of `ends`, which rise and are excluded, in one pass.
 * @internal
 */
export function scoreSpans(table: PositionTable, index: number, start: number, ends: readonly number[]): SpanScore[] {
  const { returns } = table;
  const positions = table.positions[index];
  const scores: SpanScore[] = [];
  let own = 0;
  let ownSquares = 0;
  let asset = 0;
  let assetSquares = 0;
  let products = 0;
  for (let t = start; scores.length < ends.length;) {
    for (const end = ends[scores.length]; t < end; t++) {
      const earned = positions[t] * returns[t];
      own += earned;
      ownSquares += earned * earned;
      asset += returns[t];
      assetSquares += returns[t] * returns[t];
      products += earned * returns[t];
    }
    const size = t - start;
    const [mean, assetMean] = [own / size, asset / size];
    const variance = assetSquares / size - assetMean * assetMean;
    const strategy = {
      mean,
      variance: ownSquares / size - mean * mean,
      covariance: products / size - mean * assetMean,
    };
    scores.push(scoreOf(strategy, { mean: assetMean, variance, covariance: variance }, size));
  }
  return scores;
}

function scoreOf(strategy: Moments, benchmark: Moments, size: number): SpanScore {
  const { estimate, textbookError } = sharpeContrast(strategy, benchmark, size);
  const statistic = textbookError === 0 ? 0 : estimate / textbookError;
  return { sharpe: sharpeOf(strategy, size), benchmarkSharpe: sharpeOf(benchmark, size), statistic };
}
