import type { Level } from "../book/ladder.js";
import { MARKET_LIMITS } from "../limits.js";
import type { Venue } from "../mechanisms/mechanism.js";
import { fromMillionths, type Side } from "../money.js";
import type { TradingControls } from "./trading-controls.js";

/** One asset's venue, and what is public about it. Its own prices are ordinary numbers. */
export class Listing {
  tradeCount = 0;
  bid = Number.NaN;
  ask = Number.NaN;
  /** In millionths; NaN where any price will do. */
  private bidToBeat = Number.NaN;
  private askToBeat = Number.NaN;
  /** A ring, which grows to its full length only if that many trades happen. */
  private readonly prices: number[] = [];
  private pricesSeen = 0;

  constructor(
    readonly venue: Venue,
    readonly controls: TradingControls,
    readonly isSealed: boolean,
    readonly mustImprove: boolean,
  ) {}

  /** Must follow every change to the venue. Quotes are read far more often than they change, so they are kept here. */
  fetchQuotes(): void {
    const bid = this.venue.best("buy");
    const ask = this.venue.best("sell");
    if (this.mustImprove) {
      this.bidToBeat = bid;
      this.askToBeat = ask;
    }
    if (this.isSealed) return;
    this.bid = fromMillionths(bid);
    this.ask = fromMillionths(ask);
  }

  /** Whether a quote at `price`, in millionths, breaks a rule that quotes must improve. */
  failsToImprove(side: Side, price: number): boolean {
    return side === "buy" ? price <= this.bidToBeat : price >= this.askToBeat;
  }

  depth(side: Side, levels: number): Level[] {
    const visible = this.isSealed ? [] : this.venue.depth(side, levels);
    return visible.map(({ price, quantity }) => ({ price: fromMillionths(price), quantity }));
  }

  /** The price, in millionths, at which `quantity` shares are on offer on `side`, or else its worst price, or NaN. */
  priceToReach(side: Side, quantity: number): number {
    let price = Number.NaN;
    // Asking for twice as many levels each time keeps the cost in proportion to the levels needed.
    for (let count = 1; !this.isSealed; count *= 2) {
      const levels = this.venue.depth(side, count);
      let left = quantity;
      for (const level of levels) {
        price = level.price;
        left -= level.quantity;
        if (left <= 0) return price;
      }
      if (levels.length < count) break;
    }
    return price;
  }

  /** Whether any order rests outside the allowed range. A deep book has far fewer levels than orders. */
  breaksRange(): boolean {
    const levels = (["buy", "sell"] as const).flatMap((side) => this.venue.depth(side, Number.POSITIVE_INFINITY));
    return levels.some(({ price }) => !this.controls.allowsPrice(price));
  }

  pastPrice(back: number): number {
    return back < this.pricesSeen ? this.prices[(this.pricesSeen - 1 - back) % MARKET_LIMITS.priceHistory] : Number.NaN;
  }

  openPeriod(carriesOver: boolean): void {
    this.tradeCount = 0;
    if (!carriesOver) this.pricesSeen = 0;
    this.controls.openPeriod(carriesOver);
  }

  closePeriod(): void {
    this.controls.closePeriod(this.venue.best("buy"), this.venue.best("sell"));
  }

  /** @param price in millionths. */
  noteTrade(price: number): void {
    this.tradeCount++;
    this.prices[this.pricesSeen++ % MARKET_LIMITS.priceHistory] = fromMillionths(price);
    this.controls.noteTrade(price);
  }
}
