import base64 from "../generated/byte-columns.js";
import { lazyKernel, reserve, roundUp } from "../workspace.js";

export const byteKernel = lazyKernel<{
  transpose(source: number, height: number, width: number, out: number, outStride: number, scratch: number): void;
  smallValues(bytes: number, count: number): number;
}>(base64);

/** Bytes are transposed in squares with this side, through this much scratch memory. */
export const SQUARE = 16;
export const SCRATCH_BYTES = SQUARE * SQUARE;

/** Rows are turned this many at a time, which fills one cache line of each column. */
const BAND_ROWS = 64;
/** Columns are gathered in pieces of about this many bytes in all. */
const PIECE_BYTES = 1 << 21;

/**
 * Copies rows of equal length into columns, which start `stride` apart in `out`. Gives for each column a mask whose
 * bit n is set if it holds the value n, or 0 if it holds any value above 31.
 * @internal
 */
export function transposeByteRows(rows: readonly Uint8Array[], out: Uint8Array, stride: number): Int32Array {
  const { length } = rows[0];
  const width = roundUp(length, SQUARE);
  // An odd number of cache lines keeps the columns from competing for the same cache sets.
  const pieceRows = roundUp(Math.min(rows.length, PIECE_BYTES / width), BAND_ROWS) | BAND_ROWS;
  const { scratch, band, columns } = reserve({
    scratch: [Uint8Array, SCRATCH_BYTES],
    band: [Uint8Array, BAND_ROWS * width],
    columns: [Uint8Array, pieceRows * width],
  });
  const { transpose, smallValues } = byteKernel();
  const masks = new Int32Array(length);
  const columnsAt = columns.byteOffset;
  for (let start = 0; start < rows.length; start += pieceRows) {
    const count = Math.min(pieceRows, rows.length - start);
    for (let top = 0; top < count; top += BAND_ROWS) {
      // Padding repeats the last row, which adds no new value.
      for (let row = 0; row < BAND_ROWS; row++) band.set(rows[start + Math.min(top + row, count - 1)], row * width);
      transpose(band.byteOffset, BAND_ROWS, width, columnsAt + top, pieceRows, scratch.byteOffset);
    }
    for (let column = 0, at = 0; column < length; column++, at += pieceRows) {
      out.set(columns.subarray(at, at + count), column * stride + start);
      if (start > 0 && masks[column] === 0) continue;
      const mask = smallValues(columnsAt + at, roundUp(count, BAND_ROWS));
      masks[column] = mask && masks[column] | mask;
    }
  }
  return masks;
}
