import { InputError } from "@outcry/numerics";
import { doubled } from "../structures/doubled.js";

/** Marks the end of a list of slots. */
export const NO_SLOT = -1;

const FIRST_CAPACITY = 8;
const MAX_SLOTS = 1 << 24;
const LAST_HANDLE = Number.MAX_SAFE_INTEGER - MAX_SLOTS;

/**
 * Resting orders, one column per field. A freed slot is reused, so memory follows the depth of the book and not the
 * number of orders sent. A handle is a slot plus a count of its uses, so a late cancel cannot hit the next tenant.
 */
export class OrderPool {
  handles = new Float64Array(FIRST_CAPACITY);
  /** Shares left; 0 in a free slot. */
  quantities = new Int32Array(FIRST_CAPACITY);
  owners = new Int32Array(FIRST_CAPACITY);
  /** 1 for a bid, 0 for an ask. */
  isBid = new Int32Array(FIRST_CAPACITY);
  levels = new Int32Array(FIRST_CAPACITY);
  /** The queue at a price. `next` also chains the free slots. */
  next = new Int32Array(FIRST_CAPACITY);
  previous = new Int32Array(FIRST_CAPACITY);
  private used = 0;
  private firstFree = NO_SLOT;

  acquire(): number {
    let slot = this.firstFree;
    if (slot === NO_SLOT) slot = this.extend();
    else this.firstFree = this.next[slot];
    this.handles[slot] += MAX_SLOTS;
    return slot;
  }

  release(slot: number): void {
    this.quantities[slot] = 0;
    // A slot that has run out of handles is retired.
    if (this.handles[slot] > LAST_HANDLE) return;
    this.next[slot] = this.firstFree;
    this.firstFree = slot;
  }

  /** The slot of a resting order, or {@link NO_SLOT} if the order has gone. */
  find(handle: number): number {
    const slot = handle & (MAX_SLOTS - 1);
    return slot < this.used && this.handles[slot] === handle && this.quantities[slot] > 0 ? slot : NO_SLOT;
  }

  private extend(): number {
    if (this.used === MAX_SLOTS) throw new InputError(`An order book holds at most ${MAX_SLOTS} resting orders.`);
    if (this.used === this.handles.length) {
      this.handles = doubled(this.handles);
      this.quantities = doubled(this.quantities);
      this.owners = doubled(this.owners);
      this.isBid = doubled(this.isBid);
      this.levels = doubled(this.levels);
      this.next = doubled(this.next);
      this.previous = doubled(this.previous);
    }
    this.handles[this.used] = this.used;
    return this.used++;
  }
}
