import base64 from "../generated/bucket-counts.js";
import { lazyKernel, reserve, roundUp } from "../workspace.js";
import { byteKernel, SCRATCH_BYTES, SQUARE } from "./byte-columns.js";
import { type Group, groupColumns } from "./column-groups.js";
import { type CodedColumn, type Placement, placeSets, type RowSets } from "./row-sets.js";

export const bucketKernel = lazyKernel<{
  markState(codes: number, state: number, mark: number, count: number, out: number): void;
  addDigit(keys: number, codes: number, place: number, count: number): void;
  sumByKey(
    marks: number,
    bytes: number,
    keys: number,
    rowCount: number,
    keyCount: number,
    buckets: number,
    loads: number,
    scratch: number,
    totals: number,
  ): void;
  addState(
    totals: number,
    bytes: number,
    keyCount: number,
    place: number,
    states: number,
    state: number,
    sizes: number,
  ): void;
}>(base64);

/** In a smaller table, reading the buckets costs more than filling them saves. */
const FEWEST = { rows: 1024, marksInColumn: 8192 };
/** On average. Past this, a plain pass over each pair of columns is as fast. */
const MOST_SETS_IN_COLUMN = 24;
/** The sizes of all their intersections take 135 MB. */
const MOST_SETS = 8192;
/** More buckets would not stay in the first-level cache. */
const MOST_KEYS = 128;
/** These three are fixed by the kernel. A panel is as many sets as it counts in one pass. */
const VECTOR_SETS = 128;
const PANEL_SETS = 512;
const BUCKET_BYTES = 17 * 64;
/** Few enough for 16-bit totals, and an odd number of cache lines. */
const CHUNK_ROWS = 255 * 64;

function suitsBuckets(rowCount: number, columnCount: number, setCount: number): boolean {
  const setsInColumn = setCount / columnCount;
  const isLong = rowCount >= FEWEST.rows && rowCount * setsInColumn >= FEWEST.marksInColumn;
  return isLong && setsInColumn <= MOST_SETS_IN_COLUMN && setCount <= MOST_SETS;
}

/** A group's sets meet all sets up to its own last, in whole vectors. */
function setsMet({ digits }: Group, { starts }: Placement): number {
  const { column, states } = digits[digits.length - 1];
  return roundUp(starts[column] + states - 1, VECTOR_SETS);
}

/** Where each set's sizes start, and then where the last one's end. */
function placeSizes(groups: readonly Group[], placement: Placement): Int32Array {
  const starts = new Int32Array(placement.setCount + 1);
  let set = 0;
  for (const group of groups) {
    const length = setsMet(group, placement);
    for (const { states } of group.digits) {
      for (const end = set + states - 1; set < end; set++) starts[set + 1] = starts[set] + length;
    }
  }
  return starts;
}

function reserveChunk(height: number, groupCount: number, setCount: number, sizeCount: number) {
  return reserve({
    scratch: [Uint8Array, SCRATCH_BYTES],
    buckets: [Uint8Array, MOST_KEYS * BUCKET_BYTES],
    loads: [Uint32Array, MOST_KEYS],
    totals: [Uint16Array, MOST_KEYS * PANEL_SETS],
    codes: [Uint8Array, height],
    strip: [Uint8Array, SQUARE * height],
    keys: [Uint8Array, groupCount * height],
    marks: [Uint8Array, (roundUp(setCount, PANEL_SETS) / 8) * height],
    sizes: [Int32Array, sizeCount],
  });
}

type Chunk = ReturnType<typeof reserveChunk>;

/** Marks are made set by set in a strip, which is turned into rows whenever it holds a vector's sets. */
function markSet({ codes, strip, marks, scratch }: Chunk, set: number, state: number, isLast: boolean): void {
  const height = codes.length;
  const place = set % VECTOR_SETS;
  if (place === 0) strip.fill(0);
  bucketKernel().markState(
    codes.byteOffset,
    state,
    1 << (place >> 4),
    height,
    strip.byteOffset + (place % SQUARE) * height,
  );
  if (place < VECTOR_SETS - 1 && !isLast) return;
  const inPanel = set % PANEL_SETS;
  const vector = marks.byteOffset + ((set - inPanel) * height + (inPanel - place)) / 8;
  byteKernel().transpose(strip.byteOffset, SQUARE, height, vector, PANEL_SETS / 8, scratch.byteOffset);
}

