import { type CentredTable, pairProducts } from "@outcry/numerics";
import { type EdgeCeilings, type IndexPair, NO_EDGE } from "../structure/spanning-forest.js";

/** A table's second moments, before smoothing. Pairs are given as `low < high`. */
export interface Correlations {
  /** Each column's weighted sum of squared departures from its mean. */
  readonly squares: ArrayLike<number>;
  /** `undefined` for a pair that was not measured. */
  correlationOf(low: number, high: number): number | undefined;
  overlapOf(low: number, high: number): number;
  /** Rules out the pairs that were not measured. */
  readonly findCeilings?: EdgeCeilings;
}

/** Pearson's correlation from its sums of products and squares; 0 if either variable is constant. */
export function correlationFromSums(product: number, firstSquares: number, secondSquares: number): number {
  return firstSquares > 0 && secondSquares > 0 ? product / (Math.sqrt(firstSquares) * Math.sqrt(secondSquares)) : 0;
}

/** The correlations of some pairs of a complete table's columns, whose rows have a total weight of `count`. */
export function chosenCorrelations(table: CentredTable, count: number, pairs: readonly IndexPair[]): Correlations {
  const size = table.means.length;
  const diagonal = Array.from(table.means, (_, column): IndexPair => [column, column]);
  const sums = pairProducts(table, diagonal.concat(pairs));
  const partners = diagonal.map(() => new Map<number, number>());
  for (const [index, [a, b]] of pairs.entries()) {
    const correlation = correlationFromSums(sums[size + index], sums[a], sums[b]);
    partners[a].set(b, correlation);
    partners[b].set(a, correlation);
  }
  return {
    squares: sums.subarray(0, size),
    correlationOf: (low, high) => partners[high].get(low),
    overlapOf: () => count,
    findCeilings(column, _, ceilings) {
      ceilings.fill(NO_EDGE);
      for (const partner of partners[column].keys()) ceilings[partner] = Number.NaN;
    },
  };
}
