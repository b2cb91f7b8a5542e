import type { Dependence } from "../structure/dependence.js";
import type { Weights } from "../table/weights.js";
import type { DiscreteColumn } from "./encode.js";
import { termsWith } from "./terms.js";

/** Mutual information from the sum of x ln x over a smoothed table's cells, less that over its two margins. */
export function toDependence(
  height: number,
  width: number,
  overlap: number,
  smoothing: number,
  terms: number,
): Dependence {
  const total = overlap + smoothing * height * width;
  const parameters = (height - 1) * (width - 1);
  const information = total > 0 && parameters > 0 ? Math.max(0, (terms + termsWith(0).of(total)) / total) : 0;
  return { information, overlap, parameters };
}

/**
 * The dependence between two columns, on the rows where both are present.
 * @param table their joint counts, with a row of `second.states` cells for each state of `first`
 */
export function tableDependence(
  first: DiscreteColumn,
  second: DiscreteColumn,
  table: Float64Array,
  smoothing: number,
): Dependence {
  const cellTerms = termsWith(smoothing);
  const marginTerms = termsWith(0);
  const height = first.categories.length;
  const width = second.categories.length;
  const stride = second.states;
  let terms = 0;
  let overlap = 0;
  for (let a = 0; a < height; a++) {
    let margin = 0;
    for (let cell = a * stride; cell < a * stride + width; cell++) {
      margin += table[cell];
      terms += cellTerms.of(table[cell]);
    }
    overlap += margin;
    terms -= marginTerms.of(margin + smoothing * width);
  }
  for (let b = 0; b < width; b++) {
    let margin = 0;
    for (let a = 0; a < height; a++) margin += table[a * stride + b];
    terms -= marginTerms.of(margin + smoothing * height);
  }
  return toDependence(height, width, overlap, smoothing, terms);
}

/** Adds each row's weight to its cell of `table`. Finding four cells before writing any takes half the time. */
export function addCounts(first: DiscreteColumn, second: DiscreteColumn, weights: Weights, table: Float64Array): void {
  const { codes: left } = first;
  const { codes: right, states } = second;
  let row = 0;
  for (; weights === undefined && row + 4 <= left.length; row += 4) {
    const a = left[row] * states + right[row];
    const b = left[row + 1] * states + right[row + 1];
    const c = left[row + 2] * states + right[row + 2];
    const d = left[row + 3] * states + right[row + 3];
    table[a]++;
    table[b]++;
    table[c]++;
    table[d]++;
  }
  for (; row < left.length; row++) table[left[row] * states + right[row]] += weights ? weights[row] : 1;
}
