import type { Family } from "./family.js";

/** With fewer departures than this, the bootstrap alone rejects a worthless strategy too often. */
const ENOUGH_DEPARTURES = 50;
/** A gap below this share of the largest is no departure, so that rounding or a small fee cannot pass for many. */
const LEAST_GAP = 0.02;
const PERIODS_FOR_LEVERAGE = 31;

/** The multiple of the benchmark that a series is in most periods, if there is one; else some other positive number. */
function usualLeverage(series: Float64Array, benchmark: Float64Array): number {
  const ratios: number[] = [];
  for (let period = 0; period < series.length; period += Math.ceil(series.length / PERIODS_FOR_LEVERAGE)) {
    if (benchmark[period] !== 0) ratios.push(series[period] / benchmark[period]);
  }
  const median = Float64Array.from(ratios).sort()[ratios.length >> 1];
  return median > 0 ? median : 1;
}

/**
 * Whether a member follows the benchmark, at some leverage, in most periods, and differs in only a few. Resampling two
 * lucky days can never show that they might have been unlucky. The t statistic of n departures cannot exceed √n, so the
 * stepdown makes such a member pass the normal test too.
 */
export function departsRarely(family: Family, member: number): boolean {
  const { current, reference, kernel } = family.space;
  const enough = Math.min(ENOUGH_DEPARTURES, current.length / 2);
  family.write(member);
  const gaps = current.byteOffset;
  kernel.combine(gaps, 1, gaps, -usualLeverage(current, reference), reference.byteOffset, 0, current.length);
  const largest = kernel.largestMagnitude(gaps, current.length);
  return largest === 0 || kernel.countReaching(gaps, LEAST_GAP * largest, true, current.length) < enough;
}
