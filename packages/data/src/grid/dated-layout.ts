import { type Cell, isMissing, simplify } from "../cells/cell.js";
import { dateNumber, hasSizeOfDate, splitDate } from "../cells/date.js";
import { isNumber } from "../cells/number.js";
import type { Row } from "./grid.js";
import { isDateHeading } from "./headings.js";
import { cellsAt, type Layout, layoutFrom } from "./layout.js";

/** A layout whose rows each have a date. */
export interface DatedLayout extends Layout {
  readonly dateIndex: number;
  readonly isDate: (cell: Cell) => boolean;
}

const isTextDate = (cell: Cell) => splitDate(cell) !== undefined;
const isBareNumber = (cell: Cell) => !Number.isNaN(dateNumber(cell));

function firstDataRow(head: readonly Row[], dateIndex: number, isDate: (cell: Cell) => boolean): number {
  const dateAt = (row: number) => head[row]?.cells[dateIndex] ?? "";
  const hasNumber = (row: number) => head[row].cells.some((cell, index) => index !== dateIndex && isNumber(cell));
  let start = head.findIndex((_, row) => isDate(dateAt(row)) && hasNumber(row));
  if (start < 0) start = head.findIndex((_, row) => isDate(dateAt(row)));
  // Holidays and rows with a mistyped date belong to the data, where they are counted or reported.
  const belongs = (row: number) =>
    isDate(dateAt(row)) || (hasNumber(row) && (/^-?\d/.test(String(dateAt(row))) || isDateHeading(dateAt(row - 1))));
  while (start > 0 && belongs(start - 1)) start--;
  return start;
}

function layoutAround(
  head: readonly Row[],
  dateIndex: number,
  isDate: (cell: Cell) => boolean,
): DatedLayout | undefined {
  const start = firstDataRow(head, dateIndex, isDate);
  if (start < 0) return undefined;
  const layout = layoutFrom(head, start);
  const rows = layout.sample.filter(({ cells }) => cells.some(isNumber) && !isMissing(cells[dateIndex] ?? ""));
  return cellsAt(rows, dateIndex).filter(isDate).length >= rows.length / 2
    ? { ...layout, dateIndex, isDate }
    : undefined;
}

/** A bare number is a date only under a date's heading, or as the likes of 20240105 in an unnamed first column. */
function holdsNumericDates({ names, sample, dateIndex }: DatedLayout): boolean {
  const name = names[dateIndex] ?? "";
  if (name !== "") return isDateHeading(name);
  return dateIndex === 0 && /^\d{6}(?:\d\d)?$/.test(String(sample[0].cells[0]));
}

/** The likes of 93000 for half past nine, which have the size of dates. */
function holdsClockTimes({ names, sample, dateIndex }: DatedLayout): boolean {
  return (
    simplify(names[dateIndex] ?? "") === "time" && cellsAt(sample, dateIndex).every((cell) => dateNumber(cell) < 24e4)
  );
}

function bestLayout(head: readonly Row[], isNumericDate: (cell: Cell) => boolean): DatedLayout | undefined {
  const width = Math.max(...head.map(({ cells }) => cells.length));
  const layouts: DatedLayout[] = [];
  for (let index = 0; index < width; index++) {
    const cells = cellsAt(head, index);
    const dates = cells.filter((cell) => !isNumber(cell) && isTextDate(cell)).length;
    // A lone date above many numbers is part of a title.
    const text = dates > cells.filter(isNumber).length ? layoutAround(head, index, isTextDate) : undefined;
    const mayBeNumeric = !text && (index === 0 || cells.some(isDateHeading));
    const numeric = mayBeNumeric ? layoutAround(head, index, isNumericDate) : undefined;
    if (text) layouts.push(text);
    else if (numeric && holdsNumericDates(numeric)) layouts.push(numeric);
  }
  // Of several, the trading date is the one that changes most from row to row.
  const variety = ({ dateIndex, isDate }: DatedLayout) => new Set(cellsAt(head, dateIndex).filter(isDate)).size;
  const isText = ({ isDate }: DatedLayout) => Number(isDate === isTextDate);
  const isClock = (layout: DatedLayout) => Number(holdsClockTimes(layout));
  return layouts.sort((a, b) => isClock(a) - isClock(b) || variety(b) - variety(a) || isText(b) - isText(a))[0];
}

/**
 * Finds the column of dates, and from it the header. Undefined if no column holds dates. Small numbers under a date's
 * heading may just count the rows, so they are taken for dates only if the file is known to have some.
 */
export function findDatedLayout(head: readonly Row[], hasDates: boolean): DatedLayout | undefined {
  return bestLayout(head, hasSizeOfDate) ?? (hasDates ? bestLayout(head, isBareNumber) : undefined);
}
