import base64 from "../generated/pair-products.js";
import { lazyKernel, reserve, roundUp } from "../workspace.js";
import { type CentredTable, RowStager, STAGED_ROWS } from "./centred-table.js";

const kernel = lazyKernel<{
  centreRow(row: number, width: number, means: number, factor: number, out: number): void;
  addProducts(block: number, pairs: number, pairCount: number, sums: number): void;
}>(base64);

const BLOCK_ROWS = 16;

/**
 * For each pair of columns (a, b), the sum over rows of weight × (row[a] - means[a]) × (row[b] - means[b]).
 * @internal
 */
export function pairProducts(table: CentredTable, pairs: readonly (readonly [number, number])[]): Float64Array {
  const { rows, weights } = table;
  const width = roundUp(table.means.length, 2);
  const { stage, means, block, columns, sums } = reserve({
    stage: [Float64Array, width * STAGED_ROWS],
    means: [Float64Array, width],
    block: [Float64Array, width * BLOCK_ROWS],
    columns: [Int32Array, 2 * pairs.length],
    sums: [Float64Array, pairs.length],
  });
  for (const array of [means, sums]) array.fill(0);
  means.set(table.means);
  for (const [index, [a, b]] of pairs.entries()) {
    columns[2 * index] = a;
    columns[2 * index + 1] = b;
  }

  const { centreRow, addProducts } = kernel();
  const stager = new RowStager(rows, stage);
  const [meansAt, blockAt] = [means.byteOffset, block.byteOffset];
  for (let start = 0; start < rows.length; start += BLOCK_ROWS) {
    const count = Math.min(BLOCK_ROWS, rows.length - start);
    if (count < BLOCK_ROWS) block.fill(0);
    for (let index = 0; index < count; index++) {
      const row = stager.pointerTo(start + index);
      const factor = weights ? Math.sqrt(weights[start + index]) : 1;
      centreRow(row, width, meansAt, factor, blockAt + index * Float64Array.BYTES_PER_ELEMENT);
    }
    addProducts(blockAt, columns.byteOffset, pairs.length, sums.byteOffset);
  }
  return sums.slice();
}
