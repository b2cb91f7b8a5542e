/**
 * Rows of finite numbers, one per column, to be measured from `means`. The kernels trust their caller to check them.
 * @internal
 */
export interface CentredTable {
  readonly rows: readonly ArrayLike<number>[];
  readonly means: Float64Array;
  /** One per row. Default: all 1. */
  readonly weights?: ArrayLike<number>;
}

/** Rows lie far apart in memory, and copying four side by side lets the processor fetch them at once. */
export const STAGED_ROWS = 4;

const toNumber = (cell: unknown) => (typeof cell === "number" ? cell : Number.NaN);

/** V8 checks each array anew on every turn of a loop, so a turn copies several cells. */
function copyFour(cells: ArrayLike<unknown>, from: number, stage: Float64Array, to: number): void {
  stage[to] = toNumber(cells[from]);
  stage[to + 1] = toNumber(cells[from + 1]);
  stage[to + 2] = toNumber(cells[from + 2]);
  stage[to + 3] = toNumber(cells[from + 3]);
}

/** Puts rows of equal length in kernel memory, with NaN for any cell that is not a number. */
export class RowStager {
  readonly #rows: readonly ArrayLike<unknown>[];
  readonly #stage: Float64Array;
  readonly #start: number;
  readonly #width: number;

  /** @param stage kernel memory for `STAGED_ROWS` padded rows */
  constructor(rows: readonly ArrayLike<unknown>[], stage: Float64Array) {
    this.#rows = rows;
    this.#stage = stage.fill(0);
    this.#start = stage.byteOffset;
    this.#width = (stage.length / STAGED_ROWS) | 0;
  }

  /** Rows must be asked for in order, from 0. Each four lie one after another, and the last row fills up the last four. */
  pointerTo(row: number): number {
    if (row % STAGED_ROWS === 0) this.#copyFrom(row);
    return this.#start + (row % STAGED_ROWS) * this.#width * Float64Array.BYTES_PER_ELEMENT;
  }

  #copyFrom(row: number): void {
    const stage = this.#stage;
    const width = this.#width;
    const last = this.#rows.length - 1;
    const a = this.#rows[row];
    const b = this.#rows[Math.min(row + 1, last)];
    const c = this.#rows[Math.min(row + 2, last)];
    const d = this.#rows[Math.min(row + 3, last)];
    if (
      a instanceof Float64Array &&
      b instanceof Float64Array &&
      c instanceof Float64Array &&
      d instanceof Float64Array
    ) {
      stage.set(a);
      stage.set(b, width);
      stage.set(c, 2 * width);
      stage.set(d, 3 * width);
      return;
    }
    const { length } = a;
    let column = 0;
    for (; column + 4 <= length; column += 4) {
      copyFour(a, column, stage, column);
      copyFour(b, column, stage, width + column);
      copyFour(c, column, stage, 2 * width + column);
      copyFour(d, column, stage, 3 * width + column);
    }
    for (; column < length; column++) {
      stage[column] = toNumber(a[column]);
      stage[width + column] = toNumber(b[column]);
      stage[2 * width + column] = toNumber(c[column]);
      stage[3 * width + column] = toNumber(d[column]);
    }
  }
}
