import type { Side } from "../money.js";
import { doubled } from "../structures/doubled.js";
import { Heap, HeapEntry } from "../structures/heap.js";
import { NO_SLOT, type OrderPool } from "./order-pool.js";

/** All the shares offered at one price. */
export interface Level {
  readonly price: number;
  readonly quantity: number;
}

const PAGE_BITS = 5;
const PAGE_SIZE = 1 << PAGE_BITS;
/** In a thin book a page empties and fills all the time, so about this many empty ones are kept in place. */
const SPARE_PAGES = 32;

/** Thirty-two neighbouring ticks, with a bit set for each one that holds orders. */
class Page {
  occupied = 0;
  readonly entry: HeapEntry<Page> = new HeapEntry(this);

  constructor(readonly firstLevel: number) {}
}

const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

/**
 * One side of a book: a first-in, first-out queue at each tick. Pages exist only for ticks in use, so memory does not
 * depend on the range of prices. Bids are filed under minus their tick, which puts the best price lowest on both sides.
 */
export class Ladder {
  private readonly pool: OrderPool;
  private readonly sign: number;
  private readonly pages: Page[] = [];
  private readonly freePages: Page[] = [];
  private readonly pagesByKey = new Map<number, Page>();
  private readonly bestPages = new Heap<Page>();
  private heads = new Int32Array(PAGE_SIZE);
  private tails = new Int32Array(PAGE_SIZE);
  private quantities = new Float64Array(PAGE_SIZE);

  constructor(pool: OrderPool, side: Side) {
    this.pool = pool;
    this.sign = side === "buy" ? -1 : 1;
  }

  /** The oldest order at the best price, or {@link NO_SLOT}. */
  bestSlot(): number {
    const page = this.bestPages.top?.value;
    return page === undefined ? NO_SLOT : this.heads[page.firstLevel + lowestBit(page.occupied)];
  }

  tickOf(slot: number): number {
    return this.tickAt(this.pool.levels[slot]);
  }

  append(slot: number, tick: number): void {
    const pool = this.pool;
    const rank = this.sign * tick;
    // Adding zero turns -0 into 0.
    const key = Math.floor(rank / PAGE_SIZE) + 0;
    const page = this.pagesByKey.get(key) ?? this.openPage(key);
    if (page.occupied === 0) this.bestPages.add(page.entry, key);
    const offset = (rank - key * PAGE_SIZE) | 0;
    const level = page.firstLevel + offset;
    const last = page.occupied & (1 << offset) ? this.tails[level] : NO_SLOT;
    if (last === NO_SLOT) this.heads[level] = slot;
    else pool.next[last] = slot;
    page.occupied |= 1 << offset;
    pool.levels[slot] = level;
    pool.previous[slot] = last;
    pool.next[slot] = NO_SLOT;
    this.tails[level] = slot;
    this.quantities[level] += pool.quantities[slot];
  }

  /** Takes shares off an order, which keeps its place. An emptied order leaves the book and frees its slot. */
  reduce(slot: number, quantity: number): void {
    const pool = this.pool;
    const level = pool.levels[slot];
    this.quantities[level] -= quantity;
    pool.quantities[slot] -= quantity;
    if (pool.quantities[slot] > 0) return;
    const previous = pool.previous[slot];
    const next = pool.next[slot];
    if (previous === NO_SLOT) this.heads[level] = next;
    else pool.next[previous] = next;
    if (next === NO_SLOT) this.tails[level] = previous;
    else pool.previous[next] = previous;
    pool.release(slot);
    if (previous === NO_SLOT && next === NO_SLOT) this.vacate(level);
  }

  /** The best `count` levels, best first, with prices in ticks. */
  depth(count: number): Level[] {
    const levels: Level[] = [];
    const visited: HeapEntry<Page>[] = [];
    for (let top = this.bestPages.top; top !== undefined; top = this.bestPages.top) {
      for (let bits = top.value.occupied; bits !== 0 && levels.length < count; bits &= bits - 1) {
        const level = top.value.firstLevel + lowestBit(bits);
        levels.push({ price: this.tickAt(level), quantity: this.quantities[level] });
      }
      if (levels.length === count) break;
      // A heap shows only its top, so pages are lifted off in turn and put back afterwards.
      this.bestPages.remove(top);
      visited.push(top);
    }
    for (const entry of visited) this.bestPages.add(entry, entry.key);
    return levels;
  }

  private tickAt(level: number): number {
    return Math.abs(this.pages[level >> PAGE_BITS].entry.key * PAGE_SIZE + (level & (PAGE_SIZE - 1)));
  }

  private openPage(key: number): Page {
    if (this.pagesByKey.size > SPARE_PAGES + 2 * this.bestPages.size) this.freeEmptyPages();
    const page = this.freePages.pop() ?? this.createPage();
    this.pagesByKey.set(key, page);
    return page;
  }

  private freeEmptyPages(): void {
    for (const [key, page] of this.pagesByKey) {
      if (page.occupied !== 0) continue;
      this.pagesByKey.delete(key);
      this.freePages.push(page);
    }
  }

  private createPage(): Page {
    const page = new Page(this.pages.length * PAGE_SIZE);
    if (page.firstLevel === this.heads.length) {
      this.heads = doubled(this.heads);
      this.tails = doubled(this.tails);
      this.quantities = doubled(this.quantities);
    }
    this.pages.push(page);
    return page;
  }

  private vacate(level: number): void {
    const page = this.pages[level >> PAGE_BITS];
    page.occupied &= ~(1 << (level - page.firstLevel));
    if (page.occupied === 0) this.bestPages.remove(page.entry);
  }
}
