import type { Cell } from "./cell.js";
import { englishMonth, foreignMonth, NO_MONTH } from "./month-names.js";

/** A date's fields as written, before the column decides their order and century. */
export interface DateFields {
  /** Year, month and day, unless `isOrderOpen`: then the three numbers from left to right. */
  readonly numbers: readonly [number, number, number];
  readonly isOrderOpen?: boolean;
  readonly hasShortYear?: boolean;
  /** "Jan 20", which is a month of 2020 only if the column goes month by month. */
  readonly isShortMonth?: boolean;
}

/** The commonest form, alone or with a plain time and offset. */
const ISO = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[-+]\d\d:?\d\d)?)?$/;
const TIME =
  /(?:T|,?\s+(?:at\s)?)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s?([ap]\.?m\b\.?)?(?:\s?(?:Z|[A-Z]{2,5}\b)?\s?(?:[-+]\d\d?(?::?\d\d)?)?(?:\s[A-Z]{2,5}\b)?(?:\s?[([].*[)\]])?)/i;
const THREE_NUMBERS = /^(\d{1,4})\s?[-/.年년\s]\s?(\d\d?)\s?[-/.月월\s]\s?(\d{1,4})[.日일]?(?: UTC|Z)?$/;
const YEAR_MONTH = /^(\d{4})(?:[-/年]|-?M)(\d\d?)月?$/i;
const MONTH_YEAR = /^(\d\d?)[-/](\d{4})$/;
const QUARTER = /^(\d{4})[-\s:]?Q([1-4])$/i;
const LONGEST_DATE = 90;

const ZERO = "0".charCodeAt(0);

function digitsAt(text: string, start: number, count: number): number {
  let value = 0;
  for (let at = start; at < start + count; at++) value = 10 * value + text.charCodeAt(at) - ZERO;
  return value;
}

function fromNumbers([, first, second, third]: RegExpExecArray): DateFields | undefined {
  const numbers = [Number(first), Number(second), Number(third)] as const;
  if (first.length === 4) return third.length <= 2 ? { numbers } : undefined;
  if (first.length === 3 || third.length % 2 === 1) return undefined;
  return { numbers, isOrderOpen: true, hasShortYear: third.length === 2 };
}

function fromMonthName(text: string): DateFields | undefined {
  const digits = text.match(/\d+/g) ?? [];
  if (digits.length === 0 || digits.length > 2 || !/\p{L}{3}/u.test(text)) return undefined;
  if (digits.length === 2 && digits[0]?.length === 4) digits.reverse();
  const year = digits[digits.length - 1];
  if (year.length !== 2 && year.length !== 4) return undefined;
  const words = text.match(/\p{L}+/gu) ?? [];
  const months = words.map((word) => englishMonth(word) ?? foreignMonth(word)).filter((month) => month !== NO_MONTH);
  const [month] = months;
  if (months.length !== 1 || month === undefined) return undefined;
  const [hasShortYear, hasDay] = [year.length === 2, digits.length === 2];
  const day = hasDay ? Number(digits[0]) : 1;
  return { numbers: [Number(year), month, day], hasShortYear, isShortMonth: hasShortYear && !hasDay };
}

/** Splits a date written as text. A time and its offset are dropped, so the calendar date stays as written. */
export function splitDate(cell: Cell): DateFields | undefined {
  if (typeof cell === "number" || cell.length > LONGEST_DATE) return undefined;
  if (ISO.test(cell)) return { numbers: [digitsAt(cell, 0, 4), digitsAt(cell, 5, 2), digitsAt(cell, 8, 2)] };
  const text = cell.includes(":") ? cell.replace(TIME, " ").trim() : cell;
  const numbers = THREE_NUMBERS.exec(text);
  if (numbers) return fromNumbers(numbers);
  const yearMonth = YEAR_MONTH.exec(text)?.slice(1) ?? MONTH_YEAR.exec(text)?.slice(1).reverse();
  if (yearMonth) return { numbers: [Number(yearMonth[0]), Number(yearMonth[1]), 1] };
  const quarter = QUARTER.exec(text);
  if (quarter) return { numbers: [Number(quarter[1]), 3 * Number(quarter[2]) - 2, 1] };
  const afterWeekday = /^(\p{L}+)\.?,?\s(.*)$/u.exec(text);
  const rest = afterWeekday && THREE_NUMBERS.exec(afterWeekday[2]);
  return rest ? fromNumbers(rest) : fromMonthName(text);
}

/** The value of a date written as one number, of which 20240314 16:00 is a case. Otherwise NaN. */
export function dateNumber(cell: Cell): number {
  if (typeof cell === "number") return cell;
  if (/^-?\d+(?:[.,]\d+)?$/.test(cell)) return Number(cell.replace(",", "."));
  return Number(/^(\d{8})[T\s]\d\d:?\d\d/.exec(cell)?.[1]);
}

/** Whether a number is of a size that only a date would have under a date's heading. Row 7 or month 12 is not. */
export function hasSizeOfDate(cell: Cell): boolean {
  const size = dateNumber(cell);
  const isCalendar = /^(?:1[6-9]|2[01])\d\d(?:\d\d){0,2}$/.test(String(size));
  return isCalendar || (size >= 1e4 && size < 1e5) || size >= 1e8;
}

/** Puts the stamps of one day in order: the seconds of a written time, or else the number that the stamp is, or 0. */
export function timeOfDay(cell: Cell): number {
  const time = typeof cell === "string" && cell.includes(":") && TIME.exec(cell);
  if (!time) return dateNumber(typeof cell === "string" ? cell.replace(/[T\s]/, "") : cell) || 0;
  const [, hours, minutes, seconds = "0", half] = time;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return hour * 3600 + Number(minutes) * 60 + Number(seconds.replace(",", "."));
}
