import { option } from "../messages.js";
import { endsMonth, formatDay, isWeekend, latestToday, NO_DAY, SHORT_YEAR_END, startsMonth } from "./calendar.js";
import { type Column, cellError, simplify } from "./cell.js";
import { dateNumber } from "./date.js";
import { DATE_CODE_NAMES, DATE_CODES, type DateCode } from "./date-codes.js";

/** The column's dates under one code. */
interface Reading {
  readonly code: DateCode;
  readonly days: Int32Array;
}

/** A count that leads outside these days was made in another code. */
const [EARLIEST, LATEST] = [1800_00_00, SHORT_YEAR_END * 1e4];

const isYear = (value: number) => value < 1e4;

function readDateNumbers(column: Column): Float64Array {
  const values = new Float64Array(column.cells.length);
  for (let row = 0; row < values.length; row++) {
    values[row] = dateNumber(column.cells[row]);
    if (Number.isNaN(values[row])) throw cellError(column, row, "is not a date.");
  }
  return values;
}

/** Undefined as soon as a number gives no likely date. */
function tryCode(code: DateCode, values: Float64Array): Reading | undefined {
  const { toDay, least = 0 } = DATE_CODES[code];
  const [earliest, latest] = code === "calendar" ? [NO_DAY, Infinity] : [EARLIEST, LATEST];
  if (!values.some((value) => Math.abs(value) >= least)) return undefined;
  const days = new Int32Array(values.length);
  for (let row = 0; row < days.length; row++) {
    days[row] = toDay(values[row]);
    if (days[row] <= earliest || days[row] >= latest) return undefined;
  }
  return { code, days };
}

/** Counts of days or weeks pass through 1990 too. Years are known by their heading, or by their even steps. */
function areYears(heading: string, values: Float64Array): boolean {
  if (["year", "day", "week"].includes(heading)) return heading === "year";
  const years = [...new Set(values)].sort((a, b) => a - b);
  return years.every((year, at) => year < SHORT_YEAR_END && year === years[0] + at * (years[1] - years[0] || 0));
}

const marksMonths = ({ days }: Reading) => days.every(startsMonth) || days.every(endsMonth);

/** The clock can only raise a question here. It never chooses between two readings. */
function looksBetter(rival: Reading, usual: Reading): boolean {
  if (marksMonths(rival) && !marksMonths(usual)) return true;
  const today = latestToday();
  const isToCome = (day: number) => day > today;
  return [isToCome, isWeekend].some((isOdd) => !rival.days.some(isOdd) && usual.days.some(isOdd));
}

/** The one reading that needs no question, if there is one. */
function evidentReading(column: Column, values: Float64Array, readings: readonly Reading[]): Reading | undefined {
  const usual = readings.find(({ code }) => DATE_CODES[code].standing === "usual");
  if (!usual) return undefined;
  if (usual.code === "calendar" && isYear(values[0]))
    return areYears(simplify(column.name), values) ? usual : undefined;
  const isRival = (other: Reading) =>
    DATE_CODES[other.code].standing !== "rare" || (usual.code !== "calendar" && looksBetter(other, usual));
  return readings.some((other) => other !== usual && isRival(other)) ? undefined : usual;
}

function unknownCode(column: Column, readings: readonly Reading[]): Error {
  const choices = readings.map(({ code, days }) => `\n  "${code}" (${DATE_CODES[code].hint}): ${formatDay(days[0])}`);
  const remedy = `Export the dates as text, such as 2024-03-14, or set ${option("dateCode")} to`;
  const problem =
    readings.length > 0
      ? `its date depends on the program that wrote it. ${remedy}${choices.join("")}`
      : `no known code makes a likely date of it. ${remedy} one of ${DATE_CODE_NAMES.join(", ")}.`;
  return cellError(column, 0, `is a bare number, and ${problem}`);
}

function decode(column: Column, values: Float64Array, code: DateCode): Int32Array {
  const days = Int32Array.from(values, DATE_CODES[code].toDay);
  const row = days.indexOf(NO_DAY);
  if (row < 0) return days;
  throw cellError(column, row, `is no date with "${code}" as ${option("dateCode")}, which holds for the whole column.`);
}

function chooseReading(column: Column, values: Float64Array): Reading {
  const readings = DATE_CODE_NAMES.flatMap((code) => tryCode(code, values) ?? []);
  const evident = evidentReading(column, values, readings);
  if (evident) return evident;
  const fits = (code: DateCode, row: number) => tryCode(code, values.subarray(row, row + 1)) !== undefined;
  const first = DATE_CODE_NAMES.find((code) => fits(code, 0));
  if (readings.length > 0 || !first) throw unknownCode(column, readings);
  const row = values.findIndex((_, at) => !fits(first, at));
  throw cellError(column, row, `is no likely date with "${first}" as ${option("dateCode")}, as those above it are.`);
}

/** Reads a column of dates that are each one number, under one code. The numbers alone seldom say which. */
export function readCodedDays(column: Column, dateCode?: DateCode): Int32Array {
  const values = readDateNumbers(column);
  const { code, days } = dateCode
    ? { code: dateCode, days: decode(column, values, dateCode) }
    : chooseReading(column, values);
  const stranger = code === "calendar" ? values.findIndex((value) => isYear(value) !== isYear(values[0])) : -1;
  if (stranger < 0) return days;
  const advice = "If a second table starts here, delete it or save it as a file of its own.";
  throw cellError(column, stranger, `mixes whole years with shorter periods. ${advice}`);
}
