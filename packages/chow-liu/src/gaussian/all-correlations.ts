import { checkInteger, crossProducts, type GappedSeries, gramMatrix, overlapSums } from "@outcry/numerics";
import { MAX_PAIRED_VARIABLES } from "../limits.js";
import { type Table, toNumber } from "../table/table.js";
import type { Weights } from "../table/weights.js";
import { type Correlations, correlationFromSums } from "./correlations.js";
import type { Summary } from "./summary.js";

/** Sums are taken for this many columns against as many, so that only the results grow with the square of the width. */
const BLOCK_COLUMNS = 256;
/** A variance that is below this share of the sum it was subtracted from is rounding error. */
const ROUNDING_SHARE = 1e-12;

/** Writes four rows' weighted departures, which are one mask's worth, and gives that mask. */
function writeFour(values: Float64Array, at: number, a: number, b: number, c: number, d: number): number {
  const mask =
    (Number.isNaN(a) ? 0 : 1) | (Number.isNaN(b) ? 0 : 2) | (Number.isNaN(c) ? 0 : 4) | (Number.isNaN(d) ? 0 : 8);
  values[at] = mask & 1 ? a : 0;
  values[at + 1] = mask & 2 ? b : 0;
  values[at + 2] = mask & 4 ? c : 0;
  values[at + 3] = mask & 8 ? d : 0;
  return mask;
}

/** Each column as a series of departures from its mean. Rows of no weight fill up the last mask. */
function toSeries({ rows }: Table, means: Float64Array, roots: Float64Array): GappedSeries[] {
  const maskCount = Math.ceil(rows.length / 4);
  const values = new Float64Array(means.length * 4 * maskCount);
  const masks = new Uint8Array(means.length * maskCount);
  for (let row = 0; row < rows.length; row += 4) {
    const a = rows[row];
    const b = rows[row + 1] ?? a;
    const c = rows[row + 2] ?? a;
    const d = rows[row + 3] ?? a;
    for (let column = 0, at = row >> 2; column < means.length; column++, at += maskCount) {
      const mean = means[column];
      masks[at] = writeFour(
        values,
        4 * at,
        roots[row] * (toNumber(a[column]) - mean),
        roots[row + 1] * (toNumber(b[column]) - mean),
        roots[row + 2] * (toNumber(c[column]) - mean),
        roots[row + 3] * (toNumber(d[column]) - mean),
      );
    }
  }
  return Array.from(means, (_, column) => ({
    values: values.subarray(4 * column * maskCount, 4 * (column + 1) * maskCount),
    masks: masks.subarray(column * maskCount, (column + 1) * maskCount),
  }));
}

/** Some columns, of which the first is at `start`. */
interface Block {
  readonly start: number;
  readonly series: readonly GappedSeries[];
}

/** For each column, a number for itself and for each column before it. */
type Triangle = readonly Float64Array[];

const triangleOf = (size: number): Triangle => Array.from({ length: size }, (_, high) => new Float64Array(high + 1));

function writeProducts(products: Triangle, high: Block, low: Block): void {
  const [left, right] = [high, low].map(({ series }) => series.map(({ values }) => values));
  for (const [a, row] of (high === low ? gramMatrix(left) : crossProducts(left, right)).entries()) {
    products[high.start + a].set(high === low ? row.subarray(0, a + 1) : row, low.start);
  }
}

function centredSquares(squares: number, sum: number, count: number): number {
  const centred = squares - (sum * sum) / count;
  return centred > squares * ROUNDING_SHARE ? centred : 0;
}

/** Turns the products of two blocks' different columns into correlations on the rows that they share. */
function correlateOnOverlaps(
  products: Triangle,
  overlaps: Triangle,
  high: Block,
  low: Block,
  roots: Float64Array,
): void {
  const ofHigh = overlapSums(high.series, low.series, roots);
  const ofLow = high === low ? ofHigh : overlapSums(low.series, high.series, roots);
  for (let a = 0; a < high.series.length; a++) {
    const row = products[high.start + a];
    for (let b = 0; b < (high === low ? a : low.series.length); b++) {
      const count = ofHigh.of(a, b, 0);
      const x = ofHigh.of(a, b, 1);
      const y = ofLow.of(b, a, 1);
      overlaps[high.start + a][low.start + b] = count;
      row[low.start + b] = correlationFromSums(
        row[low.start + b] - (x * y) / count,
        centredSquares(ofHigh.of(a, b, 2), x, count),
        centredSquares(ofLow.of(b, a, 2), y, count),
      );
    }
  }
}

/** The correlation of every pair of columns, each on the rows where both are present. */
export function allCorrelations(table: Table, weights: Weights, { means, counts, isComplete }: Summary): Correlations {
  const size = means.length;
  if (!isComplete) checkInteger("The number of Gaussian variables with gaps", size, { max: MAX_PAIRED_VARIABLES });
  const roots = new Float64Array(4 * Math.ceil(table.rows.length / 4));
  for (let row = 0; row < table.rows.length; row++) roots[row] = weights ? Math.sqrt(weights[row]) : 1;
  const series = toSeries(table, means, roots);
  const pairs = triangleOf(size);
  const overlaps = isComplete ? undefined : triangleOf(size);
  const blocks: Block[] = [];
  for (let start = 0; start < size; start += BLOCK_COLUMNS) {
    const high = { start, series: series.slice(start, start + BLOCK_COLUMNS) };
    blocks.push(high);
    for (const low of blocks) {
      writeProducts(pairs, high, low);
      if (overlaps) correlateOnOverlaps(pairs, overlaps, high, low, roots);
    }
  }
  const squares = pairs.map((row, column) => row[column]);
  return {
    squares,
    correlationOf: (low, high) =>
      overlaps ? pairs[high][low] : correlationFromSums(pairs[high][low], squares[low], squares[high]),
    overlapOf: (low, high) => (overlaps ? overlaps[high][low] : counts[0]),
  };
}
