import type { Random } from "@outcry/numerics";
import type { Category } from "../model.js";

export interface DiscreteMarginal {
  readonly categories: readonly Category[];
  readonly probabilities: readonly number[];
}

export interface GaussianMarginal {
  readonly mean: number;
  readonly variance: number;
}

export type Marginal = DiscreteMarginal | GaussianMarginal;

/** The positions of an assignment's unknown variables. */
export function unknownsOf(assignment: Float64Array): number[] {
  const unknowns: number[] = [];
  for (let index = 0; index < assignment.length; index++) if (Number.isNaN(assignment[index])) unknowns.push(index);
  return unknowns;
}

/**
 * Exact inference on one tree, in time linear in its size. An assignment has one number per variable: a Gaussian value
 * or a category's position, or NaN where it is unknown. The other methods answer given the last `observe`.
 * An assignment that they return is overwritten by the next call.
 */
export interface Engine<Belief extends Marginal = Marginal> {
  /** Returns the log of the evidence's probability or density, with the unknown variables summed out. */
  observe(evidence: Float64Array): number;
  marginals(indices: readonly number[]): Belief[];
  /** Uses up the evidence: call `observe` again before any other method. */
  mostProbable(): Float64Array;
  draw(random: Random): Float64Array;
}
