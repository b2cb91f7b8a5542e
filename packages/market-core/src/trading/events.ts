import type { Side } from "../money.js";

/** An order that the market accepted, as everyone hears it. It comes before the trades that it caused. */
export interface Shout {
  readonly time: number;
  readonly asset: number;
  readonly order: number;
  readonly side: Side;
  readonly price: number;
  readonly quantity: number;
  /** Shares that traded on arrival. Always 0 in a call auction. */
  readonly filled: number;
  readonly immediate: boolean;
}

/** A trade as everyone hears it, without the traders' names. */
export interface Trade {
  readonly time: number;
  readonly asset: number;
  readonly price: number;
  readonly quantity: number;
  readonly buyOrder: number;
  readonly sellOrder: number;
  /** The side of the order whose arrival caused the trade; `null` in a call auction. */
  readonly aggressor: Side | null;
}

/** A trader's own part in a trade. */
export interface Fill {
  readonly time: number;
  readonly asset: number;
  readonly order: number;
  readonly side: Side;
  readonly price: number;
  readonly quantity: number;
  /** The fee and tax that this trader paid. */
  readonly charges: number;
}

/**
 * Why an order or a cancellation had no effect. A mechanism may add reasons of its own.
 * - `cash`, `shares`: the trader cannot cover it, after what its other orders have set aside.
 * - `position`: the economy lets the trader hold no more, as for a buyer with no units left.
 * - `priceRange`: outside the market's lowest and highest price, or its price limit.
 * - `halted`: trading in the asset is halted.
 * - `noImprovement`: it does not beat the standing quote, where quotes must.
 * - `noQuote`: a market order found nothing on the other side.
 * - `unitGone`: with induced values, the unit that it was priced for traded while it was on its way.
 * - `orderGone`: a cancellation arrived after its order had been filled, dropped or cancelled.
 */
export type RejectionReason =
  | "cash"
  | "shares"
  | "position"
  | "priceRange"
  | "halted"
  | "noImprovement"
  | "noQuote"
  | "unitGone"
  | "orderGone"
  | (string & {});

export interface Rejection {
  readonly time: number;
  readonly order: number;
  readonly reason: RejectionReason;
}

/** What everyone learns when a period ends. */
export interface Outcome {
  /** The state that occurred; `undefined` in an economy without states. */
  readonly state: number | undefined;
}

/** What one trader learns when a period ends. */
export interface TraderOutcome extends Outcome {
  /** Cash plus what the trader's shares are worth to it: for a long-lived asset, at its own view of the value. */
  readonly wealth: number;
  /** Wealth less what it would have been without this period's trades. */
  readonly profit: number;
}
