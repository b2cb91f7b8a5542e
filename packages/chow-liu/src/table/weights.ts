import { checkNumber, checkSeries, InputError } from "@outcry/numerics";

/** One weight per row, or `undefined` where all are 1. */
export type Weights = Float64Array | undefined;

export function totalWeight(weights: Weights, rowCount: number): number {
  if (weights === undefined) return rowCount;
  let total = 0;
  for (let row = 0; row < weights.length; row++) total += weights[row];
  return total;
}

/**
 * A weight counts as that many copies of its row. Weights that average below 1 are scaled up to average 1: otherwise
 * weights that sum to 1 would count as a single row, and smoothing would swamp the data.
 */
export function readWeights(weights: ArrayLike<number> | undefined, rowCount: number): Weights {
  if (weights === undefined) return undefined;
  const copy = new Float64Array(checkSeries("weights", weights, { min: 0 }));
  if (copy.length !== rowCount) {
    throw new InputError(`weights must hold ${rowCount} values, one per row; got ${copy.length}.`);
  }
  const total = checkNumber("The sum of weights", totalWeight(copy, rowCount), { above: 0, max: 1e100 });
  const mean = total / copy.filter((weight) => weight > 0).length;
  return mean < 1 ? copy.map((weight) => weight / mean) : copy;
}
