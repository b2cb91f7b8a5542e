import type { Side } from "../money.js";
import { Heap, HeapEntry } from "../structures/heap.js";
import type { LiveOrder } from "./live-order.js";

/** Finds one trader's open orders by id and by price. */
export class OrderIndex {
  readonly #entries = new Map<number, HeapEntry<LiveOrder>>();
  readonly #heaps = { buy: new Heap<LiveOrder>(), sell: new Heap<LiveOrder>() };

  constructor(orders: readonly LiveOrder[]) {
    for (const order of orders) this.add(order);
  }

  add(order: LiveOrder): void {
    const entry = new HeapEntry(order);
    this.#entries.set(order.id, entry);
    this.#heaps[order.side].add(entry, order.side === "buy" ? -order.price : order.price);
  }

  remove({ id, side }: LiveOrder): void {
    const entry = this.#entries.get(id);
    if (entry !== undefined) this.#heaps[side].remove(entry);
    this.#entries.delete(id);
  }

  find(id: number): LiveOrder | undefined {
    return this.#entries.get(id)?.value;
  }

  best(side: Side): LiveOrder | undefined {
    return this.#heaps[side].top?.value;
  }
}
