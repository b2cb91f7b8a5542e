import base64 from "../generated/overlap-sums.js";
import { lazyKernel, reserve, roundUp } from "../workspace.js";

const kernel = lazyKernel<{
  addOverlaps(
    values: number,
    ownMasks: number,
    roots: number,
    otherMasks: number,
    otherCount: number,
    length: number,
    count: number,
    tables: number,
    out: number,
  ): void;
}>(base64);

/** These three are fixed by the kernel. */
const TILE = 4;
const ENTRY = 3 * TILE;
const TABLES = 16;
/** Masks of each series that are staged at once: an odd number of cache lines. */
const CHUNK_MASKS = 7 * 64;

/**
 * A series with gaps.
 * @internal
 */
export interface GappedSeries {
  /** Each value times the root of its row's weight, or 0 in a gap. */
  readonly values: Float64Array;
  /** Bit n of mask m is set if row 4m + n is present. */
  readonly masks: Uint8Array;
}

/** The weighted count, sum and sum of squares of a series, over the rows that it shares with another. */
export class OverlapSums {
  readonly #sums: Float64Array;
  readonly #otherCount: number;

  constructor(sums: Float64Array, otherCount: number) {
    this.#sums = sums;
    this.#otherCount = otherCount;
  }

  /** The sum of weight × value^`power`. */
  of(series: number, other: number, power: 0 | 1 | 2): number {
    return this.#sums[((series >> 2) * this.#otherCount + other) * ENTRY + power * TILE + (series & 3)];
  }
}

/**
 * Sums each of `series` against each of `others`. Callers pass a few hundred of each at a time.
 * @param roots the root of each row's weight
 * @internal
 */
export function overlapSums(
  series: readonly GappedSeries[],
  others: readonly GappedSeries[],
  roots: Float64Array,
): OverlapSums {
  const maskCount = series[0].masks.length;
  const length = Math.min(CHUNK_MASKS, roundUp(maskCount, TABLES));
  const { values, ownMasks, rowRoots, otherMasks, tables, sums } = reserve({
    values: [Float64Array, TILE * 4 * length],
    ownMasks: [Uint8Array, TILE * length],
    rowRoots: [Float64Array, 4 * length],
    otherMasks: [Uint8Array, others.length * length],
    tables: [Float64Array, TABLES * 16 * ENTRY],
    sums: [Float64Array, Math.ceil(series.length / TILE) * others.length * ENTRY],
  });
  for (const array of [values, ownMasks, rowRoots, tables, sums]) array.fill(0);
  for (let start = 0; start < maskCount; start += length) {
    const end = start + length;
    // Masks of 0 pass over whatever an earlier chunk left beyond the last row.
    otherMasks.fill(0);
    for (const [index, { masks }] of others.entries()) otherMasks.set(masks.subarray(start, end), index * length);
    rowRoots.set(roots.subarray(4 * start, 4 * end));
    for (let first = 0; first < series.length; first += TILE) {
      for (const [index, own] of series.slice(first, first + TILE).entries()) {
        values.set(own.values.subarray(4 * start, 4 * end), index * 4 * length);
        ownMasks.set(own.masks.subarray(start, end), index * length);
      }
      kernel().addOverlaps(
        values.byteOffset,
        ownMasks.byteOffset,
        rowRoots.byteOffset,
        otherMasks.byteOffset,
        others.length,
        length,
        roundUp(Math.min(length, maskCount - start), TABLES),
        tables.byteOffset,
        sums.byteOffset + (first / TILE) * others.length * ENTRY * Float64Array.BYTES_PER_ELEMENT,
      );
    }
  }
  return new OverlapSums(sums.slice(), others.length);
}
