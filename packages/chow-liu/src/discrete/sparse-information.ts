import type { Dependence } from "../structure/dependence.js";
import type { Weights } from "../table/weights.js";
import type { DiscreteColumn } from "./encode.js";
import { toDependence } from "./information.js";
import { termsWith } from "./terms.js";

/** A column's rows in the order of their codes. Those with code c lie from `starts[c]` up to `starts[c + 1]`. */
interface SortedRows {
  readonly rows: Int32Array;
  readonly starts: Int32Array;
}

function sortRows({ codes, states }: DiscreteColumn): SortedRows {
  const starts = new Int32Array(states + 2);
  for (let row = 0; row < codes.length; row++) starts[codes[row] + 2]++;
  for (let code = 2; code < starts.length; code++) starts[code] += starts[code - 1];
  const rows = new Int32Array(codes.length);
  for (let row = 0; row < codes.length; row++) rows[starts[codes[row] + 1]++] = row;
  return { rows, starts };
}

function tabulateGains(rowCount: number, smoothing: number): Float64Array {
  const terms = termsWith(smoothing);
  return new Float64Array(rowCount).map((_, count) => terms.of(count + 1) - terms.of(count));
}

/**
 * Measures pairs whose tables have more cells than there are rows, in time linear in the rows. It builds one line of a
 * table at a time, which stays in the cache where the whole would not.
 */
export class SparseInformation {
  readonly #weights: Weights;
  readonly #smoothing: number;
  readonly #sorted = new Map<DiscreteColumn, SortedRows>();
  readonly #counts: Int32Array;
  /** All zero between uses. */
  readonly #line: Float64Array;
  readonly #rowMargins: Float64Array;
  readonly #columnMargins: Float64Array;
  /** What a cell's term gains when its count rises from n to n + 1. */
  #gains: Float64Array | undefined;

  constructor(mostStates: number, weights: Weights, smoothing: number) {
    this.#weights = weights;
    this.#smoothing = smoothing;
    this.#counts = new Int32Array(mostStates);
    this.#line = new Float64Array(mostStates);
    this.#rowMargins = new Float64Array(mostStates);
    this.#columnMargins = new Float64Array(mostStates);
  }

  /** As `tableDependence` would give it. */
  dependenceOf(first: DiscreteColumn, second: DiscreteColumn): Dependence {
    const smoothing = this.#smoothing;
    const height = first.categories.length;
    const width = second.categories.length;
    const marginTerms = termsWith(0);
    let terms = this.#weights ? this.#weigh(first, second, this.#weights) : this.#count(first, second);
    let overlap = 0;
    terms += height * width * termsWith(smoothing).of(0);
    for (let a = 0; a < height; a++) {
      overlap += this.#rowMargins[a];
      terms -= marginTerms.of(this.#rowMargins[a] + smoothing * width);
    }
    for (let b = 0; b < width; b++) terms -= marginTerms.of(this.#columnMargins[b] + smoothing * height);
    return toDependence(height, width, overlap, smoothing, terms);
  }

  #sort(column: DiscreteColumn): SortedRows {
    return this.#sorted.getOrInsertComputed(column, sortRows);
  }

  /** Writes the margins, and gives the sum of the cells' terms less that of an empty table. */
  #weigh(first: DiscreteColumn, { codes, categories }: DiscreteColumn, weights: Float64Array): number {
    const { rows, starts } = this.#sort(first);
    const line = this.#line;
    const margins = this.#columnMargins.fill(0);
    const cellTerms = termsWith(this.#smoothing);
    const emptyTerm = cellTerms.of(0);
    let terms = 0;
    for (let a = 0; a < first.categories.length; a++) {
      let margin = 0;
      for (let at = starts[a]; at < starts[a + 1]; at++) line[codes[rows[at]]] += weights[rows[at]];
      for (let at = starts[a]; at < starts[a + 1]; at++) {
        const b = codes[rows[at]];
        const count = b < categories.length ? line[b] : 0;
        line[b] = 0;
        margins[b] += count;
        margin += count;
        terms += cellTerms.of(count) - emptyTerm;
      }
      this.#rowMargins[a] = margin;
    }
    return terms;
  }

  /** The same without weights, in one pass: each row adds a known gain, and the margins follow from the sorting. */
  #count(first: DiscreteColumn, second: DiscreteColumn): number {
    const { rows, starts } = this.#sort(first);
    const { codes, states } = second;
    const height = first.categories.length;
    const width = second.categories.length;
    this.#gains ??= tabulateGains(rows.length, this.#smoothing);
    const gains = this.#gains;
    const counts = this.#counts;
    const cellTerms = termsWith(this.#smoothing);
    let terms = 0;
    for (let a = 0; a < height; a++) {
      counts.fill(0, 0, states);
      for (let at = starts[a], end = starts[a + 1]; at < end; at++) terms += gains[counts[codes[rows[at]]]++];
      const missing = states > width ? counts[width] : 0;
      terms -= cellTerms.of(missing) - cellTerms.of(0);
      this.#rowMargins[a] = starts[a + 1] - starts[a] - missing;
    }
    const { starts: ofSecond } = this.#sort(second);
    for (let b = 0; b < width; b++) this.#columnMargins[b] = ofSecond[b + 1] - ofSecond[b];
    for (let at = starts[height]; at < rows.length; at++) this.#columnMargins[codes[rows[at]]]--;
    return terms;
  }
}
