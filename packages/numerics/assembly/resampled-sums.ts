// Sums many series over many resamples. A resample is a list of rows to add from a table of partial sums, and a row
// is one cache line: the same partial sum of 8 series as doubles, or of 16 as wrapping 32-bit integers.
// A row is four vectors wide because V8 issues all of an iteration's loads first, and would spill a wider one.
// The table lies at address 0, which spares the innermost loop an addition for each row.

const ROW_BYTES: usize = 64;

/** Adding this to a double leaves the nearest integer, modulo 2^32, in its low bits. */
const ROUNDER: f64 = 6755399441055744;

/** Writes the `size` + 1 running sums of x[t] * y[t], from 0. */
export function runningProducts(out: usize, x: usize, y: usize, size: usize): void {
  let sum: f64 = 0;
  store<f64>(out, 0);
  for (let at: usize = 0; at < size << 3; at += 8) {
    sum += load<f64>(x + at) * load<f64>(y + at);
    store<f64>(out + at, sum, 8);
  }
}

/**
 * Writes the `size` + 1 running sums of x[t], from 0, each multiplied by `scale` and rounded to an integer. It takes
 * four values at a time, so that only one addition in four waits for the last, and may write three sums too many.
 */
export function roundedRunningSums(out: usize, x: usize, size: usize, scale: f64): void {
  const scales = f64x2.splat(scale);
  const rounders = f64x2.splat(ROUNDER);
  const zero = f64x2.splat(0);
  let before = zero;
  store<i32>(out, 0);
  for (const end = x + (size << 3); x < end; x += 32, out += 16) {
    const first = v128.load(x);
    const second = v128.load(x, 16);
    const early = f64x2.add(first, v128.shuffle<f64>(zero, first, 0, 2));
    const late = f64x2.add(f64x2.add(second, v128.shuffle<f64>(zero, second, 0, 2)), lastOf(early));
    const low = f64x2.add(f64x2.mul(f64x2.add(before, early), scales), rounders);
    const high = f64x2.add(f64x2.mul(f64x2.add(before, late), scales), rounders);
    v128.store(out, v128.shuffle<i32>(low, high, 0, 2, 4, 6), 4);
    before = f64x2.add(before, lastOf(late));
  }
}

function lastOf(pair: v128): v128 {
  return v128.shuffle<f64>(pair, pair, 1, 1);
}

/** Transposes a square of values, one vector wide: from as many lanes to as many rows. */
function transpose<T>(to: usize, from: usize, laneBytes: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + laneBytes);
  if (sizeof<T>() === 8) {
    v128.store(to, v128.shuffle<f64>(a, b, 0, 2));
    v128.store(to, v128.shuffle<f64>(a, b, 1, 3), ROW_BYTES);
    return;
  }
  const c = v128.load(from + 2 * laneBytes);
  const d = v128.load(from + 3 * laneBytes);
  const earlyAb = v128.shuffle<i32>(a, b, 0, 4, 1, 5);
  const earlyCd = v128.shuffle<i32>(c, d, 0, 4, 1, 5);
  const lateAb = v128.shuffle<i32>(a, b, 2, 6, 3, 7);
  const lateCd = v128.shuffle<i32>(c, d, 2, 6, 3, 7);
  v128.store(to, v128.shuffle<f64>(earlyAb, earlyCd, 0, 2));
  v128.store(to, v128.shuffle<f64>(earlyAb, earlyCd, 1, 3), ROW_BYTES);
  v128.store(to, v128.shuffle<f64>(lateAb, lateCd, 0, 2), 2 * ROW_BYTES);
  v128.store(to, v128.shuffle<f64>(lateAb, lateCd, 1, 3), 3 * ROW_BYTES);
}

/** Writes `count` rows of running sums, and up to three more, from lanes that each hold one series. */
function interleave<T>(running: usize, lanes: usize, laneBytes: usize, count: usize): void {
  const perVector: usize = 16 / sizeof<T>();
  for (const end = running + count * ROW_BYTES; running < end; running += perVector * ROW_BYTES, lanes += 16) {
    for (let part: usize = 0; part < 4; part++) {
      inline.always(transpose<T>(running + 16 * part, lanes + part * perVector * laneBytes, laneBytes));
    }
  }
}

