import { type Day, dayAfterEpoch, daysSinceEpoch, NO_DAY, toDay, withCentury } from "./calendar.js";

/** How a date is written as one number. The years in the names are those from whose first day the count runs. */
export type DateCode =
  | "calendar"
  | "yymmdd"
  | "spreadsheet"
  | "spreadsheet1904"
  | "days1960"
  | "days1970"
  | "matlab"
  | "months1960"
  | "seconds1970"
  | "milliseconds1970"
  | "seconds1960"
  | "milliseconds1960";

interface Code {
  /** Who writes it, or what it looks like. */
  readonly hint: string;
  /** `NO_DAY` if the number is no date in this code. */
  readonly toDay: (value: number) => Day;
  /**
   * What the code's fitting a column counts for. A `"usual"` code that has no rival is taken unasked. A `"common"` one is
   * a rival whenever it fits, and a `"rare"` one only if its dates look more like trading days or month ends.
   */
  readonly standing: "usual" | "common" | "rare";
  /** A column of smaller numbers is not taken for this code. Any day count would pass for the first seconds of 1970. */
  readonly least?: number;
}

const DAY_SECONDS = 86_400;
const START_OF_1960 = daysSinceEpoch(19600101);
/** Spreadsheets count a 29 February 1900, so that later serial numbers run from here. */
const SPREADSHEET_ZERO = daysSinceEpoch(18991230);
/** MATLAB's day 1 is the first of the year 0. */
const MATLAB_ZERO = -719_529;

/** A fraction of a day is rounded to the second first, since midnight can come out just short of a whole number. */
const daysFrom = (zero: number) => (days: number) =>
  dayAfterEpoch(zero + Math.floor(Math.round(days * DAY_SECONDS) / DAY_SECONDS));
const ticksFrom = (zero: number, perSecond: number) => (ticks: number) =>
  dayAfterEpoch(zero + Math.floor(ticks / perSecond / DAY_SECONDS));

const fromDigits = (year: number, digits: number) =>
  Number.isInteger(digits) ? toDay(year, Math.floor(digits / 100) % 100, digits % 100) : NO_DAY;

/** 2024, 202403, 20240314, or that with the hour, minute and second. */
function calendarDay(value: number): Day {
  if (!Number.isInteger(value)) return NO_DAY;
  let digits = value < 1e4 ? value * 1e4 + 101 : value < 1e6 ? value * 100 + 1 : value;
  for (; digits >= 1e8; digits = Math.floor(digits / 100)) if (digits % 100 >= (digits < 1e10 ? 24 : 60)) return NO_DAY;
  return digits >= 1600e4 && digits < 2200e4 ? fromDigits(Math.floor(digits / 1e4), digits) : NO_DAY;
}

const shortDay = (value: number) =>
  value > 0 && value < 1e6 ? fromDigits(withCentury(Math.floor(value / 1e4)), value) : NO_DAY;

function monthFrom1960(months: number): Day {
  const years = Math.floor(months / 12);
  return Math.abs(years) < 1000 ? toDay(1960 + years, months - 12 * years + 1, 1) : NO_DAY;
}

export const DATE_CODES: Readonly<Record<DateCode, Code>> = {
  calendar: { hint: "the year's digits first", toDay: calendarDay, standing: "usual" },
  yymmdd: { hint: "two digits each", toDay: shortDay, standing: "rare" },
  spreadsheet: { hint: "Excel and others", toDay: daysFrom(SPREADSHEET_ZERO), standing: "usual", least: 1e4 },
  spreadsheet1904: { hint: "old Mac Excel", toDay: daysFrom(daysSinceEpoch(19040101)), standing: "rare", least: 1e4 },
  days1960: { hint: "Stata, SAS", toDay: daysFrom(START_OF_1960), standing: "common" },
  days1970: { hint: "R, Arrow", toDay: daysFrom(0), standing: "common" },
  matlab: { hint: "datenum", toDay: daysFrom(MATLAB_ZERO), standing: "usual" },
  months1960: { hint: "Stata's %tm", toDay: monthFrom1960, standing: "common" },
  seconds1970: { hint: "Unix time", toDay: ticksFrom(0, 1), standing: "usual", least: 1e8 },
  milliseconds1970: { hint: "Unix time", toDay: ticksFrom(0, 1000), standing: "usual", least: 3e11 },
  seconds1960: { hint: "SAS datetime", toDay: ticksFrom(START_OF_1960, 1), standing: "rare", least: 1e8 },
  milliseconds1960: { hint: "Stata's %tc", toDay: ticksFrom(START_OF_1960, 1000), standing: "rare", least: 3e11 },
};

export const DATE_CODE_NAMES = Object.keys(DATE_CODES) as readonly DateCode[];
