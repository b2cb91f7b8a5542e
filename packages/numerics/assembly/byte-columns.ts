// Turns rows of bytes into columns.

function zipLow(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return v128.shuffle<u8>(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Interleaves the four quarters of 16 vectors, byte by byte. */
function interleave(source: usize, sourceStride: usize, out: usize, outStride: usize): void {
  const quarter = sourceStride * 4;
  for (const end = source + quarter; source < end; source += sourceStride, out += 4 * outStride) {
    const a = v128.load(source);
    const b = v128.load(source + quarter);
    const c = v128.load(source + 2 * quarter);
    const d = v128.load(source + 3 * quarter);
    v128.store(out, zipLow(zipLow(a, c), zipLow(b, d)));
    v128.store(out + outStride, zipHigh(zipLow(a, c), zipLow(b, d)));
    v128.store(out + 2 * outStride, zipLow(zipHigh(a, c), zipHigh(b, d)));
    v128.store(out + 3 * outStride, zipHigh(zipHigh(a, c), zipHigh(b, d)));
  }
}

/**
 * Transposes in squares of 16, by interleaving a square's quarters twice over.
 * `height` and `width` are multiples of 16, and `scratch` holds 256 bytes.
 */
export function transpose(
  source: usize,
  height: usize,
  width: usize,
  out: usize,
  outStride: usize,
  scratch: usize,
): void {
  for (let column: usize = 0; column < width; column += 16) {
    for (let row: usize = 0; row < height; row += 16) {
      inline.always(interleave(source + row * width + column, width, scratch, 16));
      inline.always(interleave(scratch, 16, out + column * outStride + row, outStride));
    }
  }
}

function holds(bytes: usize, count: usize, value: u8): bool {
  for (let at = bytes; at < bytes + count; at += 16) {
    if (v128.any_true(i8x16.eq(v128.load(at), i8x16.splat(value)))) return true;
  }
  return false;
}

/** Sets bit n if n is among the bytes, whose `count` is a multiple of 16. Gives 0 if any of them is above 31. */
export function smallValues(bytes: usize, count: usize): i32 {
  let largest = i8x16.splat(0);
  for (let at = bytes; at < bytes + count; at += 16) largest = i8x16.max_u(largest, v128.load(at));
  let found = 0;
  for (let value: u8 = 0; v128.any_true(i8x16.ge_u(largest, i8x16.splat(value))); value++) {
    if (value > 31) return 0;
    if (holds(bytes, count, value)) found |= 1 << (value as i32);
  }
  return found;
}