function storeRow(to: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, a);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
}

/** Fills the table that `sum-plan.ts` describes for `count` times, from `count` + `longest` rows of running sums. */
function tabulate<T>(running: usize, count: usize, longest: usize): void {
  memory.fill(0, 0, ROW_BYTES);
  let to = ROW_BYTES;
  for (const end = running + count * ROW_BYTES; running < end; running += ROW_BYTES) {
    inline.always(
      storeRow(to, v128.load(running), v128.load(running, 16), v128.load(running, 32), v128.load(running, 48)),
    );
    const a = v128.neg<T>(v128.load(running));
    const b = v128.neg<T>(v128.load(running, 16));
    const c = v128.neg<T>(v128.load(running, 32));
    const d = v128.neg<T>(v128.load(running, 48));
    inline.always(storeRow(to + ROW_BYTES, a, b, c, d));
    to += 2 * ROW_BYTES;
    for (let ahead = running + ROW_BYTES; ahead <= running + longest * ROW_BYTES; ahead += ROW_BYTES, to += ROW_BYTES) {
      v128.store(to, v128.add<T>(v128.load(ahead), a));
      v128.store(to, v128.add<T>(v128.load(ahead, 16), b), 16);
      v128.store(to, v128.add<T>(v128.load(ahead, 32), c), 32);
      v128.store(to, v128.add<T>(v128.load(ahead, 48), d), 48);
    }
  }
}

/** Adds each of `count` lists of rows to its resample's totals. The first list starts at row `first` of `rows`. */
function addRows<T>(totals: usize, rows: usize, first: usize, lists: usize, count: usize): void {
  let at = rows + (first << 1);
  for (const last = lists + (count << 3); lists < last; lists += 8) {
    const total = totals + <usize>load<u32>(lists) * ROW_BYTES;
    let a = v128.load(total);
    let b = v128.load(total, 16);
    let c = v128.load(total, 32);
    let d = v128.load(total, 48);
    for (const end = rows + (load<u32>(lists, 4) << 1); at < end; at += 4) {
      const x = <usize>load<u16>(at) * ROW_BYTES;
      const y = <usize>load<u16>(at, 2) * ROW_BYTES;
      a = v128.add<T>(a, v128.add<T>(v128.load(x), v128.load(y)));
      b = v128.add<T>(b, v128.add<T>(v128.load(x, 16), v128.load(y, 16)));
      c = v128.add<T>(c, v128.add<T>(v128.load(x, 32), v128.load(y, 32)));
      d = v128.add<T>(d, v128.add<T>(v128.load(x, 48), v128.load(y, 48)));
    }
    inline.always(storeRow(total, a, b, c, d));
  }
}

export function tabulateChunk(
  rounded: bool,
  running: usize,
  lanes: usize,
  laneBytes: usize,
  count: usize,
  longest: usize,
): void {
  if (rounded) {
    interleave<i32>(running, lanes, laneBytes, count + longest);
    tabulate<i32>(running, count, longest);
  } else {
    interleave<f64>(running, lanes, laneBytes, count + longest);
    tabulate<f64>(running, count, longest);
  }
}

export function addChunk(rounded: bool, totals: usize, rows: usize, first: usize, lists: usize, count: usize): void {
  if (rounded) addRows<i32>(totals, rows, first, lists, count);
  else addRows<f64>(totals, rows, first, lists, count);
}

/** Copies one lane of the totals to `out` as doubles, multiplied by `scale`. It may write three values too many. */
export function readLane(rounded: bool, out: usize, lane: usize, resamples: usize, scale: f64): void {
  const scales = f64x2.splat(scale);
  for (const end = out + (resamples << 3); out < end; out += 32, lane += 4 * ROW_BYTES) {
    v128.store(out, f64x2.mul(inline.always(readPair(rounded, lane)), scales));
    v128.store(out, f64x2.mul(inline.always(readPair(rounded, lane + 2 * ROW_BYTES)), scales), 16);
  }
}

function readPair(rounded: bool, lane: usize): v128 {
  return rounded
    ? f64x2.convert_low_i32x4_s(v128.load32_lane(lane, v128.load32_zero(lane), 1, ROW_BYTES))
    : v128.load64_lane(lane, v128.load64_zero(lane), 1, ROW_BYTES);
}
