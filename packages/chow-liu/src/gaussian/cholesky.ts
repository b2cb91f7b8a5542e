import { crossProducts, InputError } from "@outcry/numerics";
import type { NormalLaw } from "./covariance.js";

/** The factor is found this many columns at a time, so that most of the work is one fast product for each panel. */
const PANEL_COLUMNS = 48;

/** Finishes a row's entries in the panel from `start` up to `end`, given what the earlier panels take from each. */
function finishRow(
  factor: readonly Float64Array[],
  index: number,
  start: number,
  end: number,
  taken?: Float64Array,
): void {
  const row = factor[index];
  for (let column = start; column < end && column <= index; column++) {
    const above = factor[column];
    let rest = row[column] - (taken ? taken[column - start] : 0);
    for (let inner = start; inner < column; inner++) rest -= row[inner] * above[inner];
    if (column === index && !(rest > 0)) {
      throw new InputError(`covariance must be positive definite; its first ${index + 1} rows and columns are not.`);
    }
    row[column] = column === index ? Math.sqrt(rest) : rest / above[column];
  }
}

/**
 * The Cholesky pivots of the correlation matrix with `slack` added to its diagonal, which must be positive definite.
 * ml-matrix's decomposition would be nearly all of its callers' time.
 */
export function choleskyPivots({ means: { length }, correlationOf }: NormalLaw, slack: number): number[] {
  const factor = Array.from({ length }, (_, index) => {
    const row = new Float64Array(index + 1).fill(1 + slack);
    for (let column = 0; column < index; column++) row[column] = correlationOf(column, index);
    return row;
  });
  for (let start = 0; start < length; start += PANEL_COLUMNS) {
    const done = start > 0 ? factor.slice(start).map((row) => row.subarray(0, start)) : [];
    const taken = crossProducts(done, done.slice(0, PANEL_COLUMNS));
    for (let index = start; index < length; index++) {
      finishRow(factor, index, start, start + PANEL_COLUMNS, taken.at(index - start));
    }
  }
  return factor.map((row, index) => row[index]);
}
