import base64 from "../generated/pair-products.js";
import { lazyKernel, reserve, roundUp } from "../workspace.js";
import { type CentredTable, RowStager, STAGED_ROWS } from "./centred-table.js";

const kernel = lazyKernel<{
  centreRows(rows: number, width: number, means: number, firstFactor: number, secondFactor: number, out: number): void;
  addProducts(block: number, pairs: number, pairCount: number, sums: number): void;
}>(base64);

const BLOCK_ROWS = 16;

const factorOf = ({ rows, weights }: CentredTable, row: number) =>
  row >= rows.length ? 0 : weights ? Math.sqrt(weights[row]) : 1;

/**
 * For each pair of columns (a, b), the sum over rows of weight × (row[a] - means[a]) × (row[b] - means[b]).
 * @internal
 */
export function pairProducts(table: CentredTable, pairs: readonly (readonly [number, number])[]): Float64Array {
  const { rows } = table;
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

  const { centreRows, addProducts } = kernel();
  const stager = new RowStager(rows, stage);
  const [meansAt, blockAt] = [means.byteOffset, block.byteOffset];
  for (let start = 0; start < rows.length; start += BLOCK_ROWS) {
    const count = Math.min(BLOCK_ROWS, rows.length - start);
    if (count < BLOCK_ROWS) block.fill(0);
    for (let row = start; row < start + count; row += 2) {
      const out = blockAt + (row - start) * Float64Array.BYTES_PER_ELEMENT;
      centreRows(stager.pointerTo(row), width, meansAt, factorOf(table, row), factorOf(table, row + 1), out);
    }
    addProducts(blockAt, columns.byteOffset, pairs.length, sums.byteOffset);
  }
  return sums.slice();
}
