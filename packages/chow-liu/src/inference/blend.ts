import type { Random } from "@outcry/numerics";
import { DiscreteEngine } from "../discrete/engine.js";
import { GaussianEngine } from "../gaussian/engine.js";
import type { Model, Tree } from "../model.js";
import { type DiscreteMarginal, type Engine, type GaussianMarginal, type Marginal, unknownsOf } from "./engine.js";
import { drawIndex, indexOfLargest, logSumExp } from "./probability.js";

/** Every model is a blend of trees; a single tree has all of the share. */
export function componentsOf(model: Model): { readonly shares: readonly number[]; readonly trees: readonly Tree[] } {
  return "trees" in model ? model : { shares: [1], trees: [model] };
}

const average = (shares: readonly number[], values: readonly number[]) =>
  values.reduce((sum, value, index) => sum + shares[index] * value, 0);

function blendDiscrete(shares: readonly number[], parts: readonly DiscreteMarginal[]): DiscreteMarginal {
  const { categories } = parts[0];
  const chances = (code: number) => parts.map(({ probabilities }) => probabilities[code]);
  return { categories, probabilities: categories.map((_, code) => average(shares, chances(code))) };
}

function blendGaussian(shares: readonly number[], parts: readonly GaussianMarginal[]): GaussianMarginal {
  // Measured from one of the means, an observed value comes back exactly.
  const departures = parts.map((part) => part.mean - parts[0].mean);
  const mean = parts[0].mean + average(shares, departures);
  const spreads = parts.map((part) => part.variance + (part.mean - mean) * (part.mean - mean));
  return { mean, variance: average(shares, spreads) };
}

/** Exact inference on any model. Apart from `observe`, its methods need evidence that is possible. */
export class Blend {
  readonly #engines: readonly Engine[];
  readonly #logShares: readonly number[];
  readonly #logJoints: Float64Array;
  #logTotal = 0;
  #evidence: Float64Array = new Float64Array(0);

  constructor(model: Model) {
    const { shares, trees } = componentsOf(model);
    this.#engines = trees.map((tree) =>
      tree.kind === "discrete" ? new DiscreteEngine(tree) : new GaussianEngine(tree),
    );
    this.#logShares = shares.map(Math.log);
    this.#logJoints = new Float64Array(trees.length);
  }

  observe(evidence: Float64Array): number {
    this.#evidence = evidence;
    for (let tree = 0; tree < this.#engines.length; tree++) {
      this.#logJoints[tree] = this.#logShares[tree] + this.#engines[tree].observe(evidence);
    }
    this.#logTotal = logSumExp(this.#logJoints);
    return this.#logTotal;
  }

  /** Each tree's probability given the evidence, or `undefined` if the evidence is impossible. */
  posterior(): number[] | undefined {
    if (!Number.isFinite(this.#logTotal)) return undefined;
    const posterior = new Array<number>(this.#engines.length);
    for (let tree = 0; tree < posterior.length; tree++)
      posterior[tree] = Math.exp(this.#logJoints[tree] - this.#logTotal);
    return posterior;
  }

  marginals(indices: readonly number[]): Marginal[] {
    if (this.#engines.length === 1) return this.#engines[0].marginals(indices);
    const posterior = this.posterior() ?? [];
    const shares = posterior.filter((share) => share > 0);
    const byTree = this.#engines.filter((_, tree) => posterior[tree] > 0).map((engine) => engine.marginals(indices));
    return byTree[0].map((first, index) => {
      const parts = byTree.map((marginals) => marginals[index]);
      return "mean" in first
        ? blendGaussian(
            shares,
            parts.filter((part) => "mean" in part),
          )
        : blendDiscrete(
            shares,
            parts.filter((part) => "categories" in part),
          );
    });
  }

  /** One tree's most probable completion. A mixture's is intractable, so each variable gets its own mean or mode. */
  complete(): Float64Array {
    if (this.#engines.length === 1) return this.#engines[0].mostProbable();
    const values = this.#evidence.slice();
    const unknowns = unknownsOf(values);
    for (const [place, marginal] of this.marginals(unknowns).entries()) {
      values[unknowns[place]] = "mean" in marginal ? marginal.mean : indexOfLargest(marginal.probabilities);
    }
    return values;
  }

  draw(random: Random): Float64Array {
    return this.#engines[drawIndex(this.posterior() ?? [], random)].draw(random);
  }
}
