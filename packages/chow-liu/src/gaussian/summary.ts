import { columnSums } from "@outcry/numerics";
import { LARGEST_VALUE } from "../limits.js";
import { cellError, isMissing, type Table } from "../table/table.js";
import { totalWeight, type Weights } from "../table/weights.js";

/** Column by column, over the rows where the column is present. */
export interface Summary {
  readonly means: Float64Array;
  /** The mean distance from the column's first value: a rough scale, and exactly 0 for a constant. */
  readonly spreads: Float64Array;
  /** Total weights. */
  readonly counts: Float64Array;
  /** Whether every cell is a number, in rows of weight 0 too. */
  readonly isComplete: boolean;
}

function firstValue({ rows }: Table, column: number, weights: Weights): number {
  const found = rows.find((row, index) => weights?.[index] !== 0 && Number.isFinite(row[column]));
  return Number(found?.[column] ?? 0);
}

function checkRow({ names, rows }: Table, row: number): void {
  const cells = rows[row];
  for (let column = 0; column < names.length; column++) {
    const cell = cells[column];
    if ((typeof cell === "number" && Math.abs(cell) <= LARGEST_VALUE) || isMissing(cell)) continue;
    throw cellError(names[column], row, `missing or a number within ±${LARGEST_VALUE}`, cell);
  }
}

/** Checks every cell and averages every column. */
export function summarise(table: Table, weights: Weights): Summary {
  const { names, rows } = table;
  // Measuring from a column's first value keeps a constant exact.
  const origins = new Float64Array(names.map((_, column) => firstValue(table, column, weights)));
  const { sums, distances, absent, rowSizes } = columnSums(rows, origins, weights);
  let isComplete = true;
  for (let row = 0; row < rows.length; row++) {
    if (rowSizes[row] <= LARGEST_VALUE) continue;
    checkRow(table, row);
    if (Number.isNaN(rowSizes[row])) isComplete = false;
  }
  const total = totalWeight(weights, rows.length);
  const counts = absent.map((weight) => Math.max(total - weight, 0));
  const average = (sum: number, column: number) => (counts[column] > 0 ? sum / counts[column] : 0);
  const means = sums.map((sum, column) => origins[column] + average(sum, column));
  return { means, spreads: distances.map(average), counts, isComplete };
}
