import { type CentredTable, type CorrelationScreen, screenCorrelations } from "@outcry/numerics";
import { type Constraints, type IndexPair, spanningForest } from "../structure/spanning-forest.js";
import { type Correlations, chosenCorrelations } from "./correlations.js";
import type { Summary } from "./summary.js";

/** Past this many contenders for each column, as when all columns are nearly equal, a full product is the faster. */
const MOST_CONTENDERS_PER_COLUMN = 100;
/** Correlations this close can tie once mutual information is rounded for ranking. */
const TIE_MARGIN = 1e-5;

/** The rough sizes of the smoothed correlations, which rank edges as mutual information does. */
class Strengths {
  readonly #screen: CorrelationScreen;
  readonly #shrinkages: Float64Array;

  constructor(screen: CorrelationScreen, shrinkages: Float64Array) {
    this.#screen = screen;
    this.#shrinkages = shrinkages;
  }

  of(low: number, high: number): number {
    return Math.abs(this.#screen.correlationOf(low, high)) * this.#shrinkages[low] * this.#shrinkages[high];
  }

  /** An `EdgeCeilings`. The strengths can be their own ceilings, because it does not matter here who wins a tie. */
  list(column: number, others: readonly number[], ceilings: Float64Array): void {
    for (let place = 0; place < others.length; place++) {
      ceilings[others[place]] = this.of(Math.min(column, others[place]), Math.max(column, others[place]));
    }
  }
}

/**
 * The pairs that may be in the best forest when each weight is known only to within `error`, or `undefined` if they
 * are too many. A pair is out if it is surely lighter than every edge on some path between its ends. The lightest edge
 * on the best such path is the lightest that Prim's algorithm added between reaching the one end and the other.
 */
function findContenders(size: number, strengths: Strengths, error: number, constraints: Constraints) {
  const [weightOf, findCeilings] = [strengths.of.bind(strengths), strengths.list.bind(strengths)];
  const { order, weights } = spanningForest(size, weightOf, constraints, findCeilings);
  const added = weights.map((_, place) => weights[order[place]]);
  const contenders: IndexPair[] = [...(constraints.required ?? [])];
  const bottlenecks = new Float64Array(size);
  for (let place = 0; place < size; place++) {
    const high = order[place];
    for (let at = place - 1, lightest = Number.POSITIVE_INFINITY; at >= 0; at--) {
      if (added[at + 1] < lightest) lightest = added[at + 1];
      bottlenecks[order[at]] = lightest;
    }
    for (let at = place + 1, lightest = Number.POSITIVE_INFINITY; at < size; at++) {
      if (added[at] < lightest) lightest = added[at];
      bottlenecks[order[at]] = lightest;
    }
    // Strengths are read in the order in which they are stored.
    for (let low = 0; low < high; low++) {
      if (strengths.of(low, high) + 2 * error >= bottlenecks[low]) contenders.push([low, high]);
    }
    if (contenders.length > MOST_CONTENDERS_PER_COLUMN * size) return undefined;
  }
  return contenders;
}

/**
 * Exact correlations for just the pairs that can be in the best forest, found by a screen in low precision.
 * Gives `undefined` where the screen is of no use.
 * @param shrinkageOf the factor, at most 1, by which smoothing will scale a column's correlations
 */
export function screenedCorrelations(
  table: CentredTable,
  { spreads, counts }: Summary,
  shrinkageOf: (column: number, squares: number) => number,
  constraints: Constraints,
): Correlations | undefined {
  const screen = screenCorrelations(table, spreads);
  if (screen === undefined) return undefined;
  const strengths = new Strengths(
    screen,
    screen.squares.map((squares, column) => shrinkageOf(column, squares)),
  );
  const contenders = findContenders(spreads.length, strengths, screen.errorBound + TIE_MARGIN, constraints);
  return contenders && chosenCorrelations(table, counts[0], contenders);
}
