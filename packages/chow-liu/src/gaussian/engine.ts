import type { Random } from "@outcry/numerics";
import type { Engine, GaussianMarginal } from "../inference/engine.js";
import type { GaussianTree, GaussianVariable } from "../model.js";
import { parentsFirst } from "../structure/traversal.js";

const LOG_TWO_PI = Math.log(2 * Math.PI);

/**
 * Works on standardised variables. Given the evidence they again form a tree, in which each is
 * `offset + gain * parent` plus independent noise. Nothing is inverted, so strong correlations cost no digits.
 */
export class GaussianEngine implements Engine<GaussianMarginal> {
  readonly #variables: readonly GaussianVariable[];
  readonly #order: Int32Array;
  /** A root stands in as its own parent, which its correlation of 0 makes harmless. */
  readonly #parents: Int32Array;
  readonly #means: Float64Array;
  readonly #correlations: Float64Array;
  readonly #deviations: Float64Array;
  /** Each standardised variable's variance given its parent alone. */
  readonly #residuals: Float64Array;
  readonly #logNormaliser: number;
  readonly #precisions: Float64Array;
  readonly #shifts: Float64Array;
  readonly #gains: Float64Array;
  readonly #noises: Float64Array;
  /** Standardised means given the evidence. */
  readonly #centres: Float64Array;
  readonly #completion: Float64Array;
  #evidence: Float64Array = new Float64Array(0);

  constructor({ variables }: GaussianTree) {
    const zeros = () => new Float64Array(variables.length);
    this.#variables = variables;
    this.#order = new Int32Array(parentsFirst(variables));
    this.#parents = new Int32Array(variables.map(({ parent }, index) => parent ?? index));
    this.#means = new Float64Array(variables.map(({ mean }) => mean));
    this.#correlations = new Float64Array(variables.map(({ correlation }) => correlation));
    this.#deviations = new Float64Array(variables.map(({ variance }) => Math.sqrt(variance)));
    this.#residuals = this.#correlations.map((correlation) => (1 - correlation) * (1 + correlation));
    this.#logNormaliser = variables.reduce(
      (sum, { variance }, index) => sum + LOG_TWO_PI + Math.log(variance) + Math.log(this.#residuals[index]),
      0,
    );
    this.#precisions = zeros();
    this.#shifts = zeros();
    this.#gains = zeros();
    this.#noises = zeros();
    this.#centres = zeros();
    this.#completion = zeros();
  }

  /** The evidence's density is the joint density at the conditional means over the conditional density there. */
  observe(evidence: Float64Array): number {
    this.#evidence = evidence;
    this.#collectUpwards();
    const order = this.#order;
    const centres = this.#centres;
    let deviance = this.#logNormaliser;
    for (let place = 0; place < order.length; place++) {
      const index = order[place];
      const parentCentre = centres[this.#parents[index]];
      const isUnknown = Number.isNaN(evidence[index]);
      if (isUnknown) centres[index] += this.#gains[index] * parentCentre;
      const surprise = centres[index] - this.#correlations[index] * parentCentre;
      deviance += (surprise * surprise) / this.#residuals[index];
      if (isUnknown) deviance -= LOG_TWO_PI + Math.log(this.#noises[index] * this.#variables[index].variance);
    }
    return -deviance / 2;
  }

  /** Sums what each subtree says about its parent, as a precision and a shift. Leaves the offsets in `#centres`. */
  #collectUpwards(): void {
    const evidence = this.#evidence;
    const centres = this.#centres;
    this.#gains.fill(0);
    this.#noises.fill(0);
    let isComplete = true;
    for (let index = 0; index < centres.length; index++) {
      centres[index] = (evidence[index] - this.#means[index]) / this.#deviations[index];
      if (Number.isNaN(evidence[index])) isComplete = false;
    }
    if (isComplete) return;
    const precisions = this.#precisions.fill(0);
    const shifts = this.#shifts.fill(0);
    for (let place = centres.length - 1; place >= 0; place--) {
      const index = this.#order[place];
      const parent = this.#parents[index];
      const correlation = this.#correlations[index];
      const residual = this.#residuals[index];
      if (Number.isNaN(evidence[index])) {
        const damping = 1 / (1 + residual * precisions[index]);
        this.#gains[index] = correlation * damping;
        this.#noises[index] = residual * damping;
        centres[index] = residual * damping * shifts[index];
        precisions[parent] += correlation * correlation * damping * precisions[index];
        shifts[parent] += correlation * damping * shifts[index];
      } else if (Number.isNaN(evidence[parent])) {
        precisions[parent] += (correlation * correlation) / residual;
        shifts[parent] += (correlation * centres[index]) / residual;
      }
    }
  }

  /** Returns observed values as given, since standardising and back would round them. */
  #inUnits(index: number, departure: number): number {
    if (!Number.isNaN(this.#evidence[index])) return this.#evidence[index];
    return this.#means[index] + this.#deviations[index] * (this.#centres[index] + departure);
  }

  marginals(indices: readonly number[]): GaussianMarginal[] {
    const spreads = new Float64Array(this.#order.length);
    for (const index of this.#order) {
      spreads[index] = this.#noises[index] + this.#gains[index] * this.#gains[index] * spreads[this.#parents[index]];
    }
    return indices.map((index) => ({
      mean: this.#inUnits(index, 0),
      variance: this.#variables[index].variance * spreads[index],
    }));
  }

  covariance(): number[][] {
    const order = this.#order;
    const deviations = this.#deviations;
    const matrix = this.#variables.map(() => new Array<number>(order.length).fill(0));
    for (const [place, index] of order.entries()) {
      const gain = this.#gains[index];
      const parent = this.#parents[index];
      for (let at = 0; at < place; at++) {
        matrix[index][order[at]] = matrix[order[at]][index] = gain * matrix[parent][order[at]];
      }
      matrix[index][index] = this.#noises[index] + gain * gain * matrix[parent][parent];
    }
    for (const [a, row] of matrix.entries())
      for (let b = 0; b < row.length; b++) row[b] *= deviations[a] * deviations[b];
    return matrix;
  }

  mostProbable(): Float64Array {
    return this.#withUnits(this.#completion.fill(0));
  }

  draw(random: Random): Float64Array {
    const departures = this.#completion.fill(0);
    for (let place = 0; place < departures.length; place++) {
      const index = this.#order[place];
      departures[index] =
        this.#gains[index] * departures[this.#parents[index]] + Math.sqrt(this.#noises[index]) * random.normal();
    }
    return this.#withUnits(departures);
  }

  #withUnits(departures: Float64Array): Float64Array {
    for (let index = 0; index < departures.length; index++) departures[index] = this.#inUnits(index, departures[index]);
    return departures;
  }
}
