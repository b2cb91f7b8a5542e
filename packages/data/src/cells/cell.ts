import { describeValue } from "@outcry/numerics";
import { fileError } from "../messages.js";
import type { DecimalMark } from "./number.js";

/** Trimmed text ("" when empty), or a number that a workbook stored as one or that has been read already. */
export type Cell = string | number;

/** One column's cells, with what an error needs to point at one of them. */
export interface Column {
  readonly file: string;
  readonly name: string;
  readonly cells: readonly Cell[];
  readonly lines: readonly number[];
  /** The mark under which some cells were read as they were gathered, and which so holds for the rest. */
  readonly decimalMark?: DecimalMark;
}

/** An error that quotes a cell and gives its line. `problem` completes the sentence. */
export function cellError({ file, name, cells, lines }: Column, row: number, problem: string): Error {
  return fileError(file, `${describeValue(cells[row])} in column ${describeValue(name)} ${problem}`, lines[row]);
}

const MISSING_TEXT = /^(?:|NA|n\/a|nan|null|<NA>|NaT|\?|\\N|#N\/A(?: .*)?|#NV)$/i;
const MISSING_NUMBER = /^(?:\.+|[-–—]+|none|nil|nd|n\.[ad]\.?|k\.a\.|missing|holiday|closed|no data|\$\s*-)$/i;

/** Whether a cell says "no value" even in a column of text, where "None" and "-" may be categories. */
export function isMissingText(cell: Cell): boolean {
  return typeof cell === "string" && MISSING_TEXT.test(cell);
}

/** Whether a cell says "no value" in a column of numbers. */
export function isMissing(cell: Cell): boolean {
  return typeof cell === "string" && (MISSING_TEXT.test(cell) || MISSING_NUMBER.test(cell));
}

/** Reduces a heading or word to its lower-case letters and digits, without accents: `<Adj. Close*>` is `adjclose`. */
export function simplify(text: Cell): string {
  return String(text)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A set of simplified words from a comma-separated list. */
export function vocabulary(words: string): ReadonlySet<string> {
  return new Set(words.split(",").map(simplify));
}
