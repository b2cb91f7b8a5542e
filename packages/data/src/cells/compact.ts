import type { Cell } from "./cell.js";
import { type DecimalMark, isCode, markShownBy, parsePlain } from "./number.js";

/** Turns a cell into what is kept of it. Millions of small strings cost more to hold than to parse. */
export interface Compactor {
  readonly compact: (cell: Cell) => Cell;
  /** Set if plain numbers are kept as numbers, and their spelling is lost. */
  readonly decimalMark?: DecimalMark;
}

/** Chooses a column's compactor from its first cells. */
export type Compacting = (sample: readonly Cell[]) => Compactor;

const MOST_CATEGORIES = 1000;

/** Remembers the answers, since a column of categories asks the same few questions. It gives up if they prove many. */
export function remembering<Answer>(answer: (cell: Cell, row: number) => Answer): (cell: Cell, row?: number) => Answer {
  const answers = new Map<Cell, Answer>();
  return (cell, row = 0) => {
    if (answers.size > MOST_CATEGORIES) return answer(cell, row);
    const known = answers.get(cell);
    if (known !== undefined) return known;
    const fresh = answer(cell, row);
    answers.set(cell, fresh);
    return fresh;
  };
}

/** Keeps one copy of each category. */
export const sharingTexts = (): Compactor => ({ compact: remembering((cell) => cell) });

/** Reads plain numbers at once, if the first cells show a decimal mark. The user's choice of mark overrides theirs. */
export function readingNumbers(sample: readonly Cell[], chosen?: DecimalMark): Compactor {
  const telling = sample.find(markShownBy);
  const decimalMark = telling === undefined ? undefined : (chosen ?? markShownBy(telling));
  if (!decimalMark) return sharingTexts();
  return {
    decimalMark,
    compact(cell) {
      const value = typeof cell === "number" ? cell : parsePlain(cell, decimalMark);
      return Number.isNaN(value) || (Number.isInteger(value) && isCode(cell)) ? cell : value;
    },
  };
}
