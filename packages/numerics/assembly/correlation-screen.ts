// Approximate cross products of a table's columns in 16-bit integers, which multiply eight at a time.
// Columns are packed in panels of 8. A panel holds, for each pair of rows, each column's two values side by side.

/** Just below the largest 16-bit integer. Columns of this norm cannot overflow a 32-bit dot product. */
const QUANTISED_NORM: f32 = 32760;
/** Stands in for a smaller norm, whose squares may have underflowed. */
const SMALLEST_NORM: f32 = 1e-12;
/** 1.5 × 2^23. Adding it rounds a float to a whole number, and leaves that in its low 16 bits. */
const ROUNDER: f32 = 12582912;

function centredPair(row: usize, means: usize, scales: usize, at: usize, factor: v128): v128 {
  const centred = f64x2.sub(v128.load(row + at), v128.load(means + at));
  return f32x4.demote_f64x2_zero(f64x2.mul(f64x2.mul(centred, v128.load(scales + at)), factor));
}

/** Writes (row - means) × scales × factor to `out` in 32-bit floats, and adds its squares to `squares`. */
export function standardiseRow(
  row: usize,
  width: usize,
  means: usize,
  scales: usize,
  factor: f64,
  out: usize,
  squares: usize,
): void {
  const factors = f64x2.splat(factor);
  for (let at: usize = 0; at < width * 4; at += 16) {
    const low = centredPair(row, means, scales, 2 * at, factors);
    const high = centredPair(row, means, scales, 2 * at + 16, factors);
    const values = v128.shuffle<f64>(low, high, 0, 2);
    v128.store(out + at, values);
    v128.store(squares + at, f32x4.add(v128.load(squares + at), f32x4.mul(values, values)));
  }
}

function quantised(values: usize, inverseSteps: v128): v128 {
  return f32x4.add(f32x4.mul(v128.load(values), inverseSteps), f32x4.splat(ROUNDER));
}

/** Rounds each column to whole multiples of a step of its own, which it writes to `steps`. */
export function quantise(
  values: usize,
  width: usize,
  rowPairs: usize,
  squares: usize,
  steps: usize,
  panels: usize,
): void {
  const rowBytes = width * 4;
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const norms = f32x4.max(f32x4.sqrt(v128.load(squares + at)), f32x4.splat(SMALLEST_NORM));
    const step = f32x4.div(norms, f32x4.splat(QUANTISED_NORM));
    const inverseSteps = f32x4.div(f32x4.splat(1), step);
    v128.store(steps + at, step);
    const target = panels + (at >> 5) * rowPairs * 32 + (at & 16);
    for (let pair: usize = 0; pair < rowPairs; pair++) {
      const source = values + 2 * pair * rowBytes + at;
      const even = v128.and(quantised(source, inverseSteps), i32x4.splat(0xffff));
      v128.store(target + pair * 32, v128.or(even, i32x4.shl(quantised(source + rowBytes, inverseSteps), 16)));
    }
  }
}

function addScaled(out: usize, low: v128, high: v128, leftStep: usize, rightSteps: usize): void {
  const step = v128.load32_splat(leftStep);
  const lowTerm = f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(low), step), v128.load(rightSteps));
  const highTerm = f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(high), step), v128.load(rightSteps, 16));
  v128.store(out, f32x4.add(v128.load(out), lowTerm));
  v128.store(out, f32x4.add(v128.load(out, 16), highTerm), 16);
}

/** Four columns of one panel against all eight of another. */
function addTile(left: usize, right: usize, panelBytes: usize, leftSteps: usize, rightSteps: usize, out: usize): void {
  let s00 = i32x4.splat(0);
  let s01 = s00;
  let s10 = s00;
  let s11 = s00;
  let s20 = s00;
  let s21 = s00;
  let s30 = s00;
  let s31 = s00;
  const end = left + panelBytes;
  let a = left;
  let b = right;
  do {
    const b0 = v128.load(b);
    const b1 = v128.load(b, 16);
    const a0 = v128.load32_splat(a);
    s00 = i32x4.add(s00, i32x4.dot_i16x8_s(a0, b0));
    s01 = i32x4.add(s01, i32x4.dot_i16x8_s(a0, b1));
    const a1 = v128.load32_splat(a, 4);
    s10 = i32x4.add(s10, i32x4.dot_i16x8_s(a1, b0));
    s11 = i32x4.add(s11, i32x4.dot_i16x8_s(a1, b1));
    const a2 = v128.load32_splat(a, 8);
    s20 = i32x4.add(s20, i32x4.dot_i16x8_s(a2, b0));
    s21 = i32x4.add(s21, i32x4.dot_i16x8_s(a2, b1));
    const a3 = v128.load32_splat(a, 12);
    s30 = i32x4.add(s30, i32x4.dot_i16x8_s(a3, b0));
    s31 = i32x4.add(s31, i32x4.dot_i16x8_s(a3, b1));
    a += 32;
    b += 32;
  } while (a < end);
  addScaled(out, s00, s01, leftSteps, rightSteps);
  addScaled(out + 32, s10, s11, leftSteps + 4, rightSteps);
  addScaled(out + 64, s20, s21, leftSteps + 8, rightSteps);
  addScaled(out + 96, s30, s31, leftSteps + 12, rightSteps);
}

/** Adds the products of all columns to `sums`: the lower triangle of 8 × 8 tiles of 32-bit floats, row by row. */
export function addProducts(panels: usize, width: usize, rowPairs: usize, steps: usize, sums: usize): void {
  const panelBytes = rowPairs * 32;
  let out = sums;
  for (let i: usize = 0; i < width / 8; i++) {
    const left = panels + i * panelBytes;
    for (let j: usize = 0; j <= i; j++, out += 256) {
      const right = panels + j * panelBytes;
      inline.always(addTile(left, right, panelBytes, steps + i * 32, steps + j * 32, out));
      inline.always(addTile(left + 16, right, panelBytes, steps + i * 32 + 16, steps + j * 32, out + 128));
    }
  }
}
