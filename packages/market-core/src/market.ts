import type { Economy } from "./economies/economy.js";
import type { InformationStructure } from "./information/information-structure.js";
import type { Measure } from "./measures/measure.js";
import type { Mechanism } from "./mechanisms/mechanism.js";
import type { Schedule } from "./schedules/schedule.js";
import type { Strategy } from "./trading/strategy.js";

/** What a share pays in each state: one list for a single asset, or a list for each asset by name. */
export type Dividends = ArrayLike<number> | Readonly<Record<string, ArrayLike<number>>>;

/**
 * Units' values or costs. One flat list is dealt out among the group's traders in turn, best first. A list of lists
 * holds a schedule for each trader, or a single schedule that each of them gets.
 */
export type UnitSchedules = ArrayLike<number> | readonly ArrayLike<number>[];

/** Traders that share a strategy and their circumstances. A field that the economy or schedule cannot use is refused. */
export interface Group {
  readonly name: string;
  readonly count: number;
  readonly strategy: Strategy;
  /** What each trader starts with. `shares` is one number for every asset, or numbers by name. Defaults: by economy. */
  readonly endowment?: { readonly cash?: number; readonly shares?: number | Readonly<Record<string, number>> };
  /** How far cash may fall below zero. Default 0. */
  readonly creditLimit?: number;
  /** How many shares of each asset may be sold short. Default 0. */
  readonly shortLimit?: number;
  /** Rounds that orders and cancellations take to reach the market. Default 0. */
  readonly latency?: number;
  /** Poisson arrivals: each trader's mean turns per round. Default: the schedule's `rate`. */
  readonly arrivalRate?: number;

  /** Dividend economy: this group's dividends. Default: the economy's. */
  readonly dividends?: Dividends;
  /** Dividend economy: what each trader learns about the state. Default: nothing. */
  readonly information?: InformationStructure;
  /** Dividend economy: the whole group gets the same signals, not a draw each. Default false. */
  readonly commonSignals?: boolean;

  /** Induced values: makes the group buyers, who redeem their units at these values. */
  readonly values?: UnitSchedules;
  /** Induced values: makes the group sellers, whose units cost this much. */
  readonly costs?: UnitSchedules;

  /** Long-lived asset: the standard deviation of a trader's error in the log value, drawn each period. Default 0. */
  readonly valueNoise?: number;
  /** Long-lived asset: how many rounds old a trader's view of the value is. Default 0. */
  readonly valueLag?: number;
}

/** No orders are accepted from the start of round `from` until the start of round `until`. Cancellations still work. */
export interface Halt {
  /** Counts from 0. Default: every period. */
  readonly period?: number;
  readonly from: number;
  readonly until: number;
}

export interface Rules {
  /** The lowest price of an order. Default 0. */
  readonly minPrice?: number;
  /** The highest price of an order. Default: by economy. */
  readonly maxPrice?: number;
  /** Paid by each side on each share traded. Default 0. */
  readonly fee?: number;
  /** Paid by each side as a share of the price, such as 0.001. Default 0. */
  readonly tax?: number;
  /** Orders must lie within this share of the previous period's closing price, such as 0.1. Default: no limit. */
  readonly priceLimit?: number;
  readonly halts?: readonly Halt[];
  /** Halts an asset for `rounds` once its price has moved by the share `move` since the period or last halt began. */
  readonly circuitBreaker?: { readonly move: number; readonly rounds: number };
}

/** A complete description of a market. It holds no state, so one description serves any number of trials. */
export interface Market {
  readonly economy: Economy;
  readonly groups: readonly Group[];
  /** Default 1. */
  readonly periods?: number;
  /** Default `doubleAuction()`. */
  readonly mechanism?: Mechanism;
  /** Default `shuffledRounds()`. */
  readonly schedule?: Schedule;
  readonly rules?: Rules;
  /** Default `standardMeasures()`. */
  readonly measures?: readonly Measure[];
}
