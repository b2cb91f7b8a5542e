import { checkInteger } from "../../checks.js";
import type { Random } from "../../random.js";
import base64 from "../generated/sampling.js";
import { lazyKernel, reserve, roundUp } from "../workspace.js";

const kernel = lazyKernel<{
  drawIndices(state: number, size: number, indices: number, count: number): void;
  sumAt(values: number, indices: number, count: number): number;
}>(base64);

const LANES = 4;
const STATE_WORDS = 4 * LANES;
/** Small resamples are drawn many at a time, to spread the cost of reserving memory. */
const BATCH_INDICES = 4096;

/** Every resample takes whole vectors of draws, so that it is the same however the resamples are batched. */
const paddedSize = (size: number) => roundUp(checkInteger("size", size, { min: 1 }), LANES);

/** The first word of each lane is made odd, because an all-zero generator would repeat zero for ever. */
const seedState = (random: Random) =>
  Int32Array.from({ length: STATE_WORDS }, (_, word) => random.bits() | Number(word < LANES));

/**
 * Returns a function that draws `size` indices below `size` with replacement; the next draw may overwrite them.
 * It keeps nothing in the shared memory, so other kernels may run between draws.
 * @internal
 */
export function independentIndices(size: number, random: Random): () => Int32Array {
  const stride = paddedSize(size);
  const savedState = seedState(random);
  const batch = new Int32Array(roundUp(BATCH_INDICES, stride));
  let used = batch.length;
  return () => {
    if (used === batch.length) {
      const { state, indices } = reserve({ state: [Int32Array, STATE_WORDS], indices: [Int32Array, batch.length] });
      state.set(savedState);
      kernel().drawIndices(state.byteOffset, size, indices.byteOffset, batch.length);
      savedState.set(state);
      batch.set(indices);
      used = 0;
    }
    used += stride;
    return batch.subarray(used - stride, used - stride + size);
  };
}

/**
 * Sums columns of equal length over the resamples that {@link independentIndices} would draw from `random`.
 * The result holds one row for each resample, with one sum for each column.
 * @internal
 */
export function independentSums(columns: readonly Float64Array[], resamples: number, random: Random): Float64Array {
  const size = columns[0].length;
  const stride = paddedSize(size);
  const { state, indices, values } = reserve({
    state: [Int32Array, STATE_WORDS],
    indices: [Int32Array, stride],
    values: [Float64Array, size * columns.length],
  });
  state.set(seedState(random));
  const pointers = columns.map((column, at) => {
    values.set(column, at * size);
    return values.byteOffset + at * column.byteLength;
  });
  const { drawIndices, sumAt } = kernel();
  const sums = new Float64Array(resamples * columns.length);
  for (let filled = 0; filled < sums.length;) {
    drawIndices(state.byteOffset, size, indices.byteOffset, stride);
    for (const pointer of pointers) sums[filled++] = sumAt(pointer, indices.byteOffset, size);
  }
  return sums;
}
