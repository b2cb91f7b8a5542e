import type { Cell } from "./cell.js";

export type DecimalMark = "." | ",";

const PLAIN = {
  ".": /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i,
  ",": /^[-+]?(?:\d+(?:,\d+)?|,\d+)(?:e[-+]?\d+)?$/i,
};

/** Thousands come in threes, or in the Indian twos before a last three. */
const GROUPED = {
  ".": /^[1-9]\d{0,2}(?:(?:[,\s'’]\d{3})+|(?:,\d\d)+,\d{3})(?:\.\d*)?$/,
  ",": /^[1-9]\d{0,2}(?:[.\s'’]\d{3})+(?:,\d+)?$/,
};

const CURRENCY =
  "(?:[A-Z]{0,2}\\p{Sc}[A-Z]{0,2}|USD|EUR|GBP|GBX|JPY|CHF|CAD|AUD|NZD|CNY|HKD|SGD|INR|KRW|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|TRY|RUB|zł|Kč|kr\\.?|Fr\\.|Rs\\.?|円|元)";
const DECORATED = new RegExp(
  `^([-+]?)\\s?(?:${CURRENCY}\\s*)?([-+(]?)([\\d.,](?:[\\d.,\\s'’]{0,40}\\d)?(?:[eE][-+]?\\d+)?)\\s?(%?)(\\)?)\\s?${CURRENCY}?(-?)$`,
  "u",
);

/** Up to this many digits, a whole number and a power of ten are both exact, so their ratio is correctly rounded. */
const EXACT_DIGITS = 15;
const ZERO = "0".charCodeAt(0);

/** The likes of -12.345, which most cells are, far faster than a pattern and `Number`. Otherwise NaN. */
function parseShortDecimal(text: string, mark: DecimalMark): number {
  const start = text[0] === "-" ? 1 : 0;
  if (text.length === start || text.length > EXACT_DIGITS) return Number.NaN;
  let digits = 0;
  let scale = 0;
  for (let at = start; at < text.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit >= 0 && digit <= 9) {
      digits = digits * 10 + digit;
      scale *= 10;
    } else if (scale === 0 && text[at] === mark && at < text.length - 1) scale = 1;
    else return Number.NaN;
  }
  return (start === 1 ? -digits : digits) / (scale || 1);
}

/** Digits with a sign, a decimal mark and an exponent, and nothing else. Otherwise NaN. */
export function parsePlain(text: string, mark: DecimalMark): number {
  const short = parseShortDecimal(text, mark);
  if (!Number.isNaN(short)) return short;
  if (!PLAIN[mark].test(text)) return Number.NaN;
  const value = Number(mark === "," ? text.replace(",", ".") : text);
  return Number.isFinite(value) ? value : Number.NaN;
}

/** Moves the decimal point in the digits, because 0.07 / 100 is not the number nearest to 0.0007. */
export function fromPercent(value: number): number {
  const [digits, exponent = "0"] = String(value).split("e");
  return Number(`${digits}e${Number(exponent) - 2}`);
}

/** Reads signs, thousands marks, currencies, percentages and accountants' brackets. NaN if the cell is no number. */
export function parseNumber(cell: Cell, mark: DecimalMark): number {
  if (typeof cell === "number") return cell;
  const plain = parsePlain(cell, mark);
  if (!Number.isNaN(plain) || !/\d/.test(cell)) return plain;
  const match = DECORATED.exec(/[−–(]/.test(cell) ? cell.replace(/[−–]/g, "-").replace(/^\((.*)\)$/, "-$1") : cell);
  if (!match) return Number.NaN;
  const [, outerSign, innerSign, digits, percent, bracket, trailingSign] = match;
  const sign = outerSign + innerSign + trailingSign;
  if (sign.length > 1 || (sign === "(") !== (bracket === ")")) return Number.NaN;
  const bare = GROUPED[mark].test(digits) ? digits.replace(mark === "." ? /[^\d.]/g : /[^\d,]/g, "") : digits;
  const size = parsePlain(bare, mark);
  const value = sign === "" || sign === "+" ? size : -size;
  return percent ? fromPercent(value) : value;
}

/** Whether the cell is a number under either decimal mark. */
export function isNumber(cell: Cell): boolean {
  return !Number.isNaN(parseNumber(cell, ".")) || !Number.isNaN(parseNumber(cell, ","));
}

/** The decimal mark that the cell needs, if it is a number under one alone. */
export function markShownBy(cell: Cell): DecimalMark | undefined {
  const failsWithPoint = Number.isNaN(parseNumber(cell, "."));
  if (failsWithPoint === Number.isNaN(parseNumber(cell, ","))) return undefined;
  return failsWithPoint ? "," : ".";
}

export function isPercentage(cell: Cell): boolean {
  return typeof cell === "string" && cell.includes("%");
}

/** Leading zeros and more digits than a number can hold mark codes, which conversion would merge. */
export function isCode(cell: Cell): boolean {
  return typeof cell === "string" && /^(?:0\d+|\d{16,})$/.test(cell);
}
