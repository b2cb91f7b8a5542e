import { blockLengthsOf } from "../descriptive/block-length.js";
import { deviations, mean } from "../descriptive/moments.js";
import type { Resampling } from "../resampling/schemes.js";
import type { SeriesList } from "./options.js";

/** Enough to average away the noise in one series' estimate. */
const MOST_SERIES = 16;

/** Keeps the first of equal series. One that is wrongly taken for a copy is merely left out of an average. */
function withoutCopies(list: SeriesList): SeriesList {
  const byChecksum = new Map<number, ArrayLike<number>>();
  for (const series of list) {
    let checksum = 0;
    for (let period = 0; period < series.length; period++) checksum += series[period] * (period + Math.PI);
    if (!byChecksum.has(checksum)) byChecksum.set(checksum, series);
  }
  return [...byChecksum.values()];
}

/**
 * Stationary blocks as long as the differences under test need: the mean of their Politis-White lengths. Each series is
 * taken less the benchmark or, without one, less its neighbour. Copies have no say, since they would shorten the blocks.
 * A test that takes its standard errors from the resamples suffers from longer ones, which make those errors noisy, so
 * that the largest statistic of a big family is often just the one whose error came out too small.
 */
export function fittedResampling(list: SeriesList, benchmark?: ArrayLike<number>): Resampling {
  const series = benchmark ? withoutCopies([benchmark, ...list]).slice(1) : withoutCopies(list);
  const used = Math.min(series.length, MOST_SERIES);
  const lengths = Array.from({ length: used }, (_, place) => {
    const index = Math.floor((place * series.length) / used);
    const other = benchmark ?? series[(index + 1) % series.length];
    const gaps = Float64Array.from(series[index], (value, period) => value - other[period]);
    return blockLengthsOf(deviations(gaps)).meanBlockLength;
  });
  // A series that is not finite is named later, by the check in the kernels.
  return { kind: "stationary", meanBlockLength: mean(lengths) || 1 };
}
