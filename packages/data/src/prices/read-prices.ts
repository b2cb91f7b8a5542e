import { describeValue } from "@outcry/numerics";
import { formatDay } from "../cells/calendar.js";
import type { Cell, Column } from "../cells/cell.js";
import { type Compacting, readingNumbers } from "../cells/compact.js";
import { timeOfDay } from "../cells/date.js";
import { checkDateOptions, chronologicalRows, type DateOptions, readDays } from "../cells/date-column.js";
import { isPercentage } from "../cells/number.js";
import { type NumberStyle, readNumbers } from "../cells/number-column.js";
import type { Source } from "../files/source.js";
import { type Body, collectBody, numberStyle } from "../grid/body.js";
import { withDatesOf } from "../grid/date-columns.js";
import { type DatedLayout, findDatedLayout } from "../grid/dated-layout.js";
import type { Grid, Row } from "../grid/grid.js";
import { isSymbolHeading } from "../grid/headings.js";
import { type FileOptions, openGrid } from "../grid/open-grid.js";
import { fileError, listNames, option } from "../messages.js";
import { findPriceColumn } from "./price-column.js";

export interface PriceOptions extends FileOptions, DateOptions {
  /**
   * The column of prices: its name, its position from 1, or a ticker from a header of several rows.
   * By default the adjusted close, or else the close, the last price, or the only column of numbers.
   */
  readonly column?: string;
  /** The ticker to read from a file that stacks several, under a heading such as "Symbol". */
  readonly symbol?: string;
  /** Takes each day's latest price from intraday rows. By default two prices for one date are an error. */
  readonly lastOfDay?: boolean;
}

/** One price per date, oldest first. */
export interface Prices {
  /** "YYYY-MM-DD", strictly increasing. */
  readonly dates: readonly string[];
  /** Finite and above zero. */
  readonly closes: readonly number[];
  /** The name of the column that was read. */
  readonly column: string;
  /** Dated rows that gave no close: holidays, short rows, repeats, and earlier rows of a day under `lastOfDay`. */
  readonly skipped: number;
  /** The lines below the header that hold no data: notes, totals and repeats of the header. */
  readonly ignoredLines: readonly number[];
  readonly source: Source;
}

/** Yahoo's web table puts "0.77 Dividend" and "4:1 Stock Splits" among the prices. */
const CORPORATE_ACTION = /\d\s*(?:dividend|stock split|capital gain)/i;

/** Losing one digit divides a price by about ten. */
const CUT_OFF_RATIO = 5;

/**
 * Reads a series of closing prices from a CSV, TSV or xlsx file, as a data vendor or a spreadsheet saved it.
 * @throws InputError naming the line of a bad cell, or the option that settles an ambiguity.
 */
export async function readPrices(file: string | URL, options: PriceOptions = {}): Promise<Prices> {
  checkDateOptions(options);
  const { grid, head, source } = await openGrid(file, options);
  const layout = findDatedLayout(head, true);
  if (!layout) {
    const start = listNames(head[0].cells.map(String));
    throw fileError(grid.file, `no rows with dates were found. The file begins with ${start}.`);
  }
  const { columns, ignoredLines, endsEarly } = collectSeries(grid, layout, options);
  const [stamps, prices] = columns;
  const days = readDays(stamps, options);
  const values = readPositiveNumbers(prices, numberStyle(grid, layout, options.decimalMark));
  const rows = oneRowPerDay(stamps, days, values, options.lastOfDay);
  if (rows.length === 0) {
    throw fileError(
      grid.file,
      `column ${describeValue(prices.name)} holds no prices. Set ${option("column")} to another.`,
    );
  }
  if (endsEarly) checkLastPrice(prices, values);
  return {
    dates: rows.map((row) => formatDay(days[row])),
    closes: rows.map((row) => values[row]),
    column: prices.name,
    skipped: days.length - rows.length,
    ignoredLines,
    source,
  };
}

/** The dates and prices of one ticker. */
function collectSeries(grid: Grid, layout: DatedLayout, { column, symbol, decimalMark }: PriceOptions): Body {
  const symbolIndex = layout.names.findIndex((name, index) => index !== layout.dateIndex && isSymbolHeading(name));
  if (symbol !== undefined && symbolIndex < 0) {
    throw fileError(grid.file, `${option("symbol")} is set, but no column is headed "Symbol" or "Ticker".`);
  }
  const symbols = new Set<string>();
  const keep = ({ cells }: Row) => {
    const ticker = String(cells[symbolIndex] ?? "");
    if (ticker !== "") symbols.add(ticker);
    return symbol === undefined || ticker.toUpperCase() === String(symbol).toUpperCase();
  };
  const priceIndex = findPriceColumn(grid.file, layout, column);
  const own = withDatesOf(grid.file, layout, [priceIndex]);
  const compacting: Compacting = (sample) => readingNumbers(sample, decimalMark);
  const body = collectBody(grid, own, [own.dateIndex, priceIndex], compacting, symbolIndex < 0 ? undefined : keep);
  if (symbol === undefined ? symbols.size <= 1 : body.columns[0].cells.length > 0) return body;
  const problem = symbol === undefined ? "there are several tickers" : `no row is for ${describeValue(symbol)}`;
  throw fileError(grid.file, `${problem}. Set ${option("symbol")} to one of ${listNames([...symbols])}.`);
}

function readPositiveNumbers(column: Column, style: NumberStyle): Float64Array {
  const isAction = (cell: Cell) => typeof cell === "string" && CORPORATE_ACTION.test(cell);
  const cells = column.cells.some(isAction) ? column.cells.map((cell) => (isAction(cell) ? "" : cell)) : column.cells;
  const values = readNumbers({ ...column, cells }, style);
  const row = values.findIndex((value, index) => value <= 0 || isPercentage(cells[index]));
  if (row < 0) return values;
  const problem = `${describeValue(cells[row])} in column ${describeValue(column.name)} is not a price above zero.`;
  throw fileError(column.file, problem, column.lines[row]);
}

/** A download that broke off in the middle of a price leaves "12" for 1210.5, which would read as a crash. */
function checkLastPrice({ file, cells, lines }: Column, values: Float64Array): void {
  const last = values.length - 1;
  if (!(values[last] < values[last - 1] / CUT_OFF_RATIO)) return;
  throw fileError(
    file,
    `the file seems cut off: the row is short, and its price is only ${describeValue(cells[last])}.`,
    lines[last],
  );
}

function oneRowPerDay({ file, cells, lines }: Column, days: Int32Array, values: Float64Array, lastOfDay = false) {
  const kept: number[] = [];
  for (const row of chronologicalRows(days)) {
    if (Number.isNaN(values[row])) continue;
    const previous = kept.at(-1);
    if (previous === undefined || days[previous] !== days[row]) kept.push(row);
    else if (lastOfDay) {
      if (timeOfDay(cells[row]) >= timeOfDay(cells[previous])) kept[kept.length - 1] = row;
    } else if (values[previous] !== values[row]) {
      const problem = `${formatDay(days[row])} has the price ${values[row]}, but ${values[previous]} on line ${lines[previous]}.`;
      throw fileError(file, `${problem} If the rows are intraday, set ${option("lastOfDay")}.`, lines[row]);
    }
  }
  return kept;
}
