import { describeValue } from "@outcry/numerics";
import { fileError, option } from "../messages.js";
import { type Cell, type Column, isMissing } from "./cell.js";
import { type DecimalMark, isNumber, markShownBy, parseNumber } from "./number.js";

/** What is known of a file's decimal mark, apart from the column being read. */
export interface NumberStyle {
  /** The user's choice, which overrides all evidence. */
  readonly decimalMark?: DecimalMark;
  /** The one mark that the file's first rows show, if they agree. */
  readonly markElsewhere?: DecimalMark;
  readonly isCommaSeparated: boolean;
}

/** The decimal mark that all the telling cells agree on. */
export function commonMark(cells: readonly Cell[]): DecimalMark | undefined {
  const marks = new Set(cells.map(markShownBy).filter(Boolean));
  return marks.size === 1 ? [...marks][0] : undefined;
}

function decideMark({ file, name, cells, lines }: Column, style: NumberStyle): DecimalMark {
  let doubtful = -1;
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (typeof cell === "number" || cell.length < 2 || !/[.,]/.test(cell)) continue;
    const mark = markShownBy(cell);
    if (mark) return mark;
    if (doubtful < 0 && isNumber(cell)) doubtful = row;
  }
  if (doubtful < 0) return ".";
  if (style.markElsewhere) return style.markElsewhere;
  // Programs that separate cells with commas write 1.234 for a fraction, whereas "1,234" could still be either.
  if (style.isCommaSeparated && !cells.some((cell) => String(cell).includes(","))) return ".";
  const cell = cells[doubtful];
  const readings = `${parseNumber(cell, ".")} or ${parseNumber(cell, ",")}`;
  const problem = `${describeValue(cell)} in column ${describeValue(name)} could be ${readings}.`;
  throw fileError(file, `${problem} Set ${option("decimalMark")} to "." or ",".`, lines[doubtful]);
}

/** Reads a column under one decimal mark. Missing cells become NaN; any other cell that is no number is an error. */
export function readNumbers(column: Column, style: NumberStyle): Float64Array {
  const { file, name, cells, lines } = column;
  const mark = style.decimalMark ?? column.decimalMark ?? decideMark(column, style);
  const values = new Float64Array(cells.length);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    values[row] = parseNumber(cell, mark);
    if (!Number.isNaN(values[row]) || isMissing(cell)) continue;
    const reason = isNumber(cell)
      ? ` with "${mark}" as ${option("decimalMark")}, which holds for the whole column`
      : "";
    const problem = `${describeValue(cell)} in column ${describeValue(name)} is not a number${reason}.`;
    throw fileError(file, problem, lines[row]);
  }
  return values;
}
