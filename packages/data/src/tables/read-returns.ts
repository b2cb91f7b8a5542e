import { checkChoice, describeValue } from "@outcry/numerics";
import { formatDay } from "../cells/calendar.js";
import { type Column, isMissing } from "../cells/cell.js";
import { type Compacting, readingNumbers } from "../cells/compact.js";
import { timeOfDay } from "../cells/date.js";
import { checkDateOptions, chronologicalRows, type DateOptions, readDays } from "../cells/date-column.js";
import { isNumber } from "../cells/number.js";
import type { Source } from "../files/source.js";
import { collectBody, numberStyle } from "../grid/body.js";
import { dateColumns, withDatesOf } from "../grid/date-columns.js";
import { findDatedLayout } from "../grid/dated-layout.js";
import { isDateHeading } from "../grid/headings.js";
import { cellsAt, isRowCount, type Layout } from "../grid/layout.js";
import { type FileOptions, openGrid } from "../grid/open-grid.js";
import { findPlainLayout } from "../grid/plain-layout.js";
import { fileError, option } from "../messages.js";
import { type ReturnUnit, readReturnColumn } from "./return-column.js";
import { chooseColumns, namedColumns } from "./value-columns.js";

export interface ReturnsOptions extends FileOptions, DateOptions {
  /** The strategies to read, in this order. By default every column but dates and row labels. */
  readonly columns?: readonly string[];
  /** Keeps only the rows in which every strategy has a return. By default a gap is an error. */
  readonly commonSample?: boolean;
  /** The unit of numbers that have no percent sign. By default fractions, unless they look like percentages. */
  readonly unit?: ReturnUnit;
}

/** Returns of several strategies over the same periods, oldest first where there are dates. */
export interface ReturnsTable {
  readonly names: readonly string[];
  /** One series per strategy, as fractions: 0.01 is one per cent. */
  readonly returns: readonly (readonly number[])[];
  /** "YYYY-MM-DD" for each period, or `null` if the file has no dates. */
  readonly dates: readonly string[] | null;
  /** Rows with no return at all, and exact repeats of a dated row. */
  readonly skipped: number;
  /** Rows that `commonSample` left out because some strategy had no return. */
  readonly dropped: number;
  /** Columns left out because they hold words and not a single number, such as remarks. */
  readonly ignoredColumns: readonly string[];
  /** The lines below the header that hold no data: notes, totals and repeats of the header. */
  readonly ignoredLines: readonly number[];
  readonly source: Source;
}

/**
 * Reads a table with one column of returns per strategy, and perhaps one of dates, from a CSV, TSV or xlsx file.
 * @throws InputError for prices in place of returns, a gap without `commonSample`, a bad cell or an ambiguity.
 */
export async function readReturns(file: string | URL, options: ReturnsOptions = {}): Promise<ReturnsTable> {
  checkDateOptions(options);
  if (options.unit !== undefined) checkChoice("unit", options.unit, ["fraction", "percent"]);
  const { grid, head, source } = await openGrid(file, options);
  const dated = findDatedLayout(head, options.dateCode !== undefined);
  const layout = dated ?? findPlainLayout(grid.file, head);
  if (!layout?.header) throw fileError(grid.file, "there is no header row that names the strategies.");
  const dateIndices = dated ? dateColumns(dated) : [];
  const indices = chooseColumns(grid.file, layout, options.columns).filter(
    (index) => !dateIndices.includes(index) && (options.columns || !labelsPeriods(layout, index)),
  );
  const own = dated && withDatesOf(grid.file, dated, indices);
  const compacting: Compacting = (sample) => readingNumbers(sample, options.decimalMark);
  const { columns: collected, ignoredLines } = own
    ? collectBody(grid, own, [...indices, own.dateIndex], compacting)
    : collectBody(grid, layout, indices, compacting);
  const stamps = dated && collected.pop();
  const named = namedColumns(grid.file, layout, indices, collected);
  const columns = named.filter((column) => options.columns || !holdsRemarks(column));
  if (columns.length === 0) throw fileError(grid.file, "no column holds numbers.");
  const style = numberStyle(grid, layout, options.decimalMark);
  const series = columns.map((column) => readReturnColumn(column, style, options.unit));
  const days = stamps && readDays(stamps, options);
  const ordered = stamps && days ? distinctPeriods(stamps, days, series) : [...series[0].keys()];
  const filled = ordered.filter((row) => series.some((values) => !Number.isNaN(values[row])));
  const rows = completeRows(filled, columns, series, options.commonSample);
  return {
    names: columns.map(({ name }) => name),
    returns: series.map((values) => rows.map((row) => values[row])),
    dates: days ? rows.map((row) => formatDay(days[row])) : null,
    skipped: series[0].length - filled.length,
    dropped: filled.length - rows.length,
    ignoredColumns: named.filter((column) => !columns.includes(column)).map(({ name }) => name),
    ignoredLines,
    source,
  };
}

/** Text that is mostly digits may be returns or dates in an unknown form, which must not vanish. */
function holdsRemarks({ cells }: Column): boolean {
  return !cells.some(isNumber) && cells.some((cell) => !isMissing(cell) && /^\p{L}/u.test(String(cell)));
}

function labelsPeriods({ names, sample }: Layout, index: number): boolean {
  const cells = cellsAt(sample, index);
  const isWhole = cells.every((cell) => /^\d+$/.test(String(cell)));
  return (cells.length > 2 && isRowCount(cells)) || (isWhole && isDateHeading(names[index]));
}

/** Rows from oldest to newest, without exact repeats. Intraday rows are periods of their own. */
function distinctPeriods({ file, cells, lines }: Column, days: Int32Array, series: readonly Float64Array[]): number[] {
  const compare = (a: number, b: number) => days[a] - days[b] || timeOfDay(cells[a]) - timeOfDay(cells[b]);
  const rows = chronologicalRows(days).sort(compare);
  return rows.filter((row, at) => {
    const previous = rows[at - 1];
    if (at === 0 || compare(previous, row) !== 0) return true;
    if (series.every((values) => Object.is(values[row], values[previous]))) return false;
    throw fileError(file, `${formatDay(days[row])} has other returns on line ${lines[previous]}.`, lines[row]);
  });
}

function completeRows(
  rows: number[],
  columns: readonly Column[],
  series: readonly Float64Array[],
  commonSample = false,
) {
  const gapIn = (row: number) => series.findIndex((values) => Number.isNaN(values[row]));
  const complete = rows.filter((row) => gapIn(row) < 0);
  const { file, lines } = columns[0];
  if (complete.length === 0) throw fileError(file, "there is no row in which every strategy has a return.");
  const gap = commonSample ? undefined : rows.find((row) => gapIn(row) >= 0);
  if (gap === undefined) return complete;
  const advice = `Set ${option("commonSample")} to keep the ${complete.length} of ${rows.length} rows in which every strategy has one.`;
  throw fileError(file, `column ${describeValue(columns[gapIn(gap)].name)} has no return. ${advice}`, lines[gap]);
}
