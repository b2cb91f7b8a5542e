import type { Plan } from "./plan.js";

export interface StudentisedReplicates {
  readonly replicates: Float64Array;
  /** The standard error of each replicate, worked out from its own resample. */
  readonly standardErrors: Float64Array;
  /** The standard error of the estimate, to match. */
  readonly standardError: number;
}

/** A statistic bound to its data: all that the interval methods need to know about either. */
export interface Estimator {
  readonly estimate: number;
  /** The least and most that the statistic can be, where that is known. */
  readonly range?: readonly [number, number];
  /** The statistic on each resample, in the order drawn. */
  replicates(plan: Plan): Float64Array;
  /** The same replicates, with standard errors. */
  studentised(plan: Plan): StudentisedReplicates;
  /** The statistic without each of `parts` parts of one group in turn. Observation `t` is in part `partOf[t]`. */
  jackknife(group: number, partOf: Int32Array, parts: number): Float64Array;
}
