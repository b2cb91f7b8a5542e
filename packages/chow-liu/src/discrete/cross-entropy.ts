import { Matrix } from "ml-matrix";
import type { DiscreteTree } from "../model.js";
import { pathFinder } from "../structure/traversal.js";
import { DiscreteEngine } from "./engine.js";

/** Returns a function that gives the joint probabilities of a variable and another, or of a variable alone in one row. */
function jointFinder(tree: DiscreteTree): (first: number | null, second: number) => Matrix {
  const engine = new DiscreteEngine(tree);
  engine.observe(new Float64Array(tree.variables.length).fill(Number.NaN));
  const marginals = engine.marginals([...tree.variables.keys()]).map(({ probabilities }) => [...probabilities]);
  const tables = tree.variables.map(({ probabilities }) => new Matrix(probabilities.map((row) => [...row])));
  const pathBetween = pathFinder(tree.variables);
  /** Carries a table whose columns are an ancestor's categories down to the start of `path`. */
  const descend = (joint: Matrix, path: readonly number[]) =>
    path.reduceRight((sum, step) => sum.mmul(tables[step]), joint);
  return (first, second) => {
    if (first === null) return Matrix.rowVector(marginals[second]);
    const { fromFirst, fromSecond, ancestor } = pathBetween(first, second);
    if (ancestor === null) return Matrix.columnVector(marginals[first]).mmul(Matrix.rowVector(marginals[second]));
    // The first step down from the ancestor only scales the rows of a table, which spares an edge any product.
    const [near, far] = fromFirst.length > 0 ? [fromFirst, fromSecond] : [fromSecond, fromFirst];
    const top = tables[near[near.length - 1]].clone().mulColumnVector(marginals[ancestor]);
    const joint = descend(descend(top, near.slice(0, -1)).transpose(), far);
    return near === fromFirst ? joint : joint.transpose();
  };
}

/** The mean of -ln `model`(x) when x follows `truth`. `positions` places the model's variables among the truth's. */
export function discreteCrossEntropy(truth: DiscreteTree, model: DiscreteTree, positions: readonly number[]): number {
  const jointOf = jointFinder(truth);
  const codesInModel = model.variables.map(({ categories }, index) =>
    truth.variables[positions[index]].categories.map((category) => categories.indexOf(category)),
  );
  let sum = 0;
  for (const [index, { parent, probabilities }] of model.variables.entries()) {
    const joint = jointOf(parent === null ? null : positions[parent], positions[index]);
    for (const [row, given] of (parent === null ? [0] : codesInModel[parent]).entries()) {
      for (const [column, code] of codesInModel[index].entries()) {
        const chance = joint.get(row, column);
        if (chance > 0) sum -= chance * Math.log(given < 0 || code < 0 ? 0 : probabilities[given][code]);
      }
    }
  }
  return sum;
}
