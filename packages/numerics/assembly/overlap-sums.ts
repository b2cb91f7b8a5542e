// The weight, sum and sum of squares of four series, over the rows in which each of some other series is present.
// The sums of all 16 subsets of each four rows are tabulated, so that one addition covers those rows, whichever are
// present. Nothing is subtracted, so a small overlap keeps its digits.

/** Four weights, four sums and four sums of squares. */
const ENTRY_BYTES: usize = 96;
const TABLE_BYTES: usize = 16 * ENTRY_BYTES;
/** This many tables stay in the first-level cache. */
const TABLES: usize = 16;

function addThree(from: usize, to: usize, weights: v128, sums: v128, squares: v128): void {
  v128.store(to, f64x2.add(v128.load(from), weights));
  v128.store(to, f64x2.add(v128.load(from, 32), sums), 32);
  v128.store(to, f64x2.add(v128.load(from, 64), squares), 64);
}

/** Fills the entries of two series. Each row doubles the subsets that are known. */
function tabulate(values: usize, seriesBytes: usize, first: u8, second: u8, roots: usize, table: usize): void {
  for (let row: usize = 0; row < 4; row++) {
    const root = load<f64>(roots + row * 8);
    const pair = f64x2(load<f64>(values + row * 8), load<f64>(values + seriesBytes + row * 8));
    const present = f64x2(((first >> (row as u8)) & 1) as f64, ((second >> (row as u8)) & 1) as f64);
    const weights = f64x2.mul(present, f64x2.splat(root * root));
    const sums = f64x2.mul(pair, f64x2.splat(root));
    const squares = f64x2.mul(pair, pair);
    const knownBytes = ENTRY_BYTES << row;
    for (let from = table; from < table + knownBytes; from += ENTRY_BYTES) {
      inline.always(addThree(from, from + knownBytes, weights, sums, squares));
    }
  }
}

function addEntries(masks: usize, tables: usize, out: usize): void {
  let s0 = v128.load(out);
  let s1 = v128.load(out, 16);
  let s2 = v128.load(out, 32);
  let s3 = v128.load(out, 48);
  let s4 = v128.load(out, 64);
  let s5 = v128.load(out, 80);
  const end = masks + TABLES;
  do {
    const entry = tables + (load<u8>(masks) as usize) * ENTRY_BYTES;
    s0 = f64x2.add(s0, v128.load(entry));
    s1 = f64x2.add(s1, v128.load(entry, 16));
    s2 = f64x2.add(s2, v128.load(entry, 32));
    s3 = f64x2.add(s3, v128.load(entry, 48));
    s4 = f64x2.add(s4, v128.load(entry, 64));
    s5 = f64x2.add(s5, v128.load(entry, 80));
    tables += TABLE_BYTES;
  } while (++masks < end);
  v128.store(out, s0);
  v128.store(out, s1, 16);
  v128.store(out, s2, 32);
  v128.store(out, s3, 48);
  v128.store(out, s4, 64);
  v128.store(out, s5, 80);
}

/**
 * Adds to `out` one entry for each of the other series. A mask is a byte whose low four bits say which of four rows are
 * present; each series has `length` of them, and the first `count` (a multiple of 16) are read. `tables` starts as zeros.
 */
export function addOverlaps(
  values: usize,
  ownMasks: usize,
  roots: usize,
  otherMasks: usize,
  otherCount: usize,
  length: usize,
  count: usize,
  tables: usize,
  out: usize,
): void {
  for (let start: usize = 0; start < count; start += TABLES) {
    for (let at = start, table = tables; at < start + TABLES; at++, table += TABLE_BYTES) {
      for (let series: usize = 0; series < 4; series += 2) {
        const masks = ownMasks + series * length + at;
        const from = values + (series * length + at) * 32;
        inline.always(
          tabulate(from, length * 32, load<u8>(masks), load<u8>(masks + length), roots + at * 32, table + series * 8),
        );
      }
    }
    for (let other: usize = 0; other < otherCount; other++) {
      inline.always(addEntries(otherMasks + other * length + start, tables, out + other * ENTRY_BYTES));
    }
  }
}
