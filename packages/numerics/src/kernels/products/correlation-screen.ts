import base64 from "../generated/correlation-screen.js";
import { lazyKernel, reserve, roundUp } from "../workspace.js";
import { type CentredTable, RowStager, STAGED_ROWS } from "./centred-table.js";

const kernel = lazyKernel<{
  standardiseRow(
    row: number,
    width: number,
    means: number,
    scales: number,
    factor: number,
    out: number,
    squares: number,
  ): void;
  quantise(values: number, width: number, rowPairs: number, squares: number, steps: number, panels: number): void;
  addProducts(panels: number, width: number, rowPairs: number, steps: number, sums: number): void;
}>(base64);

const PANEL = 8;
const CHUNK_ROWS = 256;

/**
 * In a chunk, a column of norm 32,760 steps is rounded by at most half a step in each of 256 rows: an error of norm
 * ε = 8 / 32,760 relative to its own. By Cauchy-Schwarz, within chunks and then across them, a correlation is off by at
 * most 2ε + ε² = 4.89e-4. The rest covers the 32-bit norms (1.6e-5) and the few other 32-bit roundings of a term.
 */
const QUANTISATION_ERROR = 5.2e-4;
/** Each chunk adds to a 32-bit running sum, whose size is at most 1 on the scale of a correlation. */
const ERROR_PER_CHUNK = 6.1e-8;

/** Outside this range, a column's scaled sum of squares may have lost digits to the limits of 32-bit floats. */
const isInRange = (squares: number) => squares >= 1e-10 && squares <= 1e30;

/** A chunk's squares are 256 terms of a 32-bit sum. */
const SQUARES_ERROR = 2e-5;

const tileIndex = (tileRow: number, tileColumn: number) => ((tileRow * (tileRow + 1)) >> 1) + tileColumn;

/**
 * It reads kernel memory, so it is valid only until the next kernel call.
 * @internal
 */
export class CorrelationScreen {
  /** Each column's weighted sum of squared departures. */
  readonly squares: Float64Array;
  /** No correlation is further than this from the exact one, even once scaled by the roots of two ratios of `squares`. */
  readonly errorBound: number;
  readonly #sums: Float32Array;
  readonly #inverseNorms: Float64Array;

  constructor(sums: Float32Array, scaledSquares: Float64Array, squares: Float64Array, chunks: number) {
    this.squares = squares;
    this.errorBound = QUANTISATION_ERROR + SQUARES_ERROR + ERROR_PER_CHUNK * chunks;
    this.#sums = sums;
    this.#inverseNorms = scaledSquares.map((total) => 1 / Math.sqrt(total));
  }

  /** For columns `low < high`. */
  correlationOf(low: number, high: number): number {
    const sum = this.#sums[tileIndex(high >> 3, low >> 3) * 64 + (high & 7) * 8 + (low & 7)];
    return sum * this.#inverseNorms[low] * this.#inverseNorms[high];
  }
}

/**
 * All correlations between a table's columns to about three decimals, several times faster than exactly.
 * Gives `undefined` where the bound cannot be promised: for a constant column, or one whose spread is far off.
 * @param spreads each column's typical distance from its mean, to within a few orders of magnitude
 * @internal
 */
export function screenCorrelations(table: CentredTable, spreads: Float64Array): CorrelationScreen | undefined {
  const { rows, weights } = table;
  const width = roundUp(spreads.length, PANEL);
  const { stage, means, scales, squares, steps, values, panels, sums } = reserve({
    stage: [Float64Array, width * STAGED_ROWS],
    means: [Float64Array, width],
    scales: [Float64Array, width],
    squares: [Float32Array, width],
    steps: [Float32Array, width],
    values: [Float32Array, width * CHUNK_ROWS],
    panels: [Int16Array, width * CHUNK_ROWS],
    sums: [Float32Array, tileIndex(width / PANEL, 0) * PANEL * PANEL],
  });
  for (const array of [means, scales, sums]) array.fill(0);
  means.set(table.means);
  scales.set(spreads.map((spread) => 1 / spread));
  let meanWeight = weights ? 0 : 1;
  if (weights) for (let row = 0; row < rows.length; row++) meanWeight += weights[row] / rows.length;

  const { standardiseRow, quantise, addProducts } = kernel();
  const stager = new RowStager(rows, stage);
  const totalSquares = new Float64Array(width);
  const [meansAt, scalesAt, valuesAt, squaresAt] = [means, scales, values, squares].map(({ byteOffset }) => byteOffset);
  for (let start = 0; start < rows.length; start += CHUNK_ROWS) {
    const count = Math.min(CHUNK_ROWS, rows.length - start);
    squares.fill(0);
    for (let index = 0; index < count; index++) {
      const row = stager.pointerTo(start + index);
      const factor = weights ? Math.sqrt(weights[start + index] / meanWeight) : 1;
      const out = valuesAt + index * width * Float32Array.BYTES_PER_ELEMENT;
      standardiseRow(row, width, meansAt, scalesAt, factor, out, squaresAt);
    }
    const rowPairs = Math.ceil(count / 2);
    values.fill(0, count * width, 2 * rowPairs * width);
    quantise(valuesAt, width, rowPairs, squaresAt, steps.byteOffset, panels.byteOffset);
    addProducts(panels.byteOffset, width, rowPairs, steps.byteOffset, sums.byteOffset);
    for (let column = 0; column < width; column++) totalSquares[column] += squares[column];
  }

  if (!totalSquares.subarray(0, spreads.length).every(isInRange)) return undefined;
  const inUnits = spreads.map((spread, column) => totalSquares[column] * meanWeight * spread * spread);
  return new CorrelationScreen(sums, totalSquares, inUnits, Math.ceil(rows.length / CHUNK_ROWS));
}
