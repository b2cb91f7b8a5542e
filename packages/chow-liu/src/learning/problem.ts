import { checkChoice, checkNumber, InputError } from "@outcry/numerics";
import { type DeclaredCategories, encodeColumns } from "../discrete/encode.js";
import { discreteSample } from "../discrete/sample.js";
import { gaussianSample } from "../gaussian/sample.js";
import type { Tree, TreeKind } from "../model.js";
import { chooseParents, type Dependences } from "../structure/dependence.js";
import { resolveConstraints, STRUCTURE_KEYS, type StructureOptions } from "../structure/options.js";
import type { Constraints } from "../structure/spanning-forest.js";
import type { Table } from "../table/table.js";
import { readWeights, totalWeight, type Weights } from "../table/weights.js";
import { checkCategorical, holdsMeasurements } from "./kind.js";
import type { Sample } from "./sample.js";

export interface LearningOptions<Kind extends TreeKind = TreeKind> extends StructureOptions {
  /** Default: the kind that the table plainly is; a doubtful table is refused. */
  readonly kind?: Kind;
  /** One per row, counting as that many copies of it. Weights that average below 1 are scaled up to average 1. */
  readonly weights?: ArrayLike<number>;
  /**
   * Discrete: added to each cell of every pair's table; default 1. Gaussian: the number of imaginary rows in which the
   * variables are uncorrelated; default 0 for one tree, and 0.001 in a classifier or mixture.
   */
  readonly smoothing?: number;
  /** "bic" gives the forest of best Bayesian information criterion. Default "none". */
  readonly penalty?: "none" | "bic";
  /** The fewest rows in which two variables must both be present to be joined. Default 10, or half the rows if fewer. */
  readonly minOverlap?: number;
  /** By variable name: all its categories, in order, including any that the rows lack. */
  readonly categories?: DeclaredCategories;
}

export const LEARNING_KEYS = [
  ...STRUCTURE_KEYS,
  "kind",
  "weights",
  "smoothing",
  "penalty",
  "minOverlap",
  "categories",
] as const;

const DEFAULT_MIN_OVERLAP = 10;
/** Enough to keep the variances of a class or component above 0, and too little to move them otherwise. */
export const COMPONENT_SMOOTHING = 0.001;

/** A table and its options, checked. */
export interface Problem {
  readonly sample: Sample;
  readonly weights: Weights;
  readonly smoothing: number;
  readonly constraints: Constraints;
  /** The best forest for dependences that were measured on rows of this total weight. */
  chooseParents(dependences: Dependences, total: number): readonly (number | null)[];
}

function readSample(table: Table, weights: Weights, { kind, categories }: LearningOptions): Sample {
  if (kind !== undefined) checkChoice("kind", kind, ["discrete", "gaussian"]);
  if (kind === "gaussian" && categories) throw new InputError('categories cannot be given when kind is "gaussian".');
  if (kind === "gaussian" || (kind === undefined && !categories && holdsMeasurements(table))) {
    return gaussianSample(table, weights);
  }
  const columns = encodeColumns(table, categories);
  for (const column of columns) checkCategorical(column, kind === "discrete");
  return discreteSample(columns);
}

export function readProblem(table: Table, options: LearningOptions, gaussianSmoothing: number): Problem {
  const { threshold, penalty = "none", minOverlap } = options;
  checkChoice("penalty", penalty, ["none", "bic"]);
  if (minOverlap !== undefined) checkNumber("minOverlap", minOverlap, { min: 0 });
  const constraints = resolveConstraints(table.names, options);
  const weights = readWeights(options.weights, table.rows.length);
  const sample = readSample(table, weights, options);
  const smoothing = options.smoothing ?? (sample.kind === "discrete" ? 1 : gaussianSmoothing);
  return {
    sample,
    weights,
    smoothing: checkNumber("smoothing", smoothing, { min: 0, max: 1e9 }),
    constraints,
    chooseParents: (dependences, total) =>
      chooseParents(table.names.length, dependences, constraints, {
        threshold,
        penalty,
        minOverlap: minOverlap ?? Math.min(DEFAULT_MIN_OVERLAP, total / 2),
      }),
  };
}

/** The best tree for a problem's rows under these weights. */
export function fitTree(problem: Problem, weights: Weights): Tree {
  const { sample, smoothing, constraints } = problem;
  const statistics = sample.statistics(weights, smoothing, constraints);
  return statistics.buildTree(problem.chooseParents(statistics, totalWeight(weights, sample.rowCount)));
}
