import { type Compacting, readingNumbers, sharingTexts } from "../cells/compact.js";
import { readNumbers } from "../cells/number-column.js";
import type { Source } from "../files/source.js";
import { collectBody, numberStyle } from "../grid/body.js";
import { columnName } from "../grid/layout.js";
import { type FileOptions, openGrid } from "../grid/open-grid.js";
import { findPlainLayout } from "../grid/plain-layout.js";
import { fileError } from "../messages.js";
import { holdsText, readText } from "./text-column.js";
import { chooseColumns, findColumns, namedColumns } from "./value-columns.js";

export interface TableOptions extends FileOptions {
  /**
   * `false` for a file with no names, whose columns are then `column1`, `column2` and so on. By default a header is
   * expected, and a first row of numbers is refused; `true` takes it for names even so.
   */
  readonly header?: boolean;
  /** The columns to read, in this order. By default all but the row labels that pandas and R write. */
  readonly columns?: readonly string[];
  /** Columns to keep as text, whatever they hold. */
  readonly textColumns?: readonly string[];
}

/** Observations in rows, variables in columns. */
export interface DataTable {
  readonly names: readonly string[];
  /** What each column holds, besides `null`. */
  readonly kinds: readonly ("number" | "text")[];
  /** `null` marks a missing cell. */
  readonly rows: readonly (readonly (number | string | null)[])[];
  /** The lines below the header that hold no data: notes, totals and repeats of the header. */
  readonly ignoredLines: readonly number[];
  readonly source: Source;
}

/**
 * Reads a table of numbers and categories from a CSV, TSV or xlsx file. Each column is all numbers or all text.
 * @throws InputError naming the line of a bad cell, or the option that settles an ambiguity.
 */
export async function readTable(file: string | URL, options: TableOptions = {}): Promise<DataTable> {
  const { grid, head, source } = await openGrid(file, options);
  const layout = findPlainLayout(grid.file, head, options.header);
  if (!layout) {
    const advice = "Set header to false (--no-header), or to true (--header) if these are the names.";
    throw fileError(grid.file, `the first row looks like data, not column names. ${advice}`);
  }
  const indices = chooseColumns(grid.file, layout, options.columns);
  const textIndices = findColumns(grid.file, layout, "textColumns", options.textColumns ?? []);
  const textNames = new Set(textIndices.map((index) => columnName(layout, index)));
  const gather = (compacting: Compacting) => {
    const body = collectBody(grid, layout, indices, compacting);
    const columns = namedColumns(grid.file, layout, indices, body.columns);
    return { ...body, columns, areText: columns.map((column) => textNames.has(column.name) || holdsText(column)) };
  };
  const quick = gather((sample) => readingNumbers(sample, options.decimalMark));
  // A column that began with numbers and proves to be text needs their spelling back: "250.0" is not "250.00".
  const isSpellingLost = quick.columns.some(({ decimalMark }, at) => decimalMark && quick.areText[at]);
  const { columns, areText, ignoredLines } = isSpellingLost ? gather(sharingTexts) : quick;
  const style = numberStyle(grid, layout, options.decimalMark);
  const values = columns.map((column, at) => (areText[at] ? readText(column) : readNumbers(column, style)));
  return {
    names: columns.map(({ name }) => name),
    kinds: values.map((column) => (column instanceof Float64Array ? "number" : "text")),
    rows: toRows(values),
    ignoredLines,
    source,
  };
}

/** Rows with no value at all are dropped, as blank lines are. */
function toRows(columns: readonly ArrayLike<number | string | null>[]): DataTable["rows"] {
  const rows: (number | string | null)[][] = [];
  for (let row = 0; row < columns[0].length; row++) {
    const values = new Array(columns.length);
    for (let at = 0; at < columns.length; at++) values[at] = Number.isNaN(columns[at][row]) ? null : columns[at][row];
    if (values.some((value) => value !== null)) rows.push(values);
  }
  return rows;
}
