import { describeValue, InputError } from "@outcry/numerics";
import type { Sample, Scope, Statistics } from "../learning/sample.js";
import { type Table, toNumber } from "../table/table.js";
import type { Weights } from "../table/weights.js";
import { allCorrelations } from "./all-correlations.js";
import { buildGaussianTree, gaussianInformation, type Moments } from "./build-tree.js";
import { chosenCorrelations } from "./correlations.js";
import { screenedCorrelations } from "./screened-correlations.js";
import { type Summary, summarise } from "./summary.js";

/** Squares of smaller departures could underflow. */
const SMALLEST_SPREAD = 1e-100;

function constantColumn(name: string, where: string, remedy: string): InputError {
  return new InputError(`${describeValue(name)} does not vary${where}, so it has no normal density. ${remedy}`);
}

function momentsOf({ rows }: Table, weights: Weights, { means, counts }: Summary): Moments {
  const variances = new Float64Array(means.length);
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    const weight = weights?.[index] ?? 1;
    for (let column = 0; column < means.length; column++) {
      const departure = toNumber(row[column]) - means[column];
      if (!Number.isNaN(departure)) variances[column] += weight * departure * departure;
    }
  }
  return { means, variances: variances.map((squares, column) => squares / counts[column]) };
}

/** Smoothing adds that many imaginary rows, in which the variables are uncorrelated and have the `prior` variances. */
function gaussianStatistics(
  table: Table,
  weights: Weights,
  summary: Summary,
  prior: { readonly rows: number; readonly moments: Moments } | undefined,
  scope: Scope | undefined,
): Statistics {
  const { counts, isComplete } = summary;
  const smoothed = (column: number, squares: number) =>
    squares + (prior ? prior.rows * prior.moments.variances[column] : 0);
  const shrinkageOf = (column: number, squares: number) => Math.sqrt(squares / smoothed(column, squares));
  // `summarise` has found every cell to be a number.
  const numbers = { rows: table.rows as readonly ArrayLike<number>[], means: summary.means, weights };
  const measureSome = (some: Scope) =>
    "pairs" in some
      ? chosenCorrelations(numbers, counts[0], some.pairs)
      : screenedCorrelations(numbers, summary, shrinkageOf, some);
  const { squares, correlationOf, overlapOf, findCeilings } =
    (scope && isComplete && measureSome(scope)) || allCorrelations(table, weights, summary);

  const variances = counts.map((count, column) => smoothed(column, squares[column]) / (count + (prior?.rows ?? 0)));
  const flat = variances.findIndex((variance) => !(variance > 0));
  if (flat >= 0) throw constantColumn(table.names[flat], " within one class or component", "Set smoothing above 0.");
  const means = summary.means.map((mean, column) =>
    counts[column] > 0 || !prior ? mean : prior.moments.means[column],
  );
  const shrinkages = counts.map((_, column) => shrinkageOf(column, squares[column]));
  const shrink = (correlation: number, low: number, high: number) => correlation * (shrinkages[low] * shrinkages[high]);
  return {
    findCeilings,
    dependenceOf(low, high) {
      const correlation = correlationOf(low, high);
      if (correlation === undefined) return undefined;
      const information = gaussianInformation(shrink(correlation, low, high));
      return { information, overlap: overlapOf(low, high), parameters: 1 };
    },
    buildTree: (parents) =>
      buildGaussianTree(table.names, parents, { means, variances }, (a, b) => shrink(correlationOf(a, b) ?? 0, a, b)),
  };
}

/** Checks that a table holds numbers, and that each column varies. */
export function gaussianSample(whole: Table, wholeWeights: Weights): Sample {
  const { names } = whole;
  const wholeSummary = summarise(whole, wholeWeights);
  for (const [column, name] of names.entries()) {
    if (wholeSummary.counts[column] === 0) throw new InputError(`${describeValue(name)} is missing in every row.`);
    if (wholeSummary.spreads[column] < SMALLEST_SPREAD) throw constantColumn(name, "", "Drop it.");
  }
  let moments: Moments | undefined;
  const wholeMoments = () => {
    moments ??= momentsOf(whole, wholeWeights, wholeSummary);
    return moments;
  };

  const sampleOf = (table: Table): Sample => ({
    kind: "gaussian",
    names,
    rowCount: table.rows.length,
    statistics(weights, smoothing, scope) {
      const summary = table === whole && weights === wholeWeights ? wholeSummary : summarise(table, weights);
      const prior = smoothing > 0 ? { rows: smoothing, moments: wholeMoments() } : undefined;
      return gaussianStatistics(table, weights, summary, prior, scope);
    },
    subset: (rows) => sampleOf({ names, rows: rows.map((row) => table.rows[row]) }),
    readRow(row, assignment) {
      for (let column = 0; column < names.length; column++) assignment[column] = toNumber(table.rows[row][column]);
    },
    distance(first, second) {
      const { variances } = wholeMoments();
      return names.reduce((sum, _, column) => {
        const gap = toNumber(table.rows[first][column]) - toNumber(table.rows[second][column]);
        // Two independent values are, on average, two variances apart in square.
        return sum + (Number.isNaN(gap) ? 2 : (gap * gap) / variances[column]);
      }, 0);
    },
  });
  return sampleOf(whole);
}
