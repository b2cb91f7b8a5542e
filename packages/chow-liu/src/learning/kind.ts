import { describeValue, InputError } from "@outcry/numerics";
import type { DiscreteColumn } from "../discrete/encode.js";
import type { Category } from "../model.js";
import { type Cell, isMissing, type Table } from "../table/table.js";

/** The most different numbers that a column may hold and still be taken for categories unasked. */
const FEW_VALUES = 20;
/** From this many rows on, a column that never repeats a value is taken to identify them. */
const FEWEST_IDENTIFIERS = 10;
/** Evenly spaced rows that are searched for a fraction. One that lies elsewhere leads to a refusal, not a misreading. */
const ROWS_TO_GLANCE_AT = 1_000;

const isFraction = (cell: Cell) => Number.isFinite(cell) && !Number.isInteger(cell);
const isFractionText = (cell: Cell) => typeof cell === "string" && /^\s*[-+]?\d*[.,]\d+(e[-+]?\d+)?\s*$/i.test(cell);
const isNumeric = (value: Category) => typeof value !== "boolean" && Number.isFinite(Number(value));

/** Categories recur; measurements and identifiers mostly do not. */
const areFew = (distinct: number, present: number) => distinct <= 2 || distinct <= Math.min(FEW_VALUES, present / 2);

function looksMeasured({ rows }: Table, column: number): boolean {
  const distinct = new Set<Cell>();
  let present = 0;
  for (const row of rows) {
    const cell = row[column];
    if (isMissing(cell)) continue;
    if (typeof cell !== "number") return false;
    if (isFraction(cell) || distinct.add(cell).size > FEW_VALUES) return true;
    present++;
  }
  // A constant or empty column is left for the Gaussian learner to refuse in its own words.
  return distinct.size <= 1 || !areFew(distinct.size, present);
}

/** Whether a table is plainly one of measurements. @throws InputError if it mixes measurements and categories. */
export function holdsMeasurements(table: Table): boolean {
  const { names, rows } = table;
  const step = Math.ceil(rows.length / ROWS_TO_GLANCE_AT);
  for (let row = 0; row < rows.length; row += step) {
    const measured = Array.prototype.findIndex.call(rows[row], isFraction);
    if (measured < 0) continue;
    const other = names.findIndex((_, column) => !looksMeasured(table, column));
    if (other < 0) return true;
    const text = rows.map((cells) => cells[other]).find((cell) => !isMissing(cell) && typeof cell !== "number");
    throw new InputError(
      `The table mixes kinds of column: ${describeValue(names[measured])} holds measurements such as ` +
        `${rows[row][measured]}, but ${describeValue(names[other])} holds ` +
        (text === undefined
          ? 'a few whole numbers, like categories. Set kind to "gaussian" or "discrete".'
          : `${describeValue(text)}, which is not a number. Drop or convert one of them.`),
    );
  }
  return false;
}

/** Why a column should not be taken for categories, if there is a reason. It asks less where the user chose the kind. */
function doubtAbout({ categories, codes, states }: DiscreteColumn, isChosen: boolean): string | undefined {
  const distinct = categories.length;
  let present = codes.length;
  if (states > distinct) for (let row = 0; row < codes.length; row++) if (codes[row] === distinct) present--;
  const count = `${distinct} different values in ${present} rows`;
  const fraction = categories.find((category) => isFraction(category) || isFractionText(category));
  if (fraction !== undefined && !(isChosen && areFew(distinct, present))) {
    const remedy = isFraction(fraction) ? 'Set kind to "gaussian"' : "Convert the text to numbers";
    return `looks continuous, with ${count}, such as ${describeValue(fraction)}. ${remedy}, or put it in bins`;
  }
  if ((distinct > FEW_VALUES && distinct > present / 2) || (distinct === present && present >= FEWEST_IDENTIFIERS)) {
    return `has ${count}, like an identifier or a measurement. Drop it, or set kind to "gaussian" for measurements`;
  }
  if (!isChosen && !areFew(distinct, present) && categories.filter(isNumeric).length > distinct / 2) {
    return `has ${count}, which could be measurements or categories. Set kind to "gaussian" or "discrete"`;
  }
  return undefined;
}

/** Refuses a column of measurements or identifiers, which would seem to explain all the others. */
export function checkCategorical(column: DiscreteColumn, isChosen: boolean): void {
  const doubt = column.isDeclared ? undefined : doubtAbout(column, isChosen);
  if (doubt === undefined) return;
  throw new InputError(
    `${describeValue(column.name)} ${doubt}. To keep its values as they are, declare its categories.`,
  );
}
