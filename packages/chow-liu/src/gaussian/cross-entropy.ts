import { checkInteger } from "@outcry/numerics";
import { LARGEST_DENSE } from "../limits.js";
import type { GaussianTree } from "../model.js";
import { pathFinder } from "../structure/traversal.js";
import { choleskyPivots } from "./cholesky.js";
import type { NormalLaw } from "./covariance.js";

/** In a tree, two variables' correlation is the product of those along the path between them. */
export function treeLaw({ variables }: GaussianTree): NormalLaw {
  const pathBetween = pathFinder(variables);
  const along = (path: readonly number[]) => path.reduce((product, step) => product * variables[step].correlation, 1);
  return {
    means: variables.map(({ mean }) => mean),
    variances: variables.map(({ variance }) => variance),
    correlationOf(first, second) {
      const { fromFirst, fromSecond } = pathBetween(first, second);
      return along(fromFirst) * along(fromSecond);
    },
  };
}

export function normalEntropy(law: NormalLaw): number {
  checkInteger("The number of variables", law.means.length, { max: LARGEST_DENSE });
  return choleskyPivots(law, 0).reduce(
    (sum, pivot, index) => sum + Math.log(pivot) + Math.log(2 * Math.PI * Math.E * law.variances[index]) / 2,
    0,
  );
}

/** The mean of -ln `model`(x) when x follows `truth`. `positions` places the model's variables among the truth's. */
export function gaussianCrossEntropy(truth: NormalLaw, model: GaussianTree, positions: readonly number[]): number {
  // The true mean and standard deviation of each variable, once the model has standardised it.
  const standardised = model.variables.map(({ mean, variance }, index) => ({
    bias: (truth.means[positions[index]] - mean) / Math.sqrt(variance),
    scale: Math.sqrt(truth.variances[positions[index]] / variance),
  }));
  return model.variables.reduce((sum, { parent, variance, correlation }, index) => {
    const [own, given] = [standardised[index], standardised[parent ?? index]];
    const actual = parent === null ? 0 : truth.correlationOf(positions[parent], positions[index]);
    const bias = own.bias - correlation * given.bias;
    const slopeError = actual * own.scale - correlation * given.scale;
    const meanSquare = bias * bias + slopeError * slopeError + own.scale * own.scale * (1 - actual) * (1 + actual);
    const residual = (1 - correlation) * (1 + correlation);
    return sum + (Math.log(2 * Math.PI * variance * residual) + meanSquare / residual) / 2;
  }, 0);
}
