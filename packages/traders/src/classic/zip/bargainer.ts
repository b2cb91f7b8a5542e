import type { TraderSetup } from "@outcry/market-core";
import type { Random } from "@outcry/numerics";
import { type Sign, withinLimit } from "../shared/sides.js";
import type { Tape } from "./tape.js";

/** One trader's parameters, as `ZipOptions` describes them. */
export interface Temperament {
  readonly learningRate: number;
  readonly momentum: number;
  readonly margin: number;
  readonly relativeStep: number;
  readonly absoluteStep: number;
  readonly memory: number;
}

/** A ZIP trader's price on one side of one asset. */
export class Bargainer {
  /** NaN until the trader first has a limit on this side. */
  #price = Number.NaN;
  readonly #sign: Sign;
  readonly #temperament: Temperament;
  readonly #tape: Tape;
  readonly #random: Random;
  readonly #tickSize: number;
  readonly #maxPrice: number;
  /** The latest limit that the trader had. One with no units left still learns against it. */
  #limit = Number.NaN;
  #isActive = false;
  /** The limit of this period's first unit, and the price as it stood when the trader last moved on to another. */
  #firstLimit = Number.NaN;
  #priceAtLastTrade = Number.NaN;
  /** The source's Γ, the smoothed change in price. */
  #change = 0;
  #shoutsHeard = 0;
  /** Nothing has happened on this side since the trader's last quote. */
  #isIgnored = false;

  constructor(sign: Sign, temperament: Temperament, tape: Tape, { random, tickSize, maxPrice }: TraderSetup) {
    this.#sign = sign;
    this.#temperament = temperament;
    this.#tape = tape;
    this.#random = random;
    this.#tickSize = tickSize;
    this.#maxPrice = maxPrice;
  }

  /** Keeps the margin, as a share of the limit, when the limit moves. NaN means that there is no unit to trade. */
  setLimit(limit: number): void {
    this.#isActive = !Number.isNaN(limit);
    if (!this.#isActive || limit === this.#limit) return;
    // A margin over a limit near 0 is so large a share that no amount of learning would bring the price back in range.
    this.#price =
      this.#limit > 0
        ? Math.min(this.#maxPrice, limit * (this.#price / this.#limit))
        : limit * (1 - this.#sign * this.#temperament.margin);
    this.#limit = limit;
  }

  /**
   * Moves on to a unit that has a limit of its own. The price carries over and not the margin, which on a poor unit
   * says nothing of what a good one can fetch.
   */
  takeNextUnit(limit: number): void {
    this.#isActive = !Number.isNaN(limit);
    if (!this.#isActive || limit === this.#limit) return;
    if (Number.isNaN(this.#firstLimit)) this.#firstLimit = this.#limit;
    this.#priceAtLastTrade = this.#price;
    this.#price = withinLimit(this.#price, limit, this.#sign);
    this.#limit = limit;
  }

  /** Goes back to the first unit. A unit that found no taker has held the price to its limit, so it is passed over. */
  renewUnits(): void {
    if (Number.isNaN(this.#firstLimit)) return;
    if (this.#isActive) this.#price = this.#priceAtLastTrade;
    this.#limit = this.#firstLimit;
    this.#price = withinLimit(this.#price, this.#limit, this.#sign);
    this.#firstLimit = Number.NaN;
  }

  /** Applies the source's rules to each shout since the last call. */
  catchUp(): void {
    const { count, mask, prices, signs, accepted } = this.#tape;
    const first = Math.max(this.#shoutsHeard, count - this.#temperament.memory);
    this.#shoutsHeard = count;
    if (Number.isNaN(this.#price)) return;
    const sign = this.#sign;
    for (let shout = first; shout < count; shout++) {
      const at = shout & mask;
      const lead = sign * (this.#price - prices[at]);
      if (accepted[at] === 1) {
        if (lead >= 0) this.#aimPast(prices[at], -sign);
        else if (this.#isActive && signs[at] !== sign) this.#aimPast(prices[at], sign);
        this.#isIgnored = false;
      } else if (signs[at] === sign) {
        // A lead of less than a tick is rounded away when the price is quoted.
        if (this.#isActive && lead < this.#tickSize) this.#aimPast(prices[at], sign);
        this.#isIgnored = false;
      }
    }
  }

  /**
   * The price for this turn. Where quotes are sealed, or refused unless they improve, a side can fall silent for good.
   * So silence counts as a rejection of the best quote on that side, or else of the trader's own.
   */
  quote(rival: number): number {
    const sign = this.#sign;
    if (this.#isIgnored) this.#aimPast(sign * rival > sign * this.#price ? rival : this.#price, sign);
    this.#isIgnored = true;
    return this.#price;
  }

  /** Widrow and Hoff's rule with momentum, towards a target a little above (1) or below (-1) `price`. */
  #aimPast(price: number, direction: number): void {
    const { learningRate, momentum, relativeStep, absoluteStep } = this.#temperament;
    const overshoot = relativeStep * this.#random.float() * price + absoluteStep * this.#random.float();
    const error = price + direction * overshoot - this.#price;
    this.#change = momentum * this.#change + (1 - momentum) * learningRate * error;
    this.#price = Math.max(0, withinLimit(this.#price + this.#change, this.#limit, this.#sign));
  }
}
