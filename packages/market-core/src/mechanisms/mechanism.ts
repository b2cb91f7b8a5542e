import type { Level } from "../book/ladder.js";
import type { Side } from "../money.js";

/** An order as a mechanism sees it: checked, affordable and priced in whole millionths. */
export interface Order {
  /** Rises with the time of sending. */
  readonly id: number;
  readonly seat: number;
  readonly side: Side;
  readonly price: number;
  /** Shares still open. The market lowers it as the order trades or is cancelled. */
  readonly quantity: number;
  /** The order takes its first chance to trade, and the mechanism then drops what is left. */
  readonly immediate: boolean;
  /** The mechanism's own note, such as where it filed the order. */
  ticket: number;
}

/** How a mechanism reports to the market, which does all the accounting. */
export interface Floor {
  /** Settles a trade at once. `price` is in whole millionths and must lie within both orders' limits. */
  trade(buy: Order, sell: Order, price: number, quantity: number): void;
  /** Says that the mechanism has let go of an order that still has shares open. */
  drop(order: Order): void;
  /** A trader's best-priced open order on one side of this asset; the oldest of equals. */
  bestOf(seat: number, side: Side): Order | undefined;
}

/** Matches the orders for one asset in one trial. All its prices are whole millionths. */
export interface Venue {
  /** Promises never to read an order that was refused or has no shares open, so that its object can be used again. */
  readonly forgetsClosedOrders?: boolean;
  /** A reason to turn an order away before it counts as sent, which the trader gets to see. */
  refusal?(order: Order): string | undefined;
  /** Trades, keeps or drops a new order. */
  submit(order: Order): void;
  /** Takes shares off a resting order: all of them if `quantity` equals `order.quantity`. */
  cancel(order: Order, quantity: number): void;
  /** The best price on one side, or NaN. */
  best(side: Side): number;
  /** Up to `levels` prices on one side, best first. */
  depth(side: Side, levels: number): Level[];
  /** Called at the end of each round unless trading is halted. `round` counts from 0 within the period. */
  clear?(round: number, isLastRound: boolean): void;
}

/** A way of matching orders. It knows nothing of budgets, payoffs or information. */
export interface Mechanism {
  /** Bids reach the venue rounded down to a multiple of this, and asks rounded up. Default one millionth. */
  readonly tickSize?: number;
  /**
   * By default cash and shares are set aside behind resting orders, and a trader's new order replaces its earlier ones.
   * If this is true, neither happens: the venue displaces quotes itself, and the market cancels any quote that its
   * owner can no longer honour.
   */
  readonly displacesQuotes?: boolean;
  /** The market refuses a quote that does not beat the best on its side, before any other check. */
  readonly mustImprove?: boolean;
  /** Traders see trades, but no quotes, depth or shouts. */
  readonly sealed?: boolean;
  create(floor: Floor): Venue;
}

/** Whether two orders on opposite sides can trade. */
export function crosses(order: Order, other: Order): boolean {
  return order.side === "buy" ? order.price >= other.price : order.price <= other.price;
}

/** Settles a trade between two orders without the caller sorting out which is the buyer. */
export function tradeBetween(floor: Floor, order: Order, other: Order, price: number, quantity: number): void {
  if (order.side === "buy") floor.trade(order, other, price, quantity);
  else floor.trade(other, order, price, quantity);
}
