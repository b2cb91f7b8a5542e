import type { Tree, TreeKind } from "../model.js";
import type { Dependences } from "../structure/dependence.js";
import type { Constraints, IndexPair } from "../structure/spanning-forest.js";
import type { Weights } from "../table/weights.js";

/** What a tree is fitted from. It may rest on kernel memory, so use it up before asking for another. */
export interface Statistics extends Dependences {
  buildTree(parents: readonly (number | null)[]): Tree;
}

/** The pairs that must be measured: those listed, or those that can be in the best forest under some constraints. */
export type Scope = { readonly pairs: readonly IndexPair[] } | Constraints;

/** A checked table of either kind, from which trees, classifiers and mixtures are all learnt. */
export interface Sample {
  readonly kind: TreeKind;
  readonly names: readonly string[];
  readonly rowCount: number;
  /** By default, every pair is measured. */
  statistics(weights: Weights, smoothing: number, scope?: Scope): Statistics;
  /** Some of the rows, with the categories and the scale of the whole. */
  subset(rows: readonly number[]): Sample;
  /** Writes one row in the form that an inference engine reads. */
  readRow(row: number, assignment: Float64Array): void;
  /** How unlike two rows are; it only seeds a mixture. */
  distance(first: number, second: number): number;
}
