import { type CodedColumn, describeValue, InputError, transposeByteRows } from "@outcry/numerics";
import { MAX_CATEGORIES } from "../limits.js";
import type { Category } from "../model.js";
import { checkList, nameFinder } from "../structure/options.js";
import { CellCodes } from "../table/cell-codes.js";
import { type Cell, cellError, isCategory, isMissing, type Table } from "../table/table.js";

/** A code is a position in `categories`. A missing value, if there is one, is an extra last state. */
export interface DiscreteColumn extends CodedColumn {
  readonly name: string;
  readonly categories: readonly Category[];
  readonly isDeclared: boolean;
}

export type DeclaredCategories = Readonly<Record<string, readonly Category[]>>;

/** While a table is read, the whole numbers from 0 to 31 are their own codes, which saves most cells a look-up. */
const isOwnCode = (cell: Cell): cell is number => typeof cell === "number" && (cell & 31) === cell;
const MISSING_CODE = 32;
/** Codes are written as bytes. This one says that the real code did not fit, and was kept aside. */
const OVERFLOW = 255;

/** Booleans, then numbers, then text by UTF-16 code unit: an order that depends on no locale and no row order. */
export function compareCategories(a: Category, b: Category): number {
  if (typeof a !== typeof b) return typeof a < typeof b ? -1 : 1;
  return a < b ? -1 : a > b ? 1 : 0;
}

export function checkCategories(name: string, categories: readonly Category[]): readonly Category[] {
  const { length } = checkList(name, categories);
  const isValid = Array.from(categories).every(isCategory) && new Set(categories).size === length;
  if (isValid && length >= 1 && length <= MAX_CATEGORIES) return categories;
  const shown = categories.slice(0, 10).map(describeValue).join(", ");
  throw new InputError(`${name} must be 1 to ${MAX_CATEGORIES} distinct numbers, texts or booleans; got [${shown}].`);
}

/** Gives one column's cells provisional codes, and then renumbers them in the order of its categories. */
class ColumnEncoder {
  readonly #name: string;
  readonly #others = new CellCodes();
  readonly #rowCount: number;
  #overflow: Uint16Array | undefined;
  #hasMissing = false;

  constructor(name: string, rowCount: number) {
    this.#name = name;
    this.#rowCount = rowCount;
  }

  /** The byte for a cell that is not its own code. */
  encode(cell: Cell, row: number): number {
    if (isMissing(cell)) {
      this.#hasMissing = true;
      return MISSING_CODE;
    }
    const code = this.#others.get(cell) ?? this.#admit(cell, row);
    if (code < OVERFLOW) return code;
    this.#overflow ??= new Uint16Array(this.#rowCount);
    this.#overflow[row] = code;
    return OVERFLOW;
  }

  #admit(cell: Cell, row: number): number {
    if (!isCategory(cell)) throw cellError(this.#name, row, "a finite number, text, a boolean or missing", cell);
    if (this.#others.all.size === MAX_CATEGORIES) throw this.#tooMany();
    const code = MISSING_CODE + 1 + this.#others.all.size;
    this.#others.all.set(cell, code);
    return code;
  }

  #tooMany(): InputError {
    return new InputError(
      `${describeValue(this.#name)} has more than ${MAX_CATEGORIES} different values, too many to be categories. ` +
        'Drop it if it identifies rows; if it is a measurement, put it in bins or set kind to "gaussian".',
    );
  }

