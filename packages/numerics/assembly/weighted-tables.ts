// Weighted joint counts of two groups of columns. One pass over the rows tabulates the groups' keys against each other,
// and every pair of their columns is a margin of that table. Nothing is subtracted, so small cells keep their digits.

function add(target: usize, weight: f64): void {
  store<f64>(target, load<f64>(target) + weight);
}

/** Adds each weight to the cell of its two keys. The table has rows of `rowBytes`. `count` is a multiple of 4. */
export function tally(first: usize, second: usize, weights: usize, count: usize, rowBytes: usize, table: usize): void {
  for (const end = first + count; first < end; first += 4, second += 4, weights += 32) {
    // A processor may hold back a load until it knows where earlier stores go, so the cells are all found first.
    const a = table + load<u8>(first) * rowBytes + (load<u8>(second) as usize) * 8;
    const b = table + load<u8>(first, 1) * rowBytes + (load<u8>(second, 1) as usize) * 8;
    const c = table + load<u8>(first, 2) * rowBytes + (load<u8>(second, 2) as usize) * 8;
    const d = table + load<u8>(first, 3) * rowBytes + (load<u8>(second, 3) as usize) * 8;
    add(a, load<f64>(weights));
    add(b, load<f64>(weights, 8));
    add(c, load<f64>(weights, 16));
    add(d, load<f64>(weights, 24));
  }
}

/**
 * Adds each key's row of `table` to the rows of `out` for the states that make up the key, and leaves it zero.
 * `states` lists those, `digits` bytes for each key. `rowBytes` is a multiple of 16.
 */
export function sumRows(
  table: usize,
  rowBytes: usize,
  states: usize,
  keyCount: usize,
  digits: usize,
  out: usize,
): void {
  for (const end = table + keyCount * rowBytes; table < end; table += rowBytes, states += digits) {
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const cells = v128.load(table + at);
      v128.store(table + at, f64x2.splat(0));
      for (let digit: usize = 0; digit < digits; digit++) {
        const target = out + load<u8>(states + digit) * rowBytes + at;
        v128.store(target, f64x2.add(v128.load(target), cells));
      }
    }
  }
}

/** The same for the columns of a table of `height` rows. The rows of `out` are `outRowBytes` apart. */
export function sumColumns(
  table: usize,
  rowBytes: usize,
  states: usize,
  keyCount: usize,
  digits: usize,
  height: usize,
  out: usize,
  outRowBytes: usize,
): void {
  for (const end = table + keyCount * 8; table < end; table += 8, states += digits) {
    for (let row: usize = 0; row < height; row++) {
      const cell = load<f64>(table + row * rowBytes);
      store<f64>(table + row * rowBytes, 0);
      for (let digit: usize = 0; digit < digits; digit++) {
        add(out + row * outRowBytes + (load<u8>(states + digit) as usize) * 8, cell);
      }
    }
  }
}
