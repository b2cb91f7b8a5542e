import { simplify, vocabulary } from "../cells/cell.js";
import { isNumber } from "../cells/number.js";
import type { DatedLayout } from "./dated-layout.js";
import { countFilled, type Row } from "./grid.js";
import { cellsAt, columnCount, isComment, isMostlyNumbers, type Layout } from "./layout.js";

const TOTALS = vocabulary("total,totals,grand total,sum,summe,gesamt");
const STATISTICS = vocabulary(
  "average,avg,mean,median,min,max,count,std,std dev,stdev,standard deviation,volatility,sharpe,sharpe ratio,cagr",
);
const SUMMARIES = new Set([...TOTALS, ...STATISTICS]);
const NOTE =
  /^(?:sources?|notes?|data source|copyright|downloaded|generated|exported|disclaimer)\b.|^[*©`]|^\(?\d+ rows/i;

/** Where a row stands among the others. */
interface Place {
  readonly followsGap: boolean;
  readonly isLast: boolean;
}

const isSummary = (label: string) => !/\d/.test(label) && SUMMARIES.has(simplify(label));

/** Among dated rows, words without a date or a number are a note, and so is a labelled summary. */
function isNoteAmongDates(row: Row, { dateIndex, isDate }: DatedLayout): boolean {
  const { cells } = row;
  const entry = String(cells.find((cell) => cell !== ""));
  const hasNumber = isNumber(cells[cells.length - 1]) || cells.some(isNumber);
  const mayBeNote = !hasNumber || isComment(row) || NOTE.test(entry) || /^\D+:/.test(entry) || isSummary(entry);
  // Reading the date costs most, so it comes last.
  return mayBeNote && !isDate(cells[dateIndex] ?? "");
}

/** Without dates a short row may well be data, so a note needs more to show for itself. */
function plainNoteTest(layout: Layout): (row: Row, place: Place) => boolean {
  const labels = cellsAt(layout.sample, 0);
  const startsWithNumbers = isMostlyNumbers(labels);
  // Where each row has a label of its own, as in Jan, Feb, Mar, a "Mean" among them is no category.
  const ownLabels = labels.filter((label) => !isSummary(String(label)));
  const hasRowLabels = ownLabels.length > 2 && new Set(ownLabels).size === ownLabels.length;
  const width = columnCount(layout);
  return (row, { followsGap, isLast }) => {
    const [first] = row.cells;
    if (typeof first === "number" || first.length < 3 || isNumber(first)) return false;
    if (isComment(row) || ((startsWithNumbers || hasRowLabels || followsGap) && isSummary(first))) return true;
    if (isLast && TOTALS.has(simplify(first))) return labels.filter((label) => label === first).length <= 1;
    const isProse = first.includes(" ") && !row.cells.some(isNumber);
    if (startsWithNumbers && isProse) return row.cells.length < width || NOTE.test(first);
    return row.cells.length < width && (NOTE.test(first) || (followsGap && isProse && countFilled(row) === 1));
  };
}

/** Tells the notes, comments and summaries below the header from rows of data. */
export function noteTest(layout: Layout | DatedLayout): (row: Row, place: Place) => boolean {
  return "isDate" in layout ? (row) => isNoteAmongDates(row, layout) : plainNoteTest(layout);
}
