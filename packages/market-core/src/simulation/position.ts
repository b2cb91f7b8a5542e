import type { Side } from "../money.js";
import type { LiveOrder } from "./live-order.js";
import { OrderIndex } from "./order-index.js";

/** Up to this many, looking at each order costs less than keeping an index. */
const FEW_ORDERS = 32;

/**
 * One trader's holding of one asset, with its open orders. These are chained by age, so that closing one takes the
 * same time however many there are.
 */
export class Position {
  shares = 0;
  openingShares = 0;
  /** Shares set aside by resting orders. */
  buying = 0;
  selling = 0;
  /** The start of the chain of open orders, which goes on through each one's `older`. */
  newest: LiveOrder | undefined = undefined;
  openCount = 0;
  /** The owner's limits for one more unit. They hold until it trades, or the clock's revision passes `limitsAsOf`. */
  buyLimit = Number.NaN;
  sellLimit = Number.NaN;
  limitsAsOf = -1;
  private bidCount = 0;
  /** Built at the first search among many orders, and kept up from then on. */
  private index: OrderIndex | undefined = undefined;

  addShares(quantity: number): void {
    this.shares += quantity;
    this.limitsAsOf = -1;
  }

  hasOrders(side: Side | undefined): boolean {
    if (side === undefined) return this.openCount > 0;
    return side === "buy" ? this.bidCount > 0 : this.openCount > this.bidCount;
  }

  add(order: LiveOrder): void {
    order.older = this.newest;
    if (this.newest !== undefined) this.newest.newer = order;
    this.newest = order;
    this.openCount++;
    if (order.side === "buy") this.bidCount++;
    this.index?.add(order);
  }

  remove(order: LiveOrder): void {
    const { older, newer } = order;
    if (older !== undefined) older.newer = newer;
    if (newer === undefined) this.newest = older;
    else newer.older = older;
    order.older = order.newer = undefined;
    this.openCount--;
    if (order.side === "buy") this.bidCount--;
    this.index?.remove(order);
  }

  find(id: number): LiveOrder | undefined {
    if (this.openCount > FEW_ORDERS) return this.indexed().find(id);
    let order = this.newest;
    while (order !== undefined && order.id !== id) order = order.older;
    return order;
  }

  /** Oldest first, in a new array. */
  list(): LiveOrder[] {
    const orders: LiveOrder[] = [];
    for (let order = this.newest; order !== undefined; order = order.older) orders.push(order);
    return orders.reverse();
  }

  /** The best-priced order on that side; the oldest of equals. */
  best(side: Side): LiveOrder | undefined {
    if (this.openCount > FEW_ORDERS) return this.indexed().best(side);
    let best: LiveOrder | undefined;
    for (let order = this.newest; order !== undefined; order = order.older) {
      if (order.side !== side) continue;
      if (best === undefined || (side === "buy" ? order.price >= best.price : order.price <= best.price)) best = order;
    }
    return best;
  }

  private indexed(): OrderIndex {
    this.index ??= new OrderIndex(this.list());
    return this.index;
  }
}
