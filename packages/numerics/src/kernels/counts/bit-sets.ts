import base64 from "../generated/bit-sets.js";
import { lazyKernel, reserve, roundUp, WORKSPACE_LIMIT_BYTES } from "../workspace.js";
import { type CodedColumn, placeSets, type RowSets } from "./row-sets.js";

const kernel = lazyKernel<{
  packState(codes: number, state: number, setBytes: number, out: number): void;
  tabulateWeights(weights: number, setBytes: number, subsets: number): void;
  sharedSize(first: number, second: number, setBytes: number, subsets: number): number;
}>(base64);

const MOST_COUNTED = 144;
const MOST_WEIGHED = 9;
const BUDGET_BYTES = WORKSPACE_LIMIT_BYTES / 4;
const SUBSET_SUMS_PER_ROW = 4;

/** Packs the sets into bits, and intersects two when asked. Gives `undefined` past the memory budget. */
export function bitSets(columns: readonly CodedColumn[], weights: Float64Array | undefined): RowSets | undefined {
  const paddedRows = roundUp(columns[0].codes.length, 256);
  const setBytes = paddedRows / 8;
  const bytesPerRow = weights ? 1 + 8 * (1 + SUBSET_SUMS_PER_ROW) : 1;
  if (paddedRows * bytesPerRow > BUDGET_BYTES) return undefined;
  const mostIntersections = weights ? MOST_WEIGHED : MOST_COUNTED;
  const { starts, setCount } = placeSets(columns, mostIntersections, BUDGET_BYTES / setBytes);
  const { codes, sets, rowWeights, subsetSums } = reserve({
    codes: [Uint8Array, paddedRows],
    sets: [Uint8Array, setCount * setBytes],
    rowWeights: [Float64Array, weights ? paddedRows : 0],
    subsetSums: [Float64Array, weights ? paddedRows * SUBSET_SUMS_PER_ROW : 0],
  });
  const { packState, tabulateWeights, sharedSize } = kernel();
  const setsAt = sets.byteOffset;
  const subsetsAt = weights ? subsetSums.byteOffset : 0;
  if (weights) {
    rowWeights.fill(0).set(weights);
    tabulateWeights(rowWeights.byteOffset, setBytes, subsetsAt);
  }

  // Only columns of few states have sets, so their codes fit in bytes, and none matches this padding.
  codes.fill(0xff);
  for (const [index, column] of columns.entries()) {
    if (starts[index] < 0) continue;
    codes.set(column.codes);
    for (let state = 0; state < column.states - 1; state++) {
      packState(codes.byteOffset, state, setBytes, setsAt + (starts[index] + state) * setBytes);
    }
  }
  return {
    starts,
    setCount,
    mostIntersections,
    sharedSize: (first, second) =>
      sharedSize(setsAt + first * setBytes, setsAt + second * setBytes, setBytes, subsetsAt),
  };
}
