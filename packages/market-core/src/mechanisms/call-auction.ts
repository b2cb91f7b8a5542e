import { checkChoice, checkInteger, checkNumber, checkOptions } from "@outcry/numerics";
import { checkTickSize, opposite } from "../money.js";
import { BookVenue } from "./book-venue.js";
import { crosses, type Floor, type Mechanism, type Order } from "./mechanism.js";

export interface CallAuctionOptions {
  /** Rounds between calls. The last round of a period always ends with one. Default 1. */
  readonly interval?: number;
  /** Where the price falls in the range that clears the market, from 0 (its lowest) to 1 (its highest). Default 0.5. */
  readonly priceWeight?: number;
  /** Hides quotes, depth and shouts from traders. Default false. */
  readonly sealed?: boolean;
  /** The grid for orders. The clearing price may fall between ticks. Default 0.01. */
  readonly tickSize?: number;
}

interface Match {
  readonly buy: Order;
  readonly sell: Order;
  readonly quantity: number;
}

class CallAuction extends BookVenue {
  readonly #floor: Floor;
  readonly #interval: number;
  readonly #priceWeight: number;
  /** Immediate orders, which take part in one call only. */
  readonly #fleeting = new Set<Order>();

  constructor(floor: Floor, tick: number, interval: number, priceWeight: number) {
    super(floor, tick, "cancelResting");
    this.#floor = floor;
    this.#interval = interval;
    this.#priceWeight = priceWeight;
  }

  override submit(order: Order): void {
    this.#discardCrossedBy(order);
    this.rest(order);
    if (order.immediate) this.#fleeting.add(order);
  }

  override cancel(order: Order, quantity: number): void {
    super.cancel(order, quantity);
    if (order.immediate && quantity === order.quantity) this.#fleeting.delete(order);
  }

  clear(round: number, isLastRound: boolean): void {
    if ((round + 1) % this.#interval !== 0 && !isLastRound) return;
    const matches = this.#takeMatches();
    if (matches.length > 0) {
      const price = this.#clearingPrice(matches[matches.length - 1]);
      for (const { buy, sell, quantity } of matches) this.#floor.trade(buy, sell, price, quantity);
    }
    for (const order of this.#fleeting) if (order.quantity > 0) this.#discard(order);
    this.#fleeting.clear();
  }

  /** Pairs the best bids with the best asks while they cross, and takes those shares out of the book. */
  #takeMatches(): Match[] {
    const matches: Match[] = [];
    for (;;) {
      const buy = this.first("buy");
      const sell = this.first("sell");
      if (buy === undefined || sell === undefined || !crosses(buy, sell)) return matches;
      const quantity = Math.min(this.queued(buy), this.queued(sell));
      super.cancel(buy, quantity);
      super.cancel(sell, quantity);
      matches.push({ buy, sell, quantity });
    }
  }

  /** The price must suit the last pair that trades, and must not tempt the best orders that were left out. */
  #clearingPrice({ buy, sell }: Match): number {
    const low = Math.max(sell.price, this.first("buy")?.price ?? sell.price);
    const high = Math.min(buy.price, this.first("sell")?.price ?? buy.price);
    return low + Math.floor(this.#priceWeight * (high - low));
  }

  #discardCrossedBy(order: Order): void {
    for (;;) {
      const own = this.#floor.bestOf(order.seat, opposite(order.side));
      if (own === undefined || !crosses(order, own)) return;
      this.#discard(own);
    }
  }

  #discard(order: Order): void {
    this.cancel(order, order.quantity);
    this.#floor.drop(order);
  }
}

/**
 * A uniform-price call auction. Orders collect, and each call trades as many shares as it can at one price, by price
 * and then time priority. Unfilled orders wait for the next call. An order that crosses its owner's own cancels them.
 */
export function callAuction(options: CallAuctionOptions = {}): Mechanism {
  checkOptions("callAuction", options, ["interval", "priceWeight", "sealed", "tickSize"]);
  const { interval = 1, priceWeight = 0.5, sealed = false, tickSize = 0.01 } = options;
  checkInteger("interval", interval, { min: 1 });
  checkNumber("priceWeight", priceWeight, { min: 0, max: 1 });
  checkChoice("sealed", sealed, [true, false]);
  const tick = checkTickSize(tickSize);
  return { tickSize, sealed, create: (floor) => new CallAuction(floor, tick, interval, priceWeight) };
}
