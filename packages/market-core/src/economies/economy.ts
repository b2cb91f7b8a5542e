import type { Random } from "@outcry/numerics";
import type { Group } from "../market.js";
import type { Side } from "../money.js";

/** What a trader starts with, and the bounds on its account. Arrays have an entry for each asset. */
export interface Endowment {
  readonly cash: number;
  readonly shares: readonly number[];
  /** The lowest balance allowed. Default 0. */
  readonly minCash?: number;
  /** No sale may take a holding below this. Default 0; `Infinity` forbids selling. */
  readonly minShares?: number;
  /** No purchase may take a holding above this. Default: no bound; `-Infinity` forbids buying. */
  readonly maxShares?: number;
}

export interface EconomySetup {
  readonly groups: readonly Group[];
  /** The index in `groups` of each seat. */
  readonly groupOfSeat: readonly number[];
  readonly periods: number;
  readonly rounds: number;
  /** Opens a stream that depends only on the seed, the trial and the labels, so that treatments share its draws. */
  stream(...labels: (string | number)[]): Random;
}

/**
 * One trial of an economy. Only `information`, `unitValue` and, at a period's end, `state` and a trader's own payoff
 * reach the traders.
 */
export interface World<Information = unknown> {
  readonly assets: readonly string[];
  /** The default for the market's `maxPrice`. */
  readonly maxPrice: number;
  /** A public bound on what a unit is worth, if there is one. */
  readonly maxValue?: number;
  /** The number of states, if the economy has them. */
  readonly states?: number;
  /** Accounts, orders and past prices outlive a period, and the endowment is given once. Default false. */
  readonly carriesOver?: boolean;
  /** Efficiency counts only the gains from trade, and not the whole payoff. Default false. */
  readonly countsSurplusOnly?: boolean;
  /** Each unit that a trader trades has its own value, so a quote is not meant for the next one. Default false. */
  readonly valuesUnitsApart?: boolean;
  /** The most that a unit may be worth after shocks, which traders must not foresee through `maxPrice`. */
  readonly maxShockedValue?: number;
  /** A public price from before the first trade, on which the first period's price limit is centred. */
  readonly openingPrice?: number;

  /** Draws the period's state and signals. */
  openPeriod(period: number): void;
  /** Called before each round, with the rounds since the trial began. */
  openRound?(time: number): void;
  endowment(seat: number): Endowment;
  /** Must share no mutable data with the economy or with another trader. */
  information(seat: number): Information;
  /**
   * What buying or selling one more unit is worth to a trader who holds `shares`, on its own information, or NaN. The
   * answer to the same question may change only in `openPeriod` and `openRound`.
   */
  unitValue(seat: number, asset: number, side: Side, shares: number): number;

  /** The state in this period, if the economy has states. */
  state?(): number;
  /** The price that theory predicts now, or NaN. */
  benchmark(asset: number): number;
  /** What a holding is truly worth to its owner at the end of the period. */
  payoff(seat: number, asset: number, shares: number): number;
  /** What the owner is told that the holding is worth, where `payoff` would give away a secret. Default: `payoff`. */
  apparentPayoff?(seat: number, asset: number, shares: number): number;
  /** The total payoff of the best allocation, if there is one. */
  bestPayoff?(): number;
  /** What the trader would gain by trading at the benchmark prices. Default 0. */
  equilibriumProfit?(seat: number): number;
}

/** Payoffs, private information and the theoretical benchmark. */
export interface Economy<Information = unknown> {
  /** Lets a strategy say which economy it needs. */
  readonly kind: string;
  create(setup: EconomySetup): World<Information>;
}
