import type { Random } from "@outcry/numerics";
import type { Level } from "../book/ladder.js";
import type { Side } from "../money.js";
import type { RejectionReason } from "./events.js";

/**
 * The public state of the market, always current. An `asset` is an index into the setup's `assets`, and defaults to 0.
 * A price that does not exist is NaN, so that any comparison with it is false.
 */
export interface MarketView {
  /** Counts from 0. */
  readonly period: number;
  /** Counts from 0 within the period. A round is one unit of time, under any schedule. */
  readonly round: number;
  /** Rounds since the trial began, with a fraction. */
  readonly time: number;
  /** The share of the period that is left, from 1 down to 0. */
  readonly timeLeft: number;
  /** The highest bid. In a call auction it may be above the lowest ask. */
  bid(asset?: number): number;
  ask(asset?: number): number;
  /** Up to `levels` prices on one side, best first, in a new array. */
  depth(side: Side, levels: number, asset?: number): Level[];
  /** The latest trade price. It starts each period as NaN, unless the asset outlives periods. */
  lastPrice(asset?: number): number;
  /** The price of the trade `back` trades before the latest, for `back` from 0 to 1,023. Forgotten like `lastPrice`. */
  pastPrice(back: number, asset?: number): number;
  /** Trades so far in this period. */
  tradeCount(asset?: number): number;
  isHalted(asset?: number): boolean;
  /** Orders are accepted from this price up to `highestPrice`: the market's range, within this period's price limit. */
  lowestPrice(asset?: number): number;
  highestPrice(asset?: number): number;
}

export interface OrderOptions {
  /** Default 0. */
  readonly asset?: number;
  /** Whole shares. Default 1. */
  readonly quantity?: number;
  /** Immediate or cancel: the order trades on arrival, or at the next call, and the rest is dropped. */
  readonly immediate?: boolean;
  /** Rounds from arrival until the order expires. By default it lasts as long as the asset. */
  readonly lifetime?: number;
  /** Keeps the orders that the trader left on this side in earlier turns. By default the new order replaces them. */
  readonly keep?: boolean;
}

export type MarketOrderOptions = Pick<OrderOptions, "asset" | "quantity" | "keep">;

export interface OpenOrder {
  readonly order: number;
  readonly side: Side;
  readonly price: number;
  readonly quantity: number;
}

/**
 * All that one trader can see and do. Orders and cancellations work only inside `act`. They reach the market in the
 * order sent, after `act` returns and the trader's latency has passed, so the view does not change during a turn.
 */
export interface View<Information = unknown> extends MarketView {
  /** This period's private information, whose shape depends on the economy. */
  readonly information: Information;
  /** The trader's own stream. */
  readonly random: Random;
  readonly cash: number;
  /** Cash plus credit, less what resting orders have set aside. */
  readonly availableCash: number;
  /** Why the latest order or cancellation to reach the market had no effect; `undefined` if it had one. */
  readonly lastRejection: RejectionReason | undefined;
  shares(asset?: number): number;
  /** The most that it can sell: its shares plus any short limit, less what resting orders have set aside. */
  availableShares(asset?: number): number;
  /** The trader's own highest resting bid, or NaN. */
  ownBid(asset?: number): number;
  ownAsk(asset?: number): number;
  /** The trader's resting orders, oldest first, in a new array. */
  openOrders(asset?: number): OpenOrder[];

  /**
   * What the next unit is worth on the trader's private information alone: its expected dividend, its next value or
   * cost, or its view of the fundamental. NaN for a buyer or seller with no units left.
   */
  value(asset?: number): number;
  /** The most that the trader can pay for one more unit without a loss, after fee and tax. NaN if it may not buy. */
  buyLimit(asset?: number): number;
  /** The least that it can accept for one more unit without a loss, after fee and tax. NaN if it may not sell. */
  sellLimit(asset?: number): number;
  /** The price at which a unit worth `value` just repays its buyer, after fee and tax. */
  breakEvenBid(value: number): number;
  breakEvenAsk(value: number): number;

  /** Sends a limit order, and returns its id. `price` must be a finite number, at least 0. */
  buy(price: number, options?: OrderOptions): number;
  sell(price: number, options?: OrderOptions): number;
  /** Sends an immediate order, priced on arrival to reach as deep into the other side as its quantity needs. */
  buyAtMarket(options?: MarketOrderOptions): number;
  sellAtMarket(options?: MarketOrderOptions): number;
  /** Cancels an order, or `quantity` shares of it. What is left keeps its place in the queue. */
  cancel(order: number, quantity?: number): void;
  /** Cancels the trader's resting orders: by default on both sides and in all assets. */
  cancelAll(side?: Side, asset?: number): void;
}
