import type { Cell, Column } from "../cells/cell.js";
import type { Compacting } from "../cells/compact.js";
import { type DecimalMark, isNumber } from "../cells/number.js";
import { commonMark, type NumberStyle } from "../cells/number-column.js";
import { READ_LIMITS } from "../limits.js";
import { fileError } from "../messages.js";
import { dateReader } from "./date-columns.js";
import type { DatedLayout } from "./dated-layout.js";
import type { Grid, Row } from "./grid.js";
import { cellsAt, columnCount, columnName, type Layout } from "./layout.js";
import { noteTest } from "./notes.js";

/** What lies below the header. */
export interface Body {
  readonly columns: Column[];
  /** The lines of notes, summaries and repeats of the header. */
  readonly ignoredLines: number[];
  /** Whether the last row lacks some of its cells. */
  readonly endsEarly: boolean;
}

export function numberStyle(grid: Grid, { sample }: Layout, decimalMark?: DecimalMark): NumberStyle {
  const markElsewhere = commonMark(sample.flatMap(({ cells }) => cells));
  return { decimalMark, markElsewhere, isCommaSeparated: grid.isCommaSeparated };
}

/** Gathers the chosen columns from the rows of data that `keep` accepts. */
export function collectBody(
  grid: Grid,
  layout: Layout | DatedLayout,
  indices: readonly number[],
  compacting: Compacting,
  keep?: (row: Row) => boolean,
): Body {
  const { file } = grid;
  const isNote = noteTest(layout);
  const heading = layout.header?.cells.every(isNumber) ? undefined : layout.header?.cells;
  const width = columnCount(layout);
  const sample = layout.sample.filter(
    (row) => !isNote(row, { followsGap: true, isLast: true }) && keep?.(row) !== false,
  );
  const mostRows = Math.min(READ_LIMITS.rows, Math.floor(READ_LIMITS.cells / indices.length));
  const columns = indices.map((): Cell[] => []);
  const isDated = "isDate" in layout;
  const readDate = isDated ? dateReader(layout) : () => "";
  const compactors = indices.map((index) =>
    isDated && index === layout.dateIndex ? undefined : compacting(cellsAt(sample, index)),
  );
  const lines: number[] = [];
  const ignoredLines: number[] = [];
  const take = (row: Row, isLast: boolean) => {
    const { cells, line } = row;
    const followsGap = line > (lines.at(-1) ?? line) + 1;
    // Of series side by side, one may end before the others.
    const hasEnded = isDated && indices.every((index) => (cells[index] ?? "") === "");
    if (hasEnded || heading?.every((name, index) => name === cells[index]) || isNote(row, { followsGap, isLast })) {
      ignoredLines.push(line);
    } else if (cells.length > width) {
      const problem = `there are ${cells.length} cells in a table of ${width} columns.`;
      throw fileError(file, `${problem} Name every column, and quote any cell that holds the separator.`, line);
    } else if (!keep || keep(row)) {
      if (lines.push(line) > mostRows) {
        throw fileError(file, `the table is past the limit of ${READ_LIMITS.rows} rows or ${READ_LIMITS.cells} cells.`);
      }
      for (let at = 0; at < indices.length; at++) {
        columns[at].push(compactors[at]?.compact(cells[indices[at]] ?? "") ?? readDate(cells));
      }
    }
  };
  // One row behind, so that the last is known to be the last.
  let waiting: Row | undefined;
  grid.forEachRow((row) => {
    if (waiting) take(waiting, false);
    if (row.line >= layout.sample[0].line) waiting = row;
  });
  if (waiting) take(waiting, true);
  return {
    columns: columns.map((cells, at) => ({
      file,
      name: columnName(layout, indices[at]),
      cells,
      lines,
      decimalMark: compactors[at]?.decimalMark,
    })),
    ignoredLines,
    endsEarly: waiting?.line === lines.at(-1) && (waiting?.cells.length ?? width) < width,
  };
}
