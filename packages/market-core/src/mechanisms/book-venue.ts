import type { Level } from "../book/ladder.js";
import { Matcher, type MatchListener, type SelfTradeRule } from "../book/matcher.js";
import { NO_SLOT } from "../book/order-pool.js";
import type { Side } from "../money.js";
import { type Floor, type Order, tradeBetween, type Venue } from "./mechanism.js";

/** A venue that keeps its orders in a price-time book and matches each one on arrival. */
export class BookVenue implements Venue, MatchListener {
  readonly forgetsClosedOrders = true;
  readonly #floor: Floor;
  readonly #tick: number;
  readonly #matcher: Matcher;
  /** By pool slot, which is also each order's ticket. */
  readonly #orders: Order[] = [];
  #incoming: Order | undefined = undefined;

  /** @param tick in millionths. */
  constructor(floor: Floor, tick: number, selfTrade: SelfTradeRule) {
    this.#floor = floor;
    this.#tick = tick;
    this.#matcher = new Matcher(this, selfTrade);
  }

  submit(order: Order): void {
    this.#incoming = order;
    const left = this.#matcher.match(order.side, order.price / this.#tick, order.quantity, order.seat);
    if (left > 0 && !order.immediate) this.rest(order);
    else if (order.quantity > 0) this.#floor.drop(order);
  }

  cancel(order: Order, quantity: number): void {
    this.#matcher.reduce(order.ticket, quantity);
  }

  best(side: Side): number {
    return this.#matcher.bestTick(side) * this.#tick;
  }

  depth(side: Side, levels: number): Level[] {
    const inTicks = this.#matcher.ladder(side).depth(levels);
    return inTicks.map(({ price, quantity }) => ({ price: price * this.#tick, quantity }));
  }

  onMatch(restingSlot: number, tick: number, quantity: number): void {
    const incoming = this.#incoming;
    if (incoming) tradeBetween(this.#floor, incoming, this.#orders[restingSlot], tick * this.#tick, quantity);
  }

  onSelfTradeCancel(restingSlot: number): void {
    this.#floor.drop(this.#orders[restingSlot]);
  }

  /** Queues an order without matching it. */
  protected rest(order: Order): void {
    order.ticket = this.#matcher.pool.acquire();
    this.#orders[order.ticket] = order;
    this.#matcher.rest(order.ticket, order.side, order.price / this.#tick, order.quantity, order.seat);
  }

  /** The shares of an order that are still in the book. */
  protected queued(order: Order): number {
    return this.#matcher.pool.quantities[order.ticket];
  }

  /** The oldest order at the best price. */
  protected first(side: Side): Order | undefined {
    const slot = this.#matcher.ladder(side).bestSlot();
    return slot === NO_SLOT ? undefined : this.#orders[slot];
  }
}
