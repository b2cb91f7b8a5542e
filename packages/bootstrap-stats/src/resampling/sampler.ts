import { checkInteger, InputError, type Random } from "@outcry/numerics";
import { type Resampling, toResampler } from "./schemes.js";

/** Draws resamples of one size. Both methods take the same random numbers and describe the same resample. */
export interface Sampler {
  /** One resample as pairs `start, end` (the end excluded), none of which wraps. The next draw overwrites it. */
  spans(random: Random): Int32Array;
  /** One resample as the index of each observation. The next draw overwrites it. */
  indices(random: Random): Int32Array;
}

/** Checks `resampling` once, for repeated draws from a sample of `size` observations. */
export function createSampler(resampling: Resampling, size: number): Sampler {
  const resampler = toResampler(resampling, checkInteger("size", size, { min: 1, max: 0x3fff_ffff }));
  const bounds = new Int32Array(2 * size);
  const order = new Int32Array(size);

  function spans(random: Random): Int32Array {
    let used = 0;
    for (let filled = 0; filled < size;) {
      const { start, length } = resampler.drawBlock(size, random, filled);
      const kept = Math.min(length, size - filled);
      if (!(start >= 0 && start < size && kept >= 1) || (start | 0) !== start || (kept | 0) !== kept) {
        throw invalidBlock(start, length, size);
      }
      const end = start + kept;
      bounds[used++] = start;
      bounds[used++] = Math.min(end, size);
      if (end > size) {
        bounds[used++] = 0;
        bounds[used++] = end - size;
      }
      filled += kept;
    }
    return bounds.subarray(0, used);
  }

  function indices(random: Random): Int32Array {
    const used = spans(random).length;
    for (let at = 0, filled = 0; at < used; at += 2) {
      for (let index = bounds[at], end = bounds[at + 1]; index < end; index++) order[filled++] = index;
    }
    return order;
  }

  return { spans, indices };
}

function invalidBlock(start: number, length: number, size: number): InputError {
  return new InputError(
    `resampling.drawBlock must return a whole start from 0 to ${size - 1} and a whole length of at least 1; ` +
      `got start ${start} and length ${length}.`,
  );
}
