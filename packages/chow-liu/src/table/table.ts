import { describeValue, InputError } from "@outcry/numerics";
import { MAX_CELLS } from "../limits.js";
import type { Category } from "../model.js";
import { checkList, resolveNames } from "../structure/options.js";

/** `null`, `undefined`, NaN and empty text all mean that the value is missing. */
export type Cell = Category | null | undefined;

/** One observation: an array with a cell per column, or an object whose keys name the columns. */
export type Row = ArrayLike<Cell> | object;

export interface Table {
  readonly names: readonly string[];
  readonly rows: readonly ArrayLike<Cell>[];
}

export function isMissing(cell: Cell): cell is null | undefined {
  return cell === null || cell === undefined || cell === "" || Number.isNaN(cell);
}

export const toNumber = (cell: Cell) => (typeof cell === "number" ? cell : Number.NaN);

export function isCategory(value: unknown): value is Category {
  return (typeof value === "string" && value !== "") || typeof value === "boolean" || Number.isFinite(value);
}

export function isArrayRow(row: unknown): row is ArrayLike<Cell> {
  return Array.isArray(row) || ArrayBuffer.isView(row);
}

/** Excludes arrays, and the likes of a Map, whose entries would go unread. */
export function isObjectRow(row: unknown): row is Readonly<Record<string, Cell>> {
  return typeof row === "object" && row !== null && !(Symbol.iterator in row);
}

export function cellError(name: string, row: number, expected: string, cell: unknown): InputError {
  return new InputError(`${describeValue(name)} in rows[${row}] must be ${expected}; got ${describeValue(cell)}.`);
}

export function checkTableSize(rowCount: number, columnCount: number): void {
  if (rowCount * columnCount > MAX_CELLS) {
    throw new InputError(`A table may hold ${MAX_CELLS} cells; got ${rowCount} rows of ${columnCount}.`);
  }
}

function checkRecord(rows: readonly Row[], index: number): Readonly<Record<string, Cell>> {
  const row = rows[index];
  if (isObjectRow(row)) return row;
  throw new InputError(`rows[${index}] must be an object, like the first row; got ${describeValue(row)}.`);
}

function pickColumns(rows: readonly Row[], chosen: readonly string[]): Table {
  const names = resolveNames(chosen, chosen.length);
  checkTableSize(rows.length, names.length);
  const cellsOf = (record: Readonly<Record<string, Cell>>) =>
    names.map((name) => (Object.hasOwn(record, name) ? record[name] : null));
  return { names, rows: Array.from(rows, (_, index) => cellsOf(checkRecord(rows, index))) };
}

/** Every key is a column, in the order in which they first appear. */
function readObjects(rows: readonly Row[]): Table {
  const names: string[] = [];
  const columns = new Map<string, number>();
  const columnOf = (key: string) => {
    if (!columns.has(key)) {
      columns.set(key, names.push(key) - 1);
      checkTableSize(rows.length, names.length);
    }
    return columns.get(key) ?? 0;
  };
  const table: Cell[][] = [];
  for (let index = 0, keyCount = 0; index < rows.length; index++) {
    const record = checkRecord(rows, index);
    const cells = new Array<Cell>(keyCount);
    keyCount = 0;
    let next = 0;
    for (const key in record) {
      // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 makes this spelling free inside such a loop.
      if (!Object.prototype.hasOwnProperty.call(record, key)) continue;
      // Most rows list their keys in the same order.
      const column = names[next] === key ? next : columnOf(key);
      cells[column] = record[key];
      next = column + 1;
      keyCount++;
    }
    table.push(cells);
  }
  resolveNames(names, names.length);
  for (const cells of table) if (cells.length < names.length) cells.length = names.length;
  return { names, rows: table };
}

/** Checks a table's shape, and turns objects into arrays. For objects, `names` picks the columns. */
export function readTable(rows: readonly Row[], names: readonly string[] | undefined): Table {
  if (checkList("rows", rows).length === 0) throw new InputError("rows must hold at least 1 row; got 0.");
  const [first] = rows;
  if (isObjectRow(first)) return names ? pickColumns(rows, names) : readObjects(rows);
  if (!isArrayRow(first)) throw new InputError(`rows[0] must be an array or an object; got ${describeValue(first)}.`);
  const resolved = resolveNames(names, first.length);
  checkTableSize(rows.length, first.length);
  const odd = rows.findIndex((row) => !isArrayRow(row) || row.length !== first.length);
  if (odd < 0) return { names: resolved, rows: rows as Table["rows"] };
  throw new InputError(
    `rows[${odd}] must hold ${first.length} cells, like the first; got ${describeValue(rows[odd])}.`,
  );
}
