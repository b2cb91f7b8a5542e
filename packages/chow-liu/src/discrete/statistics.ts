import { createPairCounter, InputError, type PairCounter } from "@outcry/numerics";
import type { Statistics } from "../learning/sample.js";
import { MAX_PARAMETERS } from "../limits.js";
import type { DiscreteTree } from "../model.js";
import type { Dependence } from "../structure/dependence.js";
import type { EdgeCeilings } from "../structure/spanning-forest.js";
import { listEdges } from "../structure/traversal.js";
import { totalWeight, type Weights } from "../table/weights.js";
import type { DiscreteColumn } from "./encode.js";
import { addCounts, tableDependence } from "./information.js";
import { InformationCeilings, isBinary } from "./information-ceilings.js";
import { SparseInformation } from "./sparse-information.js";

/** The shares of `length` smoothed cells, `step` apart in a table, or `undefined` if there is nothing to share. */
function shareOut(
  table: Float64Array,
  start: number,
  step: number,
  length: number,
  smoothing: number,
): number[] | undefined {
  let total = 0;
  for (let cell = 0; cell < length; cell++) total += table[start + cell * step] + smoothing;
  const shares = new Array<number>(length);
  for (let cell = 0; cell < length; cell++) shares[cell] = (table[start + cell * step] + smoothing) / total;
  return total > 0 ? shares : undefined;
}

export class DiscreteStatistics implements Statistics {
  readonly findCeilings: EdgeCeilings | undefined = undefined;
  readonly #columns: readonly DiscreteColumn[];
  readonly #weights: Weights;
  readonly #smoothing: number;
  readonly #counter: PairCounter;
  readonly #table: Float64Array;
  readonly #sparse: SparseInformation;

  constructor(columns: readonly DiscreteColumn[], weights: Weights, smoothing: number) {
    const mostStates = columns.reduce((most, { states }) => Math.max(most, states), 0);
    this.#columns = columns;
    this.#weights = weights;
    this.#smoothing = smoothing;
    this.#counter = createPairCounter(columns, weights);
    if (columns.some(isBinary)) {
      const total = totalWeight(weights, columns[0].codes.length);
      const ceilings = new InformationCeilings(columns, this.#counter, total, smoothing);
      this.findCeilings = ceilings.find.bind(ceilings);
    }
    this.#table = new Float64Array(mostStates * mostStates);
    this.#sparse = new SparseInformation(mostStates, weights, smoothing);
  }

  #count(first: number, second: number): Float64Array {
    if (this.#counter.count(first, second, this.#table)) return this.#table;
    const [a, b] = [this.#columns[first], this.#columns[second]];
    addCounts(a, b, this.#weights, this.#table.fill(0, 0, a.states * b.states));
    return this.#table;
  }

  dependenceOf(low: number, high: number): Dependence {
    const first = this.#columns[low];
    const second = this.#columns[high];
    return first.states * second.states > first.codes.length
      ? this.#sparse.dependenceOf(first, second)
      : tableDependence(first, second, this.#count(low, high), this.#smoothing);
  }

  /** From all the rows that hold the variable, with `pseudocount` added to each category. */
  #marginal(index: number, pseudocount: number): number[] {
    const { categories, states } = this.#columns[index];
    const table = this.#count(index, index);
    return (
      shareOut(table, 0, states + 1, categories.length, pseudocount) ?? categories.map(() => 1 / categories.length)
    );
  }

  /** Without smoothing, a parent's category that was never seen with the child leaves the child's marginal. */
  #conditional(parent: number, child: number): number[][] {
    const { categories, states } = this.#columns[child];
    const table = this.#count(parent, child);
    const rows = this.#columns[parent].categories.map((_, given) =>
      shareOut(table, given * states, 1, categories.length, this.#smoothing),
    );
    const marginal = rows.includes(undefined) ? this.#marginal(child, 0) : [];
    return rows.map((row) => row ?? marginal);
  }

  buildTree(parents: readonly (number | null)[]): DiscreteTree {
    const sizeOf = (index: number | null) => (index === null || index < 0 ? 1 : this.#columns[index].categories.length);
    const parameters = parents.reduce((sum: number, parent, child) => sum + sizeOf(parent) * sizeOf(child), 0);
    if (parameters > MAX_PARAMETERS) {
      throw new InputError(`A tree may hold ${MAX_PARAMETERS} probabilities; these categories need ${parameters}.`);
    }
    const variables = parents.map((parent, index) => {
      const { name, categories } = this.#columns[index];
      // A root takes the margin of the smoothed table that it shares with its first child.
      const probabilities =
        parent === null
          ? [this.#marginal(index, this.#smoothing * sizeOf(parents.indexOf(index)))]
          : this.#conditional(parent, index);
      return { name, parent, categories, probabilities };
    });
    const edges = listEdges(variables, (a, b) => this.dependenceOf(Math.min(a, b), Math.max(a, b)).information);
    return { kind: "discrete", variables, edges };
  }
}
