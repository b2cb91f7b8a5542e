import base64 from "../generated/column-sums.js";
import { lazyKernel, reserve, roundUp } from "../workspace.js";
import { RowStager, STAGED_ROWS } from "./centred-table.js";

const kernel = lazyKernel<{
  addRow(
    row: number,
    width: number,
    weight: number,
    origins: number,
    sums: number,
    distances: number,
    absent: number,
  ): number;
}>(base64);

/** By column. A cell that is NaN, or is not a number, is absent. */
export interface ColumnSums {
  /** Of weight × (cell - origin). */
  readonly sums: Float64Array;
  /** Of weight × |cell - origin|. */
  readonly distances: Float64Array;
  /** Of the weights of absent cells. */
  readonly absent: Float64Array;
  /** By row: the sum of its cells' sizes, or NaN if one is absent. It shows the caller which rows need a closer look. */
  readonly rowSizes: Float64Array;
}

/**
 * Sums a table's columns, measured from `origins`. The cells need not have been checked.
 * @internal
 */
export function columnSums(
  rows: readonly ArrayLike<unknown>[],
  origins: Float64Array,
  weights?: ArrayLike<number>,
): ColumnSums {
  const { length } = origins;
  const width = roundUp(length, 2);
  const { stage, from, sums, distances, absent } = reserve({
    stage: [Float64Array, width * STAGED_ROWS],
    from: [Float64Array, width],
    sums: [Float64Array, width],
    distances: [Float64Array, width],
    absent: [Float64Array, width],
  });
  for (const array of [from, sums, distances, absent]) array.fill(0);
  from.set(origins);
  const { addRow } = kernel();
  const stager = new RowStager(rows, stage);
  const [fromAt, sumsAt, distancesAt, absentAt] = [from, sums, distances, absent].map(({ byteOffset }) => byteOffset);
  const rowSizes = new Float64Array(rows.length);
  for (let row = 0; row < rows.length; row++) {
    rowSizes[row] = addRow(
      stager.pointerTo(row),
      width,
      weights ? weights[row] : 1,
      fromAt,
      sumsAt,
      distancesAt,
      absentAt,
    );
  }
  return {
    sums: sums.slice(0, length),
    distances: distances.slice(0, length),
    absent: absent.slice(0, length),
    rowSizes,
  };
}