  finish(bytes: Uint8Array, ownCodes: number, declared: readonly Category[] | undefined): DiscreteColumn {
    const [name, hasMissing] = [this.#name, this.#hasMissing];
    const isWide = this.#overflow !== undefined || (declared?.length ?? 0) >= OVERFLOW;
    const codes = isWide ? widen(bytes, this.#overflow) : bytes;
    const found = new Map(this.#others.all);
    for (let code = 0; code < MISSING_CODE; code++) if (ownCodes & (1 << code)) found.set(code, code);
    if (found.size > MAX_CATEGORIES) throw this.#tooMany();
    const categories = declared ?? [...found.keys()].filter(isCategory).sort(compareCategories);
    if (categories.length === 0) throw new InputError(`${describeValue(name)} is missing in every row.`);

    const positions = new Map<Cell, number>(categories.map((category, position) => [category, position]));
    const finalCodes = new Uint16Array(MISSING_CODE + 1 + this.#others.all.size).fill(categories.length);
    for (const [cell, code] of found) {
      const position = positions.get(cell);
      if (position === undefined) throw cellError(name, codes.indexOf(code), "one of its declared categories", cell);
      finalCodes[code] = position;
    }
    if (hasMissing || [...found.values()].some((code) => finalCodes[code] !== code)) renumber(codes, finalCodes);
    return { name, categories, codes, states: categories.length + Number(hasMissing), isDeclared: Boolean(declared) };
  }
}

function widen(bytes: Uint8Array, overflow: Uint16Array | undefined): Uint16Array {
  const codes = new Uint16Array(bytes);
  if (overflow) for (let row = 0; row < codes.length; row++) if (codes[row] === OVERFLOW) codes[row] = overflow[row];
  return codes;
}

function renumber(codes: CodedColumn["codes"], finalCodes: Uint16Array): void {
  for (let row = 0; row < codes.length; row++) codes[row] = finalCodes[codes[row]];
}

/** All columns' provisional codes, `stride` apart. */
interface Draft {
  readonly encoders: readonly ColumnEncoder[];
  readonly stride: number;
  readonly codes: Uint8Array;
  /** The same memory, for writing four codes at once. Like WebAssembly's views, it takes bytes as little-endian. */
  readonly words: Int32Array;
  /** For each column, bit n is set once the number n has been its own code. */
  readonly ownCodes: Int32Array;
}

function byteOf({ encoders, ownCodes }: Draft, cell: Cell, row: number, column: number): number {
  if (!isOwnCode(cell)) return encoders[column].encode(cell, row);
  ownCodes[column] |= 1 << cell;
  return cell;
}

function encodeCell(draft: Draft, cell: Cell, row: number, column: number): void {
  draft.codes[column * draft.stride + row] = byteOf(draft, cell, row, column);
}

/** Rows lie far apart in memory, and reading four side by side lets the processor fetch them at once. */
function encodeFourRows(draft: Draft, rows: Table["rows"], row: number): void {
  const { stride, words, ownCodes } = draft;
  const first = rows[row];
  const second = rows[row + 1];
  const third = rows[row + 2];
  const fourth = rows[row + 3];
  for (let column = 0, at = row >> 2; column < ownCodes.length; column++, at += stride >> 2) {
    const a = first[column];
    const b = second[column];
    const c = third[column];
    const d = fourth[column];
    if (isOwnCode(a) && isOwnCode(b) && isOwnCode(c) && isOwnCode(d)) {
      ownCodes[column] |= (1 << a) | (1 << b) | (1 << c) | (1 << d);
      words[at] = a | (b << 8) | (c << 16) | (d << 24);
    } else {
      const low = byteOf(draft, a, row, column) | (byteOf(draft, b, row + 1, column) << 8);
      words[at] = low | (byteOf(draft, c, row + 2, column) << 16) | (byteOf(draft, d, row + 3, column) << 24);
    }
  }
}

function encodeRows(draft: Draft, rows: Table["rows"]): void {
  let row = 0;
  for (; row + 4 <= rows.length; row += 4) encodeFourRows(draft, rows, row);
  for (; row < rows.length; row++) {
    for (let column = 0; column < draft.encoders.length; column++) encodeCell(draft, rows[row][column], row, column);
  }
}

/** Bytes are copied many at a time. Only a column with a value above 31 is then encoded cell by cell. */
function encodeByteRows(draft: Draft, rows: readonly Uint8Array[]): void {
  const { codes, stride, ownCodes } = draft;
  ownCodes.set(transposeByteRows(rows, codes, stride));
  for (let column = 0; column < ownCodes.length; column++) {
    if (ownCodes[column] !== 0) continue;
    for (let row = 0; row < rows.length; row++) encodeCell(draft, codes[column * stride + row], row, column);
  }
}

export function encodeColumns({ names, rows }: Table, categories: DeclaredCategories = {}): DiscreteColumn[] {
  const find = nameFinder(names);
  const declared = new Map(
    Object.entries(categories).map(([name, list]) => [
      find("Each key of categories", name),
      [...checkCategories(`categories[${describeValue(name)}]`, list)],
    ]),
  );
  const encoders = names.map((name) => new ColumnEncoder(name, rows.length));
  // Columns start an odd number of cache lines apart, so that they do not compete for the same cache sets.
  const stride = (Math.ceil(rows.length / 64) | 1) * 64;
  const codes = new Uint8Array(stride * names.length);
  const draft = {
    encoders,
    stride,
    codes,
    words: new Int32Array(codes.buffer),
    ownCodes: new Int32Array(names.length),
  };
  if (rows.every((row) => row instanceof Uint8Array)) encodeByteRows(draft, rows);
  else encodeRows(draft, rows);
  return encoders.map((encoder, column) => {
    const ofColumn = codes.subarray(column * stride, column * stride + rows.length);
    return encoder.finish(ofColumn, draft.ownCodes[column], declared.get(column));
  });
}
