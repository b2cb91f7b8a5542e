import type { Random } from "@outcry/numerics";

/** The first position of the largest of the first `length` values. */
export function indexOfLargest(values: ArrayLike<number>, length = values.length): number {
  let best = 0;
  for (let index = 1; index < length; index++) if (values[index] > values[best]) best = index;
  return best;
}

/** The logarithm of a sum, from the logarithms of its `length` terms. */
export function logSumExp(logs: Float64Array, length = logs.length): number {
  const top = indexOfLargest(logs, length);
  if (length === 1 || logs[top] === Number.NEGATIVE_INFINITY) return logs[top];
  let sum = 1;
  for (let index = 0; index < length; index++) if (index !== top) sum += Math.exp(logs[index] - logs[top]);
  return logs[top] + Math.log(sum);
}

/**
 * Draws one of the `length` positions from `start` by its probability, and counts it from there. Rounding in their sum
 * never yields a position of probability 0.
 */
export function drawIndex(
  probabilities: ArrayLike<number>,
  random: Random,
  start = 0,
  length = probabilities.length,
): number {
  let remaining = random.float();
  let chosen = 0;
  // Counting the positions passed takes a third of the time of stopping at one, which cannot be predicted.
  for (let index = start; index < start + length - 1; index++) {
    remaining -= probabilities[index];
    chosen += +(remaining >= 0);
  }
  while (chosen > 0 && !(probabilities[start + chosen] > 0)) chosen--;
  return chosen;
}
