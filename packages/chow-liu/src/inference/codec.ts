import { checkChoice, describeValue, InputError } from "@outcry/numerics";
import { LARGEST_VALUE } from "../limits.js";
import type { Category, DiscreteVariable, GaussianVariable, Model } from "../model.js";
import { nameFinder } from "../structure/options.js";
import { CellCodes } from "../table/cell-codes.js";
import { type Cell, isMissing, isObjectRow, type Row, readTable, type Table } from "../table/table.js";
import { componentsOf } from "./blend.js";

/** Known values, by variable name. A missing value says nothing. */
export type Evidence = Readonly<Record<string, Cell>>;

export interface RowOptions {
  /** The columns of rows given as arrays, matched to the model's variables by name. Default: the model's order. */
  readonly names?: readonly string[];
  /** What to do with a category that the model has never seen. Default "refuse". */
  readonly unseen?: "refuse" | "missing";
}

/** Rows lined up with a model's variables. */
export interface MatchedRows {
  /** Each variable's position in a row, or -1 if no row has it. */
  readonly columns: readonly number[];
  /** One row as an assignment, in an array that the next call reuses. */
  read(row: number): Float64Array;
}

/** No engine takes this value. A number, since `undefined` among them would make V8 box each one. */
const INVALID = Number.POSITIVE_INFINITY;

/** Translates between users' values and the numbers that the engines work on. */
export class Codec {
  readonly names: readonly string[];
  readonly #model: Model;
  readonly #variables: readonly (DiscreteVariable | GaussianVariable)[];
  /** By variable, in a discrete model. */
  readonly #categories: readonly (readonly Category[])[] | undefined;
  /** Made when first needed. */
  readonly #codes: (CellCodes | undefined)[];

  constructor(model: Model) {
    this.#model = model;
    const [tree] = componentsOf(model).trees;
    this.#variables = tree.variables;
    this.names = this.#variables.map(({ name }) => name);
    this.#categories = tree.kind === "discrete" ? tree.variables.map(({ categories }) => categories) : undefined;
    this.#codes = this.names.map(() => undefined);
  }

  /** NaN for a missing value, and `INVALID` for one that the variable cannot take. */
  #encode(index: number, cell: Cell): number {
    const categories = this.#categories?.[index];
    if (typeof cell === "number") {
      if (categories === undefined) return Math.abs(cell) > LARGEST_VALUE ? INVALID : cell;
      // Categories are often 0, 1, 2 and so on, and then need no look-up.
      if (cell >= 0 && cell < categories.length && categories[cell | 0] === cell) return cell | 0;
    }
    if (isMissing(cell)) return Number.NaN;
    if (categories === undefined) return INVALID;
    this.#codes[index] ??= new CellCodes(categories);
    return this.#codes[index].get(cell) ?? INVALID;
  }

  #refusal(index: number, cell: Cell, place: string, advice = ""): InputError {
    const variable = this.#variables[index];
    const subject = `${describeValue(variable.name)} in ${place}`;
    const got = `got ${describeValue(cell)}.`;
    if (!("categories" in variable))
      return new InputError(`${subject} must be a number within ±${LARGEST_VALUE}; ${got}`);
    const shown = variable.categories.slice(0, 10).map(describeValue).join(", ");
    const more = variable.categories.length > 10 ? ", ..." : "";
    return new InputError(`${subject} must be a category that the model knows (${shown}${more}); ${got}${advice}`);
  }

  decodeOne(index: number, assignment: Float64Array): Category {
    return this.#categories ? this.#categories[index][assignment[index] | 0] : assignment[index];
  }

  decode(assignment: Float64Array): Category[] {
    return this.names.map((_, index) => this.decodeOne(index, assignment));
  }

  byName<Value>(values: readonly Value[]): Record<string, Value> {
    return Object.fromEntries(this.names.map((name, index) => [name, values[index]]));
  }

  readEvidence(parameter: string, evidence: Evidence): Float64Array {
    if (!isObjectRow(evidence)) {
      throw new InputError(`${parameter} must be an object of values by name; got ${describeValue(evidence)}.`);
    }
    const find = nameFinder(this.names);
    const assignment = new Float64Array(this.names.length).fill(Number.NaN);
    for (const [name, cell] of Object.entries(evidence)) {
      const index = find(`Each key of ${parameter}`, name);
      const value = this.#encode(index, cell);
      if (value === INVALID) throw this.#refusal(index, cell, parameter);
      assignment[index] = value;
    }
    return assignment;
  }

  /** The columns of unnamed arrays: the model's variables, with a classifier's target if there is room for it. */
  #defaultNames(width: number): readonly string[] {
    const model = this.#model;
    if (width === this.names.length) return this.names;
    if (model.kind === "classifier" && width === this.names.length + 1) {
      return [...this.names.slice(0, model.targetColumn), model.target, ...this.names.slice(model.targetColumn)];
    }
    throw new InputError(`Each row must hold ${this.names.length} cells, one per variable; got ${width}.`);
  }

  matchRows(rows: readonly Row[], { names, unseen = "refuse" }: RowOptions): MatchedRows {
    checkChoice("unseen", unseen, ["refuse", "missing"]);
    const table = readTable(rows, names);
    const areObjects = isObjectRow(rows[0]);
    const given = areObjects || names ? table.names : this.#defaultNames(table.names.length);
    const positions = new Map(given.map((name, column) => [name, column]));
    const columns = this.names.map((name) => positions.get(name) ?? -1);
    const hasTarget = this.#model.kind === "classifier" && positions.has(this.#model.target);
    const hasStrangers = given.length > columns.filter((column) => column >= 0).length + Number(hasTarget);
    // Objects may leave a variable out, but beside a key that the model lacks that is likely a misspelling.
    if (columns.includes(-1) && (!areObjects || hasStrangers)) {
      throw new InputError(
        `rows have no column ${describeValue(this.names[columns.indexOf(-1)])}, which the model needs.`,
      );
    }
    const assignment = new Float64Array(columns.length);
    return { columns, read: (row) => this.#read(table.rows, row, columns, unseen, assignment) };
  }

  #read(
    rows: Table["rows"],
    row: number,
    columns: readonly number[],
    unseen: RowOptions["unseen"],
    assignment: Float64Array,
  ): Float64Array {
    const cells = rows[row];
    for (let index = 0; index < columns.length; index++) {
      const value = columns[index] < 0 ? Number.NaN : this.#encode(index, cells[columns[index]]);
      if (value === INVALID && (unseen === "refuse" || !this.#categories)) {
        const advice = ' Declare its categories, or set unseen to "missing".';
        throw this.#refusal(index, cells[columns[index]], `rows[${row}]`, advice);
      }
      assignment[index] = value === INVALID ? Number.NaN : value;
    }
    return assignment;
  }
}
