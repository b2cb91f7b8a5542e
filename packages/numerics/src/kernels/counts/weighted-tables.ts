import base64 from "../generated/weighted-tables.js";
import { lazyKernel, reserve, roundUp } from "../workspace.js";
import { bucketKernel } from "./bucket-counts.js";
import { type Group, groupColumns, MOST_DIGITS } from "./column-groups.js";
import type { CodedColumn, PairCounter } from "./row-sets.js";

const kernel = lazyKernel<{
  tally(first: number, second: number, weights: number, count: number, rowBytes: number, table: number): void;
  sumRows(table: number, rowBytes: number, states: number, keyCount: number, digits: number, out: number): void;
  sumColumns(
    table: number,
    rowBytes: number,
    states: number,
    keyCount: number,
    digits: number,
    height: number,
    out: number,
    outRowBytes: number,
  ): void;
}>(base64);

/** The table of two such groups stays in the first-level cache. */
const MOST_KEYS = 64;
/** Taking a table's margins costs about as much for each cell as tallying this many rows. */
const ROWS_PER_CELL = 6;
/** Over all columns. Their tables take 130 MB. */
const MOST_STATES = 5700;
/** Their weights stay in the second-level cache. */
const CHUNK_ROWS = 1 << 15;

/** A group, and its strip of the lower triangle of cells: a row for each of its states, up to its own last column. */
interface Strip extends Group {
  readonly firstState: number;
  readonly endState: number;
  readonly firstCell: number;
  readonly endCell: number;
}

function placeStrips(groups: readonly Group[]): Strip[] {
  let [endState, endCell] = [0, 0];
  return groups.map(({ digits, keyCount }) => {
    const [firstState, firstCell] = [endState, endCell];
    for (const { states } of digits) endState += states;
    endCell += (endState - firstState) * endState;
    return { digits, keyCount, firstState, endState, firstCell, endCell };
  });
}

/** For each key, the states that make it up, numbered within the group. */
function listStates({ digits, keyCount }: Group, out: Uint8Array, start: number): void {
  let first = 0;
  for (const [index, { states, place }] of digits.entries()) {
    for (let key = 0; key < keyCount; key++)
      out[start + key * digits.length + index] = first + (Math.floor(key / place) % states);
    first += states;
  }
}

/** Room for what `listStates` writes. */
const LIST_BYTES = MOST_DIGITS * MOST_KEYS;

function sumStrips(strips: readonly Strip[], rowWeights: Float64Array): Float64Array {
  const height = Math.min(CHUNK_ROWS, roundUp(rowWeights.length, 16));
  const side = roundUp(Math.max(...strips.map(({ keyCount }) => keyCount)) + MOST_DIGITS, 2);
  const { codes, weights, keys, lists, table, lines, cells } = reserve({
    codes: [Uint8Array, height],
    weights: [Float64Array, height],
    keys: [Uint8Array, strips.length * height],
    lists: [Uint8Array, strips.length * LIST_BYTES],
    table: [Float64Array, side * side],
    lines: [Float64Array, side * side],
    cells: [Float64Array, strips[strips.length - 1].endCell],
  });
  for (const array of [table, lines, cells]) array.fill(0);
  const { tally, sumRows, sumColumns } = kernel();
  const keysOf = (strip: number) => keys.byteOffset + strip * height;
  const listOf = (strip: number) => lists.byteOffset + strip * LIST_BYTES;
  for (const [index, strip] of strips.entries()) listStates(strip, lists, index * LIST_BYTES);
  for (let start = 0; start < rowWeights.length; start += height) {
    const count = roundUp(Math.min(height, rowWeights.length - start), 4);
    weights.fill(0).set(rowWeights.subarray(start, start + height));
    keys.fill(0);
    for (const [high, { digits, keyCount, firstState, endState, firstCell }] of strips.entries()) {
      for (const digit of digits) {
        codes.fill(0).set(digit.codes.subarray(start, start + height));
        bucketKernel().addDigit(keysOf(high), codes.byteOffset, digit.place, height);
      }
      for (let low = 0; low <= high; low++) {
        const other = strips[low];
        const rowBytes = 8 * roundUp(other.keyCount, 2);
        const out = cells.byteOffset + 8 * (firstCell + other.firstState);
        tally(keysOf(high), keysOf(low), weights.byteOffset, count, rowBytes, table.byteOffset);
        sumRows(table.byteOffset, rowBytes, listOf(high), keyCount, digits.length, lines.byteOffset);
        sumColumns(
          lines.byteOffset,
          rowBytes,
          listOf(low),
          other.keyCount,
          other.digits.length,
          endState - firstState,
          out,
          8 * endState,
        );
      }
    }
  }
  return cells;
}

class WeightedTables implements PairCounter {
  readonly #columns: readonly CodedColumn[];
  readonly #cells: Float64Array;
  /** By column: its first state, or -1 if it was left out; where that state's row starts; and the length of its rows. */
  readonly #firstStates: Int32Array;
  readonly #firstRows: Int32Array;
  readonly #rowLengths: Int32Array;

  constructor(columns: readonly CodedColumn[], strips: readonly Strip[], cells: Float64Array) {
    this.#columns = columns;
    this.#cells = cells;
    this.#firstStates = new Int32Array(columns.length).fill(-1);
    this.#firstRows = new Int32Array(columns.length);
    this.#rowLengths = new Int32Array(columns.length);
    for (const { digits, firstState, endState, firstCell } of strips) {
      let state = firstState;
      for (const { column, states } of digits) {
        this.#firstStates[column] = state;
        this.#firstRows[column] = firstCell + (state - firstState) * endState;
        this.#rowLengths[column] = endState;
        state += states;
      }
    }
  }

  /** The position of a pair's first cell, or -1. */
  #corner(first: number, second: number): number {
    const offset = this.#firstStates[Math.min(first, second)];
    const high = Math.max(first, second);
    return offset < 0 || this.#firstStates[high] < 0 ? -1 : this.#firstRows[high] + offset;
  }

  count(first: number, second: number, table: Float64Array): boolean {
    const corner = this.#corner(first, second);
    if (corner < 0) return false;
    const down = first > second ? this.#rowLengths[first] : 1;
    const across = first > second ? 1 : this.#rowLengths[second];
    const height = this.#columns[first].states;
    const width = this.#columns[second].states;
    for (let a = 0; a < height; a++) {
      for (let b = 0; b < width; b++) table[a * width + b] = this.#cells[corner + a * down + b * across];
    }
    return true;
  }

  firstCell(first: number, second: number): number {
    const corner = this.#corner(first, second);
    return corner < 0 ? Number.NaN : this.#cells[corner];
  }
}

/** Tabulates all pairs at once, as `assembly/weighted-tables.ts` describes. Gives `undefined` past the memory budget. */
export function weightedTables(columns: readonly CodedColumn[], weights: Float64Array): PairCounter | undefined {
  const mostStates = Math.min(256, Math.max(4, Math.sqrt(weights.length)));
  const isChosen = (column: number) => columns[column].states <= mostStates;
  const mostKeys = Math.min(MOST_KEYS, Math.sqrt(weights.length / ROWS_PER_CELL));
  const strips = placeStrips(groupColumns(columns, isChosen, mostKeys));
  if (strips.length === 0 || strips[strips.length - 1].endState > MOST_STATES) return undefined;
  return new WeightedTables(columns, strips, sumStrips(strips, weights));
}
