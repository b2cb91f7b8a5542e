// Exact sums of products for a few chosen pairs of a table's columns. A block holds 16 rows, column by column.

const COLUMN_BYTES: usize = 16 * 8;

/** Writes (row - means) × factor across a block, for two rows that lie one after the other. `width` is even. */
export function centreRows(
  rows: usize,
  width: usize,
  means: usize,
  firstFactor: f64,
  secondFactor: f64,
  out: usize,
): void {
  const factors = f64x2(firstFactor, secondFactor);
  for (let at: usize = 0, target = out; at < width * 8; at += 16, target += 2 * COLUMN_BYTES) {
    const first = f64x2.sub(v128.load(rows + at), v128.load(means + at));
    const second = f64x2.sub(v128.load(rows + width * 8 + at), v128.load(means + at));
    v128.store(target, f64x2.mul(v128.shuffle<f64>(first, second, 0, 2), factors));
    v128.store(target, f64x2.mul(v128.shuffle<f64>(first, second, 1, 3), factors), COLUMN_BYTES);
  }
}

function productsOfFourRows(a: usize, b: usize): v128 {
  return f64x2.add(f64x2.mul(v128.load(a), v128.load(b)), f64x2.mul(v128.load(a, 16), v128.load(b, 16)));
}

export function addProducts(block: usize, pairs: usize, pairCount: usize, sums: usize): void {
  for (let at: usize = 0; at < pairCount * 8; at += 8) {
    const a = block + load<usize>(pairs + at) * COLUMN_BYTES;
    const b = block + load<usize>(pairs + at, 4) * COLUMN_BYTES;
    const firstHalf = f64x2.add(productsOfFourRows(a, b), productsOfFourRows(a + 32, b + 32));
    const secondHalf = f64x2.add(productsOfFourRows(a + 64, b + 64), productsOfFourRows(a + 96, b + 96));
    const total = f64x2.add(firstHalf, secondHalf);
    store<f64>(sums + at, load<f64>(sums + at) + (f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1)));
  }
}
