import { checkNumber, checkSeries, InputError } from "@outcry/numerics";

export function checkConfidence(confidence = 0.95): number {
  return checkNumber("confidence", confidence, { above: 0, below: 1 });
}

/** Refuses series that should line up period by period and do not. */
export function checkSameLength(name: string, series: ArrayLike<number>, otherName: string, length: number): void {
  if (series.length === length) return;
  throw new InputError(`${name} must hold as many values as ${otherName}, ${length}; got ${series.length}.`);
}

const MOST_VALUES = 10_000_000;
/** The variance of a variance takes fourth powers, which must not overflow. */
const LARGEST_VALUE = 1e50;

/** Returns `series` if it holds at least `minLength` finite values and is within the package's limits. */
export function checkSample(name: string, series: ArrayLike<number>, minLength = 2): ArrayLike<number> {
  if (checkSeries(name, series, { minLength }).length > MOST_VALUES) {
    throw new InputError(`${name} must hold at most ${MOST_VALUES} values; got ${series.length}.`);
  }
  for (let at = 0; at < series.length; at++) {
    if (Math.abs(series[at]) <= LARGEST_VALUE) continue;
    throw new InputError(`${name}[${at}] must be at most ${LARGEST_VALUE} in size; got ${series[at]}.`);
  }
  return series;
}

/** Checks a series and copies it, so that the caller's is never altered. */
export const copySeries = (name: string, series: ArrayLike<number>) => new Float64Array(checkSample(name, series));
