import { checkNumber } from "@outcry/numerics";
import { type Constraints, type EdgeCeilings, type EdgeWeight, NO_EDGE, spanningForest } from "./spanning-forest.js";

/** How strongly two variables depend on each other, and how much evidence there is for it. */
export interface Dependence {
  /** Mutual information in nats. */
  readonly information: number;
  /** The total weight of the rows that hold both variables. */
  readonly overlap: number;
  /** The free parameters that an edge between them adds. A constant adds none, and is never joined. */
  readonly parameters: number;
}

export interface Dependences {
  /** Called with `low < high`. Gives `undefined` for a pair that is known not to be in the best forest. */
  dependenceOf(low: number, high: number): Dependence | undefined;
  /** Ceilings on mutual information, which spare most pairs from being measured. */
  readonly findCeilings?: EdgeCeilings;
}

/** What an edge must achieve to be kept. */
export interface EdgeRule {
  readonly threshold?: number;
  readonly penalty?: "none" | "bic";
  readonly minOverlap?: number;
}

/** 2^40. Rounding to this many steps per nat lets the tie rule, and not the order of a sum, settle equal weights. */
const STEPS_PER_NAT = 0x100_0000_0000;

/** Each variable's parent in the forest of greatest mutual information, net of any penalty. */
export function chooseParents(
  size: number,
  dependences: Dependences,
  constraints: Constraints,
  { threshold, penalty, minOverlap = 0 }: EdgeRule,
): readonly (number | null)[] {
  const floor = threshold === undefined ? NO_EDGE : checkNumber("threshold", threshold, { min: 0 });
  const weightOf: EdgeWeight = (low, high) => {
    const dependence = dependences.dependenceOf(low, high);
    if (dependence === undefined || dependence.parameters === 0 || dependence.overlap < minOverlap) return NO_EDGE;
    const information = Math.floor(dependence.information * STEPS_PER_NAT + 0.5) / STEPS_PER_NAT;
    if (information <= floor) return NO_EDGE;
    if (penalty !== "bic") return information;
    const { parameters, overlap } = dependence;
    const gain = information - (parameters * Math.log(overlap)) / (2 * overlap);
    return overlap > 1 && gain > 0 ? gain : NO_EDGE;
  };
  return spanningForest(size, weightOf, constraints, dependences.findCeilings).parents;
}
