import { bitSets } from "./bit-sets.js";
import { bucketCounts } from "./bucket-counts.js";
import type { CodedColumn, PairCounter, RowSets } from "./row-sets.js";
import { weightedTables } from "./weighted-tables.js";

/** A weighted cell is taken as empty below this share of the total, which is the rounding error of subtraction. */
const ROUNDING_SHARE = 1e-12;

/** Builds tables from the intersections of sets. A class, since V8 recompiles hot closures after each full collection. */
class SetCounter implements PairCounter {
  readonly #sets: RowSets;
  readonly #setCounts: Int32Array;
  readonly #sizes: Float64Array;
  readonly #total: number;
  readonly #smallestCell: number;

  constructor(columns: readonly CodedColumn[], weights: Float64Array | undefined, sets: RowSets) {
    this.#sets = sets;
    this.#setCounts = new Int32Array(columns.map(({ states }) => states - 1));
    this.#sizes = new Float64Array(sets.setCount);
    for (let set = 0; set < sets.setCount; set++) this.#sizes[set] = sets.sharedSize(set, set);
    this.#total = weights ? weights.reduce((sum, weight) => sum + weight, 0) : columns[0].codes.length;
    this.#smallestCell = weights ? this.#total * ROUNDING_SHARE : 0;
  }

  count(first: number, second: number, table: Float64Array): boolean {
    const sets = this.#sets;
    const sizes = this.#sizes;
    const a = sets.starts[first];
    const b = sets.starts[second];
    const height = this.#setCounts[first];
    const width = this.#setCounts[second];
    if (a < 0 || b < 0 || height * width > sets.mostIntersections) return false;
    // The last row and column are what the other cells leave of the sets' own sizes.
    const lastRow = height * (width + 1);
    let corner = this.#total;
    for (let j = 0; j < width; j++) {
      table[lastRow + j] = sizes[b + j];
      corner -= sizes[b + j];
    }
    for (let i = 0, cell = 0; i < height; i++) {
      let rest = sizes[a + i];
      for (let j = 0; j < width; j++) {
        const size = sets.sharedSize(a + i, b + j);
        table[cell++] = size;
        table[lastRow + j] -= size;
        rest -= size;
      }
      table[cell++] = rest;
      corner -= rest;
    }
    table[lastRow + width] = corner;
    if (this.#smallestCell > 0) {
      for (let cell = 0; cell <= lastRow + width; cell++) if (table[cell] < this.#smallestCell) table[cell] = 0;
    }
    return true;
  }

  firstCell(first: number, second: number): number {
    const a = this.#sets.starts[first];
    const b = this.#sets.starts[second];
    return a < 0 || b < 0 ? Number.NaN : this.#sets.sharedSize(a, b);
  }
}

/**
 * Prepares columns of equal length for cross-tabulation, many rows at a time.
 * The counter reads kernel memory, so it is valid only until the next kernel call.
 * @internal
 */
export function createPairCounter(columns: readonly CodedColumn[], weights?: Float64Array): PairCounter {
  const tables = weights && weightedTables(columns, weights);
  if (tables) return tables;
  const sets = (weights ? undefined : bucketCounts(columns)) ?? bitSets(columns, weights);
  return sets ? new SetCounter(columns, weights, sets) : { count: () => false, firstCell: () => Number.NaN };
}
