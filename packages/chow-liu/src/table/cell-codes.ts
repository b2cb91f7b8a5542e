import type { Cell } from "./table.js";

const SLOTS = 64;

/** Cheap, and different for most of the few values that one column holds. */
function slotOf(cell: Cell): number {
  if (typeof cell === "number") return cell & (SLOTS - 1);
  if (typeof cell === "boolean") return SLOTS - 1 - +cell;
  if (typeof cell !== "string") return 0;
  return (cell.charCodeAt(0) * 5 + cell.charCodeAt(cell.length - 1) + cell.length * 11) & (SLOTS - 1);
}

/** A map from one column's cells to their codes. A small table in front of it answers most look-ups without hashing. */
export class CellCodes {
  readonly all = new Map<Cell, number>();
  /** In pairs: a cell, and its code. */
  #recent: Cell[] | undefined;

  /** @param cells those whose codes are 0, 1, 2 and so on */
  constructor(cells: readonly Cell[] = []) {
    for (const [code, cell] of cells.entries()) this.all.set(cell, code);
  }

  get(cell: Cell): number | undefined {
    this.#recent ??= new Array(2 * SLOTS).fill(undefined);
    const at = 2 * slotOf(cell);
    const known = this.#recent[at + 1];
    if (typeof known === "number" && this.#recent[at] === cell) return known;
    const code = this.all.get(cell);
    if (known === undefined) {
      this.#recent[at] = cell;
      this.#recent[at + 1] = code;
    }
    return code;
  }
}
