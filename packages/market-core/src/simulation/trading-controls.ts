import type { Halt } from "../market.js";
import { toMillionths } from "../money.js";
import type { RejectionReason } from "../trading/events.js";
import type { Clock } from "./clock.js";
import type { CheckedRules } from "./rules.js";

/** Price bounds, price limits and halts for one asset. Prices are in millionths. */
export class TradingControls {
  /** The range of prices allowed in this period. */
  lowest = 0;
  highest = 0;
  private readonly rules: CheckedRules;
  private readonly clock: Clock;
  /** Those of this period. */
  private halts: readonly Halt[] = [];
  /** A scheduled halt covers a whole round, including the call at its end. */
  private isSuspended = false;
  private haltedUntil = 0;
  private lastPrice = Number.NaN;
  /** What the next period's price limit is centred on. */
  private closingPrice = Number.NaN;
  private breakerReference = Number.NaN;

  constructor(rules: CheckedRules, clock: Clock, openingPrice = Number.NaN) {
    this.rules = rules;
    this.clock = clock;
    this.lastPrice = this.closingPrice = toMillionths(openingPrice);
  }

  get isHalted(): boolean {
    return this.isSuspended || this.clock.time < this.haltedUntil;
  }

  allowsPrice(price: number): boolean {
    return price >= this.lowest && price <= this.highest;
  }

  refusal(price: number): RejectionReason | undefined {
    if (this.isHalted) return "halted";
    return this.allowsPrice(price) ? undefined : "priceRange";
  }

  /** Where each period has a new asset, the breaker waits for its first trade, and an old halt is over. */
  openPeriod(carriesOver: boolean): void {
    const { minPrice, maxPrice, priceLimit, haltsOf } = this.rules;
    this.halts = [...haltsOf(undefined), ...haltsOf(this.clock.period)];
    this.lowest = toMillionths(minPrice);
    this.highest = toMillionths(maxPrice);
    if (priceLimit !== undefined && this.closingPrice > 0) {
      const reach = Math.round(this.closingPrice * priceLimit);
      this.lowest = Math.max(this.lowest, this.closingPrice - reach);
      this.highest = Math.min(this.highest, this.closingPrice + reach);
    }
    this.breakerReference = carriesOver ? this.lastPrice : Number.NaN;
    if (!carriesOver) this.haltedUntil = 0;
  }

  /** A market that is locked at its limit does not trade, so the band would never move if quotes could not move it. */
  closePeriod(bid: number, ask: number): void {
    if (ask < this.closingPrice) this.closingPrice = ask;
    else if (bid > this.closingPrice) this.closingPrice = bid;
  }

  openRound(): void {
    const { round } = this.clock;
    this.isSuspended = false;
    for (const { from, until } of this.halts) this.isSuspended ||= round >= from && round < until;
  }

  noteTrade(price: number): void {
    this.lastPrice = this.closingPrice = price;
    const breaker = this.rules.circuitBreaker;
    if (breaker === undefined) return;
    if (!(this.breakerReference > 0)) this.breakerReference = price;
    else if (Math.abs(price - this.breakerReference) >= Math.round(breaker.move * this.breakerReference)) {
      this.haltedUntil = this.clock.time + breaker.rounds;
      this.breakerReference = price;
    }
  }
}
