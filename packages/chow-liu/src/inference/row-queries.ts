import { checkOptions } from "@outcry/numerics";
import { checkModel } from "../formats/check-model.js";
import type { Category, Distribution, Model, TreeClassifier, TreeMixture } from "../model.js";
import { type Cell, isArrayRow, type Row } from "../table/table.js";
import { Blend } from "./blend.js";
import { Codec, type RowOptions } from "./codec.js";
import { unknownsOf } from "./engine.js";
import { indexOfLargest } from "./probability.js";
import { DISTRIBUTIONS, impossible } from "./queries.js";

/** In nats. A row that the model rules out scores `-Infinity`. */
export interface LogLikelihood {
  readonly mean: number;
  readonly total: number;
  readonly perRow: Float64Array;
}

export interface Prediction {
  /** The most probable class; of equals, the first. */
  readonly label: Category;
  /** In the order of the classifier's `classes`. */
  readonly probabilities: readonly number[];
}

function prepare(owner: string, model: Model, rows: readonly Row[], options: RowOptions) {
  checkOptions(owner, options, ["names", "unseen"]);
  const codec = new Codec(model);
  return { codec, blend: new Blend(model), ...codec.matchRows(rows, options) };
}

function posteriors(owner: string, model: Model, rows: readonly Row[], options: RowOptions): number[][] {
  const { blend, read } = prepare(owner, model, rows, options);
  return rows.map((_, row) => {
    blend.observe(read(row));
    const posterior = blend.posterior();
    if (posterior === undefined) throw impossible(`rows[${row}]`);
    return posterior;
  });
}

/** The log-probability (or log-density) of each row. Missing values are summed out exactly. */
export function logLikelihood(model: Distribution, rows: readonly Row[], options: RowOptions = {}): LogLikelihood {
  const { blend, read } = prepare("logLikelihood", checkModel(model, DISTRIBUTIONS), rows, options);
  const perRow = new Float64Array(rows.length).map((_, row) => blend.observe(read(row)));
  const total = perRow.reduce((sum, value) => sum + value, 0);
  return { mean: total / rows.length, total, perRow };
}

/**
 * Copies the rows with their missing values filled in, and other columns as they were. A tree gives the most probable
 * completion, which for Gaussian variables is the conditional mean. A mixture gives each cell's own mode or mean.
 */
export function impute(model: Distribution, rows: readonly ArrayLike<Cell>[], options?: RowOptions): Cell[][];
export function impute(model: Distribution, rows: readonly Row[], options?: RowOptions): Record<string, Cell>[];
export function impute(model: Distribution, rows: readonly Row[], options: RowOptions = {}): Row[] {
  const { codec, blend, columns, read } = prepare("impute", checkModel(model, DISTRIBUTIONS), rows, options);
  return rows.map((row, index) => {
    const known = read(index);
    if (!Number.isFinite(blend.observe(known))) throw impossible(`rows[${index}]`);
    const unknowns = unknownsOf(known);
    const values = unknowns.length > 0 ? blend.complete() : known;
    if (!isArrayRow(row)) {
      return { ...row, ...Object.fromEntries(unknowns.map((at) => [codec.names[at], codec.decodeOne(at, values)])) };
    }
    const cells: Cell[] = Array.prototype.slice.call(row);
    for (const at of unknowns) cells[columns[at]] = codec.decodeOne(at, values);
    return cells;
  });
}

/** Each row's class. Missing features are summed out, and a class column in the rows is ignored. */
export function classify(classifier: TreeClassifier, rows: readonly Row[], options: RowOptions = {}): Prediction[] {
  return posteriors("classify", checkModel(classifier, ["classifier"]), rows, options).map((probabilities) => ({
    label: classifier.classes[indexOfLargest(probabilities)],
    probabilities,
  }));
}

/** For each row, the probability that it came from each of the mixture's trees. */
export function memberships(mixture: TreeMixture, rows: readonly Row[], options: RowOptions = {}): number[][] {
  return posteriors("memberships", checkModel(mixture, ["mixture"]), rows, options);
}
