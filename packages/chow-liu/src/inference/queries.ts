import { checkInteger, checkOptions, createRandom, DEFAULT_SEED, InputError } from "@outcry/numerics";
import { checkModel } from "../formats/check-model.js";
import { GaussianEngine } from "../gaussian/engine.js";
import { LARGEST_DENSE, MAX_SAMPLED_CELLS } from "../limits.js";
import type { Category, DiscreteTree, Distribution, GaussianTree, Model, Tree } from "../model.js";
import { Blend } from "./blend.js";
import { Codec, type Evidence } from "./codec.js";
import type { DiscreteMarginal, GaussianMarginal, Marginal } from "./engine.js";

export interface SampleOptions {
  readonly count: number;
  readonly seed?: number;
  /** Draws from the distribution given this evidence, exactly and with no rejection. */
  readonly evidence?: Evidence;
}

/** An array costs about as much memory as this many of its cells. */
const ROW_OVERHEAD = 8;

export const DISTRIBUTIONS = ["discrete", "gaussian", "mixture"] as const;

export function impossible(what: string): InputError {
  return new InputError(
    `${what} has probability 0 under the model. Learning with smoothing above 0 rules nothing out.`,
  );
}

function condition(model: Model, evidence: Evidence) {
  const codec = new Codec(model);
  const blend = new Blend(model);
  const known = codec.readEvidence("evidence", evidence);
  const logEvidence = blend.observe(known);
  if (!Number.isFinite(logEvidence)) throw impossible("The evidence");
  return { codec, blend, known, logEvidence };
}

/** Every variable's exact distribution given the evidence, by name. A Gaussian mixture gives means and variances. */
export function marginals(model: Distribution<DiscreteTree>, evidence?: Evidence): Record<string, DiscreteMarginal>;
export function marginals(model: Distribution<GaussianTree>, evidence?: Evidence): Record<string, GaussianMarginal>;
export function marginals(model: Distribution, evidence?: Evidence): Record<string, Marginal>;
export function marginals(model: Distribution, evidence: Evidence = {}): Record<string, Marginal> {
  const { codec, blend } = condition(checkModel(model, DISTRIBUTIONS), evidence);
  return codec.byName(blend.marginals([...codec.names.keys()]));
}

/** The log of the joint probability (or density) of some variables' values, given the evidence, in nats. */
export function logProbability(model: Distribution, outcome: Evidence, evidence: Evidence = {}): number {
  const { codec, blend, known, logEvidence } = condition(checkModel(model, DISTRIBUTIONS), evidence);
  const asked = codec.readEvidence("outcome", outcome);
  if (asked.some((value, index) => Math.abs(value - known[index]) > 0)) return Number.NEGATIVE_INFINITY;
  return blend.observe(asked.map((value, index) => (Number.isNaN(value) ? known[index] : value))) - logEvidence;
}

/** The jointly most probable values of all variables given the evidence. Ties go to earlier categories, root first. */
export function mostProbable(tree: GaussianTree, evidence?: Evidence): Record<string, number>;
export function mostProbable(tree: Tree, evidence?: Evidence): Record<string, Category>;
export function mostProbable(tree: Tree, evidence: Evidence = {}): Record<string, Category> {
  const { codec, blend } = condition(checkModel(tree, ["discrete", "gaussian"]), evidence);
  return codec.byName(codec.decode(blend.complete()));
}

/** The covariance matrix that a Gaussian tree implies given the evidence, in the order of its variables. */
export function impliedCovariance(tree: GaussianTree, evidence: Evidence = {}): number[][] {
  checkInteger("The number of variables", checkModel(tree, ["gaussian"]).variables.length, { max: LARGEST_DENSE });
  const engine = new GaussianEngine(tree);
  engine.observe(new Codec(tree).readEvidence("evidence", evidence));
  return engine.covariance();
}

/** Independent rows, with the variables in the model's order. */
export function sampleRows(model: Distribution<GaussianTree>, options: SampleOptions): number[][];
export function sampleRows(model: Distribution, options: SampleOptions): Category[][];
export function sampleRows(model: Distribution, options: SampleOptions): Category[][] {
  checkOptions("sampleRows", options, ["count", "seed", "evidence"]);
  const { count, seed = DEFAULT_SEED, evidence = {} } = options;
  const { codec, blend } = condition(checkModel(model, DISTRIBUTIONS), evidence);
  checkInteger("count", count, { min: 0, max: Math.floor(MAX_SAMPLED_CELLS / (codec.names.length + ROW_OVERHEAD)) });
  const random = createRandom(seed, "rows");
  return Array.from({ length: count }, () => codec.decode(blend.draw(random)));
}
