import { checkChoice } from "@outcry/numerics";
import { option } from "../messages.js";
import { formatDay, isInOrder, joinCenturies, monthOf, NO_DAY, toDay, withCentury } from "./calendar.js";
import { type Column, cellError } from "./cell.js";
import { readCodedDays } from "./coded-column.js";
import { type DateFields, splitDate } from "./date.js";
import { DATE_CODE_NAMES, type DateCode } from "./date-codes.js";

/** The order of day, month and year in dates such as 01/02/03. */
export type DateOrder = "dmy" | "mdy" | "ymd";

const DATE_ORDERS: readonly DateOrder[] = ["dmy", "mdy", "ymd"];

/** Options that settle what a file's dates leave open. */
export interface DateOptions {
  /** Needed only where every date could be read in two ways, as 01/02/2024 can. */
  readonly dateOrder?: DateOrder;
  /** Needed only for bare numbers that programs count from different days, as Stata and a spreadsheet do 23449. */
  readonly dateCode?: DateCode;
}

export function checkDateOptions({ dateOrder, dateCode }: DateOptions): void {
  if (dateOrder !== undefined) checkChoice("dateOrder", dateOrder, DATE_ORDERS);
  if (dateCode !== undefined) checkChoice("dateCode", dateCode, DATE_CODE_NAMES);
}

/** The column's dates under one order, with `NO_DAY` where that order gives no date. */
interface Reading {
  readonly order: DateOrder;
  readonly days: Int32Array;
  faults: number;
}

function dayUnder(order: DateOrder, { numbers, isOrderOpen, hasShortYear }: DateFields): number {
  const layout = isOrderOpen ? order : "ymd";
  if (isOrderOpen && order === "ymd" && !hasShortYear) return NO_DAY;
  const year = numbers[layout === "ymd" ? 0 : 2];
  const day = numbers[layout === "dmy" ? 0 : layout === "mdy" ? 1 : 2];
  return toDay(hasShortYear ? withCentury(year) : year, numbers[layout === "mdy" ? 0 : 1], day);
}

function span({ days }: Reading): number {
  return days.reduce((a, b) => Math.max(a, b)) - days.reduce((a, b) => Math.min(a, b));
}

function impossibleDate(column: Column, readings: readonly Reading[]): Error {
  const best = readings.reduce((a, b) => (b.faults < a.faults ? b : a));
  const row = best.days.indexOf(NO_DAY);
  if (readings.length > 1 && readings.every(({ days }) => days[row] === NO_DAY)) {
    return cellError(column, row, "is not a date in the calendar.");
  }
  return cellError(
    column,
    row,
    `is no date with "${best.order}" as ${option("dateOrder")}, which holds for the whole column.`,
  );
}

function chooseReading(column: Column, readings: readonly Reading[]): Reading {
  const possible = readings.filter(({ faults }) => faults === 0);
  if (possible.length === 0) throw impossibleDate(column, readings);
  const [first, ...others] = possible;
  // Nearly any 28/02/20 can be read year first, but taking days for years scatters the column over decades.
  let rivals = others.filter((other) => other.order !== "ymd" || span(other) < span(first));
  // No country writes the month first with dots.
  if (/^\d+\.\s?\d+\./.test(String(column.cells[0]))) rivals = rivals.filter(({ order }) => order !== "mdy");
  for (const rival of rivals) {
    const row = first.days.findIndex((day, index) => day !== rival.days[index]);
    if (row < 0) continue;
    const dates = `${formatDay(first.days[row])} or ${formatDay(rival.days[row])}`;
    throw cellError(
      column,
      row,
      `could be ${dates}. Set ${option("dateOrder")} to "${first.order}" or "${rival.order}".`,
    );
  }
  return first;
}

/** Reads a column of dates under one order of day and month, or one code, as YYYYMMDD numbers. */
export function readDays(column: Column, { dateOrder, dateCode }: DateOptions): Int32Array {
  const { cells } = column;
  if (!splitDate(cells[0])) return readCodedDays(column, dateCode);
  const orders = dateOrder ? [dateOrder] : DATE_ORDERS;
  const readings = orders.map((order): Reading => ({ order, days: new Int32Array(cells.length), faults: 0 }));
  let allYearsShort = true;
  for (let row = 0; row < cells.length; row++) {
    const fields = splitDate(cells[row]);
    if (!fields) throw cellError(column, row, "is not a date.");
    if (fields.isShortMonth && row > 0 && monthOf(readings[0].days[row - 1]) === fields.numbers[1]) {
      throw cellError(column, row, "lacks either its day or its year.");
    }
    if (!fields.hasShortYear) allYearsShort = false;
    for (const reading of readings) {
      reading.days[row] = dayUnder(reading.order, fields);
      if (reading.days[row] === NO_DAY) reading.faults++;
    }
  }
  const { days } = chooseReading(column, readings);
  return allYearsShort ? joinCenturies(days) : days;
}

/** Row numbers from oldest to newest. Rows of one day follow the file's own direction. */
export function chronologicalRows(days: Int32Array): number[] {
  const last = days.length - 1;
  const rows = new Array<number>(days.length);
  for (let at = 0; at <= last; at++) rows[at] = days[0] > days[last] ? last - at : at;
  return isInOrder(days) ? rows : rows.sort((a, b) => days[a] - days[b]);
}
