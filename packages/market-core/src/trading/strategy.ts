import type { Random } from "@outcry/numerics";
import type { Fill, Outcome, Rejection, Shout, Trade, TraderOutcome } from "./events.js";
import type { MarketView, View } from "./view.js";

/** The public facts of a market, fixed for the trial. */
export interface MarketSetup {
  readonly assets: readonly string[];
  readonly periods: number;
  /** The length of a period. */
  readonly rounds: number;
  /** The number of traders. */
  readonly traders: number;
  /** The number of states; 0 in an economy without them. */
  readonly states: number;
  /** Orders outside `minPrice` to `maxPrice` are rejected. Both are finite. */
  readonly minPrice: number;
  readonly maxPrice: number;
  /** Whether each period narrows that range, to the view's `lowestPrice` and `highestPrice`. */
  readonly hasPriceLimit: boolean;
  /** The most that a unit can be worth, as far as is public: the largest dividend before shocks, or else `maxPrice`. */
  readonly maxValue: number;
  readonly tickSize: number;
  /** Whether a quote that does not beat the best on its side is rejected. */
  readonly mustImprove: boolean;
  /** Whether cash and shares are set aside behind resting orders. */
  readonly setsAside: boolean;
  readonly fee: number;
  readonly tax: number;
  /** Whether accounts, orders and past prices outlive a period. */
  readonly carriesOver: boolean;
  /** Whether each unit that a trader trades has its own value, as with induced values. */
  readonly valuesUnitsApart: boolean;
}

export interface TraderSetup extends MarketSetup {
  /** The trader's index in the market, counting through the groups from 0. */
  readonly seat: number;
  readonly group: string;
  /** The same stream as the view's. */
  readonly random: Random;
}

/** One trader in one trial. Every method must be synchronous, and only `act` may send orders. */
export interface Trader<Information = unknown> {
  act(view: View<Information>): void;
  /** The new endowment and information are in place. */
  onPeriodStart?(view: View<Information>): void;
  onShout?(shout: Shout, view: View<Information>): void;
  onTrade?(trade: Trade, view: View<Information>): void;
  /** Comes just before `onTrade` for the same trade. */
  onFill?(fill: Fill, view: View<Information>): void;
  onRejection?(rejection: Rejection, view: View<Information>): void;
  /** The closing quotes still stand. */
  onPeriodEnd?(outcome: TraderOutcome, view: View<Information>): void;
}

/** Learns from public data once, for all the traders of a strategy. It hears each event before any trader does. */
export interface Observer {
  onPeriodStart?(market: MarketView): void;
  onShout?(shout: Shout, market: MarketView): void;
  onTrade?(trade: Trade, market: MarketView): void;
  onRoundEnd?(market: MarketView): void;
  onPeriodEnd?(outcome: Outcome, market: MarketView): void;
}

/** A kind of trader. Keep no state on this object: it serves every trial. */
export interface Strategy<Information = unknown, Shared extends Observer | undefined = Observer | undefined> {
  /** Used in error messages. */
  readonly name?: string;
  /** The `kind` of economy whose information the strategy reads. Any other is refused. */
  readonly economy?: string;
  /** Called once in each trial, however many groups use this strategy. `create` receives the result. */
  observe?(setup: MarketSetup): Shared;
  /** Returns a fresh trader for one seat and trial. */
  create(setup: TraderSetup, shared: Shared): Trader<Information>;
}
