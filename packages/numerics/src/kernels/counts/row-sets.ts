/**
 * A column whose rows each hold a code from 0 to `states` - 1.
 * @internal
 */
export interface CodedColumn {
  readonly codes: Uint8Array | Uint16Array;
  readonly states: number;
}

/** @internal */
export interface PairCounter {
  /**
   * Writes two columns' joint counts, with cell (a, b) at `a * second.states + b`. Gives false, and writes nothing,
   * where a plain pass over the rows is the better way: with many states, or past the memory budget.
   */
  count(first: number, second: number, table: Float64Array): boolean;
  /** Just cell (0, 0) of that table, for columns of at least two states. NaN where `count` may give false. */
  firstCell(first: number, second: number): number;
}

/** Each state of a column is a set of rows. Its last state needs none, because its counts follow from the others'. */
export interface Placement {
  /** The number of each column's first set, or -1 if the column is left out. */
  readonly starts: Int32Array;
  readonly setCount: number;
}

/** Measures the sets' intersections, until the next kernel call. */
export interface RowSets extends Placement {
  /** The number of intersections for one pair of columns at which a plain pass over the rows becomes the faster. */
  readonly mostIntersections: number;
  /** The number of rows in both sets, or their total weight. */
  sharedSize(first: number, second: number): number;
}

/** Numbers the sets, leaving out columns that need more than `mostInColumn` or would take them past `mostInAll`. */
export function placeSets(columns: readonly CodedColumn[], mostInColumn: number, mostInAll: number): Placement {
  let setCount = 0;
  const starts = new Int32Array(columns.length).fill(-1);
  for (const [column, { states }] of columns.entries()) {
    if (states - 1 > mostInColumn || setCount + states - 1 > mostInAll) continue;
    starts[column] = setCount;
    setCount += states - 1;
  }
  return { starts, setCount };
}
