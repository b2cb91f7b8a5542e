import { checkInteger, checkOptions, describeValue, InputError } from "@outcry/numerics";
import { type DiscreteColumn, encodeColumns } from "../discrete/encode.js";
import { MAX_PAIRED_VARIABLES } from "../limits.js";
import type { TreeClassifier, TreeKind, TreeOfKind } from "../model.js";
import type { Dependence } from "../structure/dependence.js";
import { nameFinder } from "../structure/options.js";
import type { IndexPair } from "../structure/spanning-forest.js";
import { listEdges } from "../structure/traversal.js";
import { type Cell, cellError, type Row, readTable, type Table } from "../table/table.js";
import { totalWeight, type Weights } from "../table/weights.js";
import { checkCategorical } from "./kind.js";
import { COMPONENT_SMOOTHING, LEARNING_KEYS, type LearningOptions, type Problem, readProblem } from "./problem.js";
import type { Sample } from "./sample.js";

export interface ClassifierOptions<Kind extends TreeKind = TreeKind> extends LearningOptions<Kind> {
  /** The name of the class column. It is a parent of every feature, so it is never the root or part of an edge. */
  readonly target: string;
}

/** The rows of one class. */
interface Group {
  readonly sample: Sample;
  readonly weights: Weights;
  readonly total: number;
}

function splitByClass({ sample, weights }: Problem, { name, categories, codes }: DiscreteColumn): Group[] {
  const members = categories.map((): number[] => []);
  for (const [row, code] of codes.entries()) {
    if (code === categories.length) throw cellError(name, row, "a class", null);
    members[code].push(row);
  }
  return members.map((rows, code) => {
    const groupWeights = weights && Float64Array.from(rows, (row) => weights[row]);
    const total = totalWeight(groupWeights, rows.length);
    if (total === 0) throw new InputError(`The class ${describeValue(categories[code])} has no rows of any weight.`);
    return { sample: sample.subset(rows), weights: groupWeights, total };
  });
}

/** Mutual information given the class: its mean over the classes, weighted by their rows. */
function conditionalDependence(groups: readonly Group[], size: number, smoothing: number) {
  const pairIndex = (low: number, high: number) => (high * (high - 1)) / 2 + low;
  const [sums, overlaps, parameters] = [0, 0, 0].map(() => new Float64Array(pairIndex(0, size)));
  for (const { sample, weights } of groups) {
    const statistics = sample.statistics(weights, smoothing);
    for (let high = 1; high < size; high++) {
      for (let low = 0; low < high; low++) {
        const dependence = statistics.dependenceOf(low, high);
        if (dependence === undefined) continue;
        const pair = pairIndex(low, high);
        sums[pair] += dependence.information * dependence.overlap;
        overlaps[pair] += dependence.overlap;
        parameters[pair] += dependence.parameters;
      }
    }
  }
  return (low: number, high: number): Dependence => {
    const pair = pairIndex(low, high);
    const overlap = overlaps[pair];
    return { information: overlap > 0 ? sums[pair] / overlap : 0, overlap, parameters: parameters[pair] };
  };
}

/** Bytes stay bytes, which take an eighth of the memory and are read faster. */
function withoutCell(row: ArrayLike<Cell>, column: number): ArrayLike<Cell> {
  if (row instanceof Uint8Array) return new Uint8Array(row).copyWithin(column, column + 1).subarray(0, -1);
  return (Array.isArray(row) ? row : Array.from(row)).toSpliced(column, 1);
}

function withoutColumn({ names, rows }: Table, column: number): Table {
  return { names: names.toSpliced(column, 1), rows: rows.map((row) => withoutCell(row, column)) };
}

/**
 * Learns a tree-augmented naive Bayes classifier (Friedman, Geiger and Goldszmidt, 1997): one tree over the features,
 * chosen by mutual information given the class, with its own parameters in each class. `kind` describes the features.
 * A class's prior is its share of the rows.
 */
export function learnClassifier<Kind extends TreeKind = TreeKind>(
  rows: readonly Row[],
  options: ClassifierOptions<Kind>,
): TreeClassifier<TreeOfKind<Kind>>;
export function learnClassifier(rows: readonly Row[], options: ClassifierOptions): TreeClassifier {
  checkOptions("learnClassifier", options, [...LEARNING_KEYS, "target"]);
  const { target, categories } = options;
  const table = readTable(rows, options.names);
  const targetColumn = nameFinder(table.names)("target", target);
  checkInteger("The number of features", table.names.length - 1, { min: 1, max: MAX_PAIRED_VARIABLES });
  const declared = Object.entries(categories ?? {});
  const [classes] = encodeColumns(
    { names: [target], rows: table.rows.map((row) => [row[targetColumn]]) },
    Object.fromEntries(declared.filter(([name]) => name === target)),
  );
  checkCategorical(classes, true);
  const ofFeatures = declared.filter(([name]) => name !== target);
  const featureOptions = { ...options, categories: ofFeatures.length > 0 ? Object.fromEntries(ofFeatures) : undefined };
  const problem = readProblem(withoutColumn(table, targetColumn), featureOptions, COMPONENT_SMOOTHING);

  const groups = splitByClass(problem, classes);
  const total = groups.reduce((sum, group) => sum + group.total, 0);
  const dependenceOf = conditionalDependence(groups, table.names.length - 1, problem.smoothing);
  const parents = problem.chooseParents({ dependenceOf }, total);
  const pairs = parents.flatMap((parent, child): IndexPair[] => (parent === null ? [] : [[parent, child]]));
  const trees = groups.map(({ sample, weights }) =>
    sample.statistics(weights, problem.smoothing, { pairs }).buildTree(parents),
  );
  return {
    kind: "classifier",
    target,
    targetColumn,
    classes: classes.categories,
    shares: groups.map((group) => group.total / total),
    trees,
    edges: listEdges(trees[0].variables, (a, b) => dependenceOf(Math.min(a, b), Math.max(a, b)).information),
  };
}
