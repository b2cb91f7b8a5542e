import type { CodedColumn } from "./row-sets.js";

/** A column in a group. Its code, times `place`, is added to each row's key. */
export interface Digit extends CodedColumn {
  readonly column: number;
  readonly place: number;
}

/** Neighbouring columns, whose codes are the digits of one key, so that one pass over the rows serves them all. */
export interface Group {
  readonly digits: Digit[];
  keyCount: number;
}

/** It binds only where there are constant columns, which add no keys. */
export const MOST_DIGITS = 8;

/** Groups the chosen columns in order. Only a column that is alone in its group can have more than `mostKeys` keys. */
export function groupColumns(
  columns: readonly CodedColumn[],
  isChosen: (column: number) => boolean,
  mostKeys: number,
): Group[] {
  const groups: Group[] = [];
  for (const [column, { codes, states }] of columns.entries()) {
    if (!isChosen(column)) continue;
    const last = groups.at(-1);
    const isFull = last === undefined || last.keyCount * states > mostKeys || last.digits.length === MOST_DIGITS;
    if (isFull) groups.push({ digits: [], keyCount: 1 });
    const group = groups[groups.length - 1];
    group.digits.push({ codes, states, column, place: group.keyCount });
    group.keyCount *= states;
  }
  return groups;
}
