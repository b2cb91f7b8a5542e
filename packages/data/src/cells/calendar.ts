/** A calendar date as the number YYYYMMDD, which sorts like the date and knows no time zone. */
export type Day = number;

export const NO_DAY: Day = 0;

const YEAR = 10_000;
const CENTURY = 100 * YEAR;
const DAY_MILLISECONDS = 86_400_000;
const [ZERO, DASH] = ["0".charCodeAt(0), "-".charCodeAt(0)];
const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
/** Two-digit years are placed so that the latest falls before this year. */
export const SHORT_YEAR_END = 2050;

/** `NO_DAY` if the calendar has no such date. */
export function toDay(year: number, month: number, day: number): Day {
  const isLeapDay = month === 2 && day === 29 && year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const exists = isLeapDay || (day >= 1 && day <= MONTH_LENGTHS[month - 1]);
  return exists ? year * YEAR + month * 100 + day : NO_DAY;
}

/** Builds the text in one piece, which is several times faster than joining its parts. */
export function formatDay(day: Day): string {
  const at = (place: number) => ZERO + (Math.floor(day / place) % 10);
  return String.fromCharCode(at(1e7), at(1e6), at(1e5), at(1e4), DASH, at(1000), at(100), DASH, at(10), at(1));
}

/** Counted from 1 January 1970. */
export function daysSinceEpoch(day: Day): number {
  return Date.UTC(Math.floor(day / YEAR), monthOf(day) - 1, day % 100) / DAY_MILLISECONDS;
}

/** The inverse of {@link daysSinceEpoch}. `NO_DAY` if the year would not have four digits. */
export function dayAfterEpoch(days: number): Day {
  const date = new Date(days * DAY_MILLISECONDS);
  const year = date.getUTCFullYear();
  return year >= 1000 && year <= 9999 ? toDay(year, date.getUTCMonth() + 1, date.getUTCDate()) : NO_DAY;
}

/** The latest date that it can be anywhere on earth. */
export const latestToday = (): Day => dayAfterEpoch(Math.ceil(Date.now() / DAY_MILLISECONDS));

export function isWeekend(day: Day): boolean {
  return new Date(daysSinceEpoch(day) * DAY_MILLISECONDS).getUTCDay() % 6 === 0;
}

export const startsMonth = (day: Day): boolean => day % 100 === 1;

export const endsMonth = (day: Day): boolean => toDay(Math.floor(day / YEAR), monthOf(day), (day % 100) + 1) === NO_DAY;

export function monthOf(day: Day): number {
  return Math.floor(day / 100) % 100;
}

export function withCentury(shortYear: number): number {
  return shortYear + (2000 + shortYear < SHORT_YEAR_END ? 2000 : 1900);
}

/** Whether the days run one way, either oldest first or newest first. */
export function isInOrder(days: Int32Array): boolean {
  const direction = Math.sign(days[days.length - 1] - days[0]);
  return days.every((day, row) => row === 0 || day === days[row - 1] || Math.sign(day - days[row - 1]) === direction);
}

/** Mends the jump of a century in an ordered series of two-digit years that reaches back before 1950. */
export function joinCenturies(days: Int32Array): Int32Array {
  const joined = days.slice();
  for (let row = 1; row < days.length; row++) {
    joined[row] += CENTURY * Math.round((joined[row - 1] - days[row]) / CENTURY);
  }
  if (isInOrder(days) || !isInOrder(joined)) return days;
  const latest = Math.max(joined[0], joined[joined.length - 1]);
  const excess = CENTURY * (Math.floor((latest - SHORT_YEAR_END * YEAR) / CENTURY) + 1);
  return joined.map((day) => day - excess);
}
