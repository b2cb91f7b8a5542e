// Running sums of a table's columns, row by row. NaN is a missing value.

function add(target: usize, values: v128): void {
  v128.store(target, f64x2.add(v128.load(target), values));
}

/**
 * Adds a row's weighted departures from `origins` to `sums`, and their sizes to `distances`. `width` is even.
 * Gives the sum of the values' sizes, or NaN if one is missing; its weight is then added to `absent`.
 */
export function addRow(
  row: usize,
  width: usize,
  weight: f64,
  origins: usize,
  sums: usize,
  distances: usize,
  absent: usize,
): f64 {
  const weights = f64x2.splat(weight);
  let total = f64x2.splat(0);
  for (let at: usize = 0; at < width * 8; at += 16) {
    const values = v128.load(row + at);
    const departures = f64x2.mul(f64x2.sub(values, v128.load(origins + at)), weights);
    const present = v128.and(departures, f64x2.eq(values, values));
    add(sums + at, present);
    add(distances + at, f64x2.abs(present));
    total = f64x2.add(total, f64x2.abs(values));
  }
  const size = f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1);
  if (size >= 0) return size;
  for (let at: usize = 0; at < width * 8; at += 16) {
    add(absent + at, v128.and(weights, f64x2.ne(v128.load(row + at), v128.load(row + at))));
  }
  return size;
}
