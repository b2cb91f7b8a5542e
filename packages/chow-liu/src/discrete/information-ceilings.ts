import type { PairCounter } from "@outcry/numerics";
import type { DiscreteColumn } from "./encode.js";

/** In nats: far more than rounding can move either the ceiling or the information. */
const MARGIN = 1e-9;

export const isBinary = ({ states, categories }: DiscreteColumn) => states === 2 && categories.length === 2;

/**
 * Ceilings on the mutual information of complete binary columns, from one count and no logarithm.
 * If a cell's share is 1 + d times the share q that independence would give it, information is the sum over cells of
 * q((1 + d) ln(1 + d) - d), which is at most q(d²/2 - d³/6 + d⁴/3). In all four cells qd is ± the covariance, so each
 * power's sum is a power of the covariance times one factor for each column.
 */
export class InformationCeilings {
  readonly #counter: PairCounter;
  readonly #smoothing: number;
  readonly #perRow: number;
  /** Four numbers for each column: the share of its first category (NaN unless it is binary) and its three factors. */
  readonly #terms: Float64Array;

  constructor(columns: readonly DiscreteColumn[], counter: PairCounter, totalWeight: number, smoothing: number) {
    this.#counter = counter;
    this.#smoothing = smoothing;
    this.#perRow = 1 / (totalWeight + 4 * smoothing);
    this.#terms = new Float64Array(4 * columns.length).fill(Number.NaN);
    for (const [index, column] of columns.entries()) {
      if (!isBinary(column)) continue;
      const share = (counter.firstCell(index, index) + 2 * smoothing) * this.#perRow;
      const [a, b] = [1 / share, 1 / Math.abs(1 - share)];
      this.#terms.set([share, a + b, a * a - b * b, a * a * a + b * b * b], 4 * index);
    }
  }

  /** An `EdgeCeilings`. */
  find(column: number, others: readonly number[], ceilings: Float64Array): void {
    const terms = this.#terms;
    const share = terms[4 * column];
    const square = terms[4 * column + 1] / 2;
    const cube = terms[4 * column + 2] / 6;
    const fourth = terms[4 * column + 3] / 3;
    for (let place = 0; place < others.length; place++) {
      const other = others[place];
      const at = 4 * other;
      const expected = share * terms[at];
      const c = Number.isNaN(expected)
        ? expected
        : (this.#counter.firstCell(column, other) + this.#smoothing) * this.#perRow - expected;
      ceilings[other] =
        c * c * (square * terms[at + 1] - c * (cube * terms[at + 2] - c * fourth * terms[at + 3])) + MARGIN;
    }
  }
}
