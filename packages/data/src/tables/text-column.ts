import { describeValue } from "@outcry/numerics";
import { type Cell, type Column, isMissing, isMissingText } from "../cells/cell.js";
import { remembering } from "../cells/compact.js";
import { isCode, isNumber } from "../cells/number.js";
import { fileError, option, UNDECODED } from "../messages.js";

/** Up to this many whole numbers beside words are a scale such as 1, 2, 3, "more". */
const MOST_SCALE_POINTS = 10;

function kindOf(cell: Cell): "code" | "number" | "missing" | "word" {
  if (isCode(cell)) return "code";
  if (isNumber(cell)) return "number";
  return isMissing(cell) ? "missing" : "word";
}

/** One typing slip must not turn a column of measurements into categories, so it is an error. */
export function holdsText(column: Column): boolean {
  const { file, name, cells, lines, decimalMark } = column;
  const kindOfText = remembering(kindOf);
  const counts = { code: 0, number: 0, missing: 0, word: 0 };
  for (let row = 0; row < cells.length; row++)
    counts[typeof cells[row] === "number" ? "number" : kindOfText(cells[row], row)]++;
  if (counts.code > 0 || counts.number <= counts.word) return true;
  if (counts.word === 0) return false;
  const numbers = [...new Set(cells)].filter(isNumber);
  if (!decimalMark && numbers.length <= MOST_SCALE_POINTS && !numbers.some((cell) => /[.,]/.test(String(cell))))
    return true;
  const word = cells.findIndex((cell) => kindOf(cell) === "word");
  const problem = `${describeValue(cells[word])} is not a number, as most of column ${describeValue(name)} is.`;
  throw fileError(file, `${problem} Correct it, or list the column in ${option("textColumns")}.`, lines[word]);
}

export function readText({ file, cells, lines }: Column): (string | null)[] {
  const read = (cell: Cell, row: number) => {
    const text = String(cell);
    if (text.includes(UNDECODED)) throw fileError(file, `${describeValue(text)} is unreadable.`, lines[row]);
    // One accented word has two Unicode spellings, which must not become two categories.
    return isMissingText(text) ? null : text.normalize();
  };
  return cells.map(remembering(read));
}
