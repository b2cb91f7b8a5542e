import { checkOptions } from "@outcry/numerics";
import type { GaussianTree } from "../model.js";
import { chooseParents } from "../structure/dependence.js";
import { resolveConstraints, resolveNames, STRUCTURE_KEYS, type StructureOptions } from "../structure/options.js";
import type { Matrix } from "../structure/symmetric-matrix.js";
import { buildGaussianTree, gaussianInformation } from "./build-tree.js";
import { choleskyPivots } from "./cholesky.js";
import { EIGENVALUE_SLACK, readNormal } from "./covariance.js";

export interface CovarianceOptions extends StructureOptions {
  /** Default: all 0. */
  readonly means?: ArrayLike<number>;
}

/** Factorising is cubic, so a larger matrix is checked only in pairs, which is all that a tree uses. */
const LARGEST_FACTORISED = 1_000;

/**
 * The tree closest in KL divergence to a normal distribution (Chow and Liu, 1968): the maximum spanning tree for the
 * weights -ln(1 - ρ²)/2. It keeps every mean and variance, and the correlations along its edges.
 */
export function treeFromCovariance(covariance: Matrix, options: CovarianceOptions = {}): GaussianTree {
  checkOptions("treeFromCovariance", options, [...STRUCTURE_KEYS, "means"]);
  const law = readNormal({ covariance, means: options.means });
  const names = resolveNames(options.names, covariance.length);
  if (names.length <= LARGEST_FACTORISED) choleskyPivots(law, EIGENVALUE_SLACK);
  const parents = chooseParents(
    names.length,
    {
      dependenceOf: (low, high) => ({
        information: gaussianInformation(law.correlationOf(low, high)),
        overlap: 1,
        parameters: 1,
      }),
    },
    resolveConstraints(names, options),
    options,
  );
  return buildGaussianTree(names, parents, law, law.correlationOf);
}
