import { checkInteger, checkNumber, checkSeries, InputError } from "@outcry/numerics";
import { MAX_VARIABLES } from "../limits.js";
import { checkList } from "../structure/options.js";
import { checkSquare, checkSymmetric, type Matrix } from "../structure/symmetric-matrix.js";
import type { Moments } from "./build-tree.js";

/** A multivariate normal distribution. */
export interface Normal {
  readonly covariance: Matrix;
  /** Default: all 0. */
  readonly means?: ArrayLike<number>;
}

export interface NormalLaw extends Moments {
  correlationOf(first: number, second: number): number;
}

/** Allows for rounding in a covariance that is singular, such as that of a sample with fewer rows than variables. */
export const EIGENVALUE_SLACK = 1e-8;

/** Checks a normal distribution's shape, its variances and each pair's correlation. */
export function readNormal({ covariance, means }: Normal): NormalLaw {
  const size = checkList("covariance", covariance).length;
  checkInteger("The number of variables", size, { min: 1, max: MAX_VARIABLES });
  if (means !== undefined && checkSeries("means", means).length !== size) {
    throw new InputError(`means must hold ${size} values; got ${means.length}.`);
  }
  checkSquare("covariance", covariance);
  const variances = covariance.map((row, index) =>
    checkNumber(`covariance[${index}][${index}]`, checkSeries(`covariance[${index}]`, row)[index], { above: 0 }),
  );
  const deviations = variances.map(Math.sqrt);
  checkSymmetric("covariance", covariance, (a, b) => deviations[a] * deviations[b]);
  const correlationOf = (a: number, b: number) =>
    covariance[Math.min(a, b)][Math.max(a, b)] / (deviations[a] * deviations[b]);
  for (let low = 0; low < size; low++) {
    for (let high = low + 1; high < size; high++) {
      if (Math.abs(correlationOf(low, high)) <= 1 + EIGENVALUE_SLACK) continue;
      throw new InputError(
        `covariance must be positive definite; [${low}][${high}] gives a correlation of ${correlationOf(low, high)}.`,
      );
    }
  }
  return { means: means ?? new Float64Array(size), variances, correlationOf };
}
