import { independentSums } from "@outcry/numerics";
import { createSampler } from "../resampling/sampler.js";
import { product } from "./moment-statistics.js";
import { groupStream, isIndependent, type Plan } from "./plan.js";

/** Steps through the resamples of a few columns without building any of them. */
export interface ResampledMoments {
  /** Moves to the next resample and returns its column means, over the last. */
  next(): Float64Array;
  /** The variance of a weighted sum of those means, estimated from the current resample alone. */
  variance(weights: readonly number[]): number;
}

export function resampleMoments(columns: readonly Float64Array[], plan: Plan, needsVariance: boolean) {
  return isIndependent(plan) ? independentMoments(columns, plan, needsVariance) : blockMoments(columns, plan);
}

/** A variance needs the columns' products, so the kernel sums those too. */
function independentMoments(columns: readonly Float64Array[], plan: Plan, needsVariance: boolean): ResampledMoments {
  const size = columns[0].length;
  const pairs = columns.flatMap((first, at) => columns.slice(0, at + 1).map((second) => [first, second]));
  const summed = needsVariance ? [...columns, ...pairs.map(([first, second]) => product(first, second))] : columns;
  const sums = independentSums(summed, plan.resamples, groupStream(plan, 0));
  const means = new Float64Array(columns.length);
  let row = -summed.length;
  return {
    next() {
      row += summed.length;
      for (let column = 0; column < means.length; column++) means[column] = sums[row + column] / size;
      return means;
    },
    variance(weights) {
      let total = 0;
      for (let first = 0, at = row + means.length; first < means.length; first++) {
        for (let second = 0; second <= first; second++) {
          const covariance = sums[at++] / size - means[first] * means[second];
          total += (first === second ? 1 : 2) * weights[first] * weights[second] * covariance;
        }
      }
      return Math.max(0, total / size);
    },
  };
}

function prefixSums(column: Float64Array): Float64Array {
  const prefix = new Float64Array(column.length + 1);
  for (let t = 0; t < column.length; t++) prefix[t + 1] = prefix[t] + column[t];
  return prefix;
}

/**
 * A block costs two prefix sums, however long it is. A resample's blocks are independent, so the scatter of their
 * sums gives its variance (Götze and Künsch, 1996).
 */
function blockMoments(columns: readonly Float64Array[], plan: Plan): ResampledMoments {
  const size = columns[0].length;
  const prefixes = columns.map(prefixSums);
  const sampler = createSampler(plan.schemes[0], size);
  const random = groupStream(plan, 0);
  const means = new Float64Array(columns.length);
  const scatter = new Float64Array(size);
  let spans: Int32Array = new Int32Array();
  return {
    next() {
      spans = sampler.spans(random);
      for (let column = 0; column < means.length; column++) means[column] = sumOver(spans, prefixes[column]) / size;
      return means;
    },
    variance(weights) {
      scatter.fill(0, 0, spans.length / 2);
      for (let column = 0; column < means.length; column++) {
        addDeviations(scatter, spans, prefixes[column], means[column], weights[column]);
      }
      return sumOfBlockSquares(scatter, spans, size) / (size * size);
    },
  };
}

function sumOver(spans: Int32Array, prefix: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < spans.length; at += 2) sum += prefix[spans[at + 1]] - prefix[spans[at]];
  return sum;
}

/** Adds to each span's entry its weighted sum of distances from `centre`. */
function addDeviations(bySpan: Float64Array, spans: Int32Array, prefix: Float64Array, centre: number, weight: number) {
  for (let at = 0; at < spans.length; at += 2) {
    const start = spans[at];
    const end = spans[at + 1];
    bySpan[at >> 1] += weight * (prefix[end] - prefix[start] - (end - start) * centre);
  }
}

/** A block that wraps round arrives as two spans, which are joined before squaring. */
function sumOfBlockSquares(bySpan: Float64Array, spans: Int32Array, size: number): number {
  let total = 0;
  for (let at = 0, block = 0; at < spans.length; at += 2) {
    block += bySpan[at >> 1];
    if (spans[at + 1] === size && at + 2 < spans.length && spans[at + 2] === 0) continue;
    total += block * block;
    block = 0;
  }
  return total;
}