/** Writes the keys and the marks of the rows from `start` on. */
function readChunk(chunk: Chunk, groups: readonly Group[], { starts, setCount }: Placement, start: number): void {
  const height = chunk.codes.length;
  chunk.keys.fill(0);
  for (const [index, { digits }] of groups.entries()) {
    for (const { codes, states, column, place } of digits) {
      chunk.codes.set(codes.subarray(start, start + height));
      bucketKernel().addDigit(chunk.keys.byteOffset + index * height, chunk.codes.byteOffset, place, height);
      for (let state = 0, set = starts[column]; state < states - 1; state++, set++) {
        markSet(chunk, set, state, set === setCount - 1);
      }
    }
  }
}

function countChunk(
  chunk: Chunk,
  groups: readonly Group[],
  placement: Placement,
  sizeStarts: Int32Array,
  rowCount: number,
): void {
  const { sumByKey, addState } = bucketKernel();
  const { codes, keys, marks, buckets, loads, scratch, totals, sizes } = chunk;
  for (let panel = 0; panel < placement.setCount; panel += PANEL_SETS) {
    for (const [index, group] of groups.entries()) {
      const bytes = Math.min(setsMet(group, placement) - panel, PANEL_SETS) / 8;
      if (bytes <= 0) continue;
      sumByKey(
        marks.byteOffset + (panel / 8) * codes.length,
        bytes,
        keys.byteOffset + index * codes.length,
        rowCount,
        group.keyCount,
        buckets.byteOffset,
        loads.byteOffset,
        scratch.byteOffset,
        totals.byteOffset,
      );
      for (const { column, states, place } of group.digits) {
        for (let state = 0; state < states - 1; state++) {
          const at = sizeStarts[placement.starts[column] + state] + panel;
          addState(totals.byteOffset, bytes, group.keyCount, place, states, state, sizes.byteOffset + 4 * at);
        }
      }
    }
  }
}

class CountedSets implements RowSets {
  readonly starts: Int32Array;
  readonly setCount: number;
  readonly mostIntersections = Number.POSITIVE_INFINITY;
  readonly #sizes: Int32Array;
  readonly #sizeStarts: Int32Array;

  constructor({ starts, setCount }: Placement, sizes: Int32Array, sizeStarts: Int32Array) {
    this.starts = starts;
    this.setCount = setCount;
    this.#sizes = sizes;
    this.#sizeStarts = sizeStarts;
  }

  sharedSize(first: number, second: number): number {
    return this.#sizes[this.#sizeStarts[Math.max(first, second)] + Math.min(first, second)];
  }
}

/**
 * Counts all intersections at once, as `assembly/bucket-counts.ts` describes. That is several times faster than one by
 * one, but memory grows with the square of the sets. Gives `undefined` for a table that it does not suit.
 */
export function bucketCounts(columns: readonly CodedColumn[]): RowSets | undefined {
  const rowCount = columns[0].codes.length;
  const placement = placeSets(columns, MOST_KEYS - 1, Number.POSITIVE_INFINITY);
  const { starts, setCount } = placement;
  const hasSets = (column: number) => starts[column] >= 0 && columns[column].states > 1;
  if (!suitsBuckets(rowCount, columns.filter((_, column) => hasSets(column)).length, setCount)) return undefined;
  const groups = groupColumns(columns, hasSets, MOST_KEYS);
  const sizeStarts = placeSizes(groups, placement);
  const height = Math.min(CHUNK_ROWS, roundUp(rowCount, 64) | 64);
  const chunk = reserveChunk(height, groups.length, setCount, sizeStarts[setCount]);
  const sizes = chunk.sizes.fill(0);
  for (let start = 0; start < rowCount; start += height) {
    readChunk(chunk, groups, placement, start);
    countChunk(chunk, groups, placement, sizeStarts, Math.min(height, rowCount - start));
  }
  return new CountedSets(placement, sizes, sizeStarts);
}
