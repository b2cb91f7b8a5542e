import type { MarketSetup, View } from "@outcry/market-core";
import { checkNumber, checkOptions } from "@outcry/numerics";
import { inAsset } from "./choose-asset.js";

export interface OrderRuleOptions {
  /** The furthest that a quote lies from the trader's value, in money (the paper's S). Default 1. */
  readonly maxSpread?: number;
}

/**
 * Takes one turn for a trader to whom one more unit is worth `buyValue`, and one fewer `sellValue`. NaN keeps the
 * trader off that side.
 */
export type OrderRule = (view: View, buyValue: number, sellValue: number, asset?: number) => void;

export function checkMaxSpread({ maxSpread = 1 }: OrderRuleOptions): number {
  return checkNumber("maxSpread", maxSpread, { above: 0 });
}

/** Quotes on the empty side, or else on the side where the standing quote is further from the trader's limit. */
function prefersToBid(view: View, bid: number, ask: number, buyLimit: number, sellLimit: number): boolean {
  if (Number.isNaN(buyLimit)) return false;
  if (Number.isNaN(sellLimit)) return true;
  if (Number.isNaN(ask)) return Number.isNaN(bid) && view.random.bits() < 0;
  return !(ask - sellLimit > buyLimit - bid);
}

/** The {@link orderRule}. Its numbers are fields, since each one captured or passed to a long method would be boxed. */
export class OrderTable {
  private minPrice: number;
  private maxPrice: number;
  private readonly hasPriceLimit: boolean;
  private readonly tickSize: number;
  private readonly mustImprove: boolean;
  private readonly setsAside: boolean;
  private readonly hasCharges: boolean;
  private buyLimit = Number.NaN;
  private sellLimit = Number.NaN;

  constructor(
    setup: MarketSetup,
    private readonly maxSpread: number,
  ) {
    this.minPrice = setup.minPrice;
    this.maxPrice = setup.maxPrice;
    this.hasPriceLimit = setup.hasPriceLimit;
    this.tickSize = setup.tickSize;
    this.mustImprove = setup.mustImprove;
    this.setsAside = setup.setsAside;
    this.hasCharges = setup.fee > 0 || setup.tax > 0;
  }

  follow(view: View, buyValue: number, sellValue: number, asset: number): void {
    this.buyLimit = this.hasCharges ? view.breakEvenBid(buyValue) : buyValue;
    this.sellLimit = this.hasCharges ? view.breakEvenAsk(sellValue) : sellValue;
    if (this.hasPriceLimit) this.readRange(view, asset);
    this.act(view, asset);
  }

  /** A side that the price limit rules out is left alone, so that a locked market is quoted on the other. */
  private readRange(view: View, asset: number): void {
    this.minPrice = view.lowestPrice(asset);
    this.maxPrice = view.highestPrice(asset);
    if (this.buyLimit < this.minPrice) this.buyLimit = Number.NaN;
    if (this.sellLimit > this.maxPrice) this.sellLimit = Number.NaN;
  }

  private act(view: View, asset: number): void {
    const { buyLimit, sellLimit, minPrice, maxPrice, maxSpread } = this;
    let bid = view.bid(asset);
    let ask = view.ask(asset);
    let takesAsk = ask < buyLimit;
    let takesBid = bid > sellLimit;
    if (takesAsk && ask === view.ownAsk(asset)) {
      view.cancelAll("sell", asset);
      ask = Number.NaN;
      takesAsk = false;
    }
    if (takesBid && bid === view.ownBid(asset)) {
      view.cancelAll("buy", asset);
      bid = Number.NaN;
      takesBid = false;
    }

    const immediate = takesAsk || takesBid;
    const buys = immediate ? takesAsk : prefersToBid(view, bid, ask, buyLimit, sellLimit);
    let price = buys ? ask : bid;
    if (!immediate) {
      // Both sides share one draw, which leaves the compiler room to inline the rest of the turn.
      const limit = buys ? Math.min(buyLimit, maxPrice) : Math.max(sellLimit, minPrice);
      if (!(buys ? limit > minPrice : limit < maxPrice)) return;
      const low = buys ? Math.max(minPrice, limit - maxSpread) : limit;
      price = view.random.uniform(low, buys ? limit : Math.min(maxPrice, limit + maxSpread));
      if ((buys ? price <= bid : price >= ask) && this.mustImprove) return;
    }
    // A bid is rounded down to a tick. Where funds are set aside, an order may use those of the one that it replaces.
    const isShort = buys ? price > view.availableCash + this.tickSize : view.availableShares(asset) < 1;
    if (isShort && !this.setsAside) return;
    const options = immediate ? { asset, immediate } : inAsset(asset);
    if (buys) view.buy(price, options);
    else view.sell(price, options);
  }
}

/**
 * The order rule of Chan, LeBaron, Lo and Poggio (1998, Table 1), for any valuation. A trader takes a quote that is
 * better than its value. Otherwise it posts one, uniform within `maxSpread` of its value and within the market's price
 * range. First it withdraws any quote of its own that it would now want to take. Values are adjusted for fee and tax.
 * In an oral auction it leaves unsent an order that it plainly cannot cover, or that must improve and would not.
 *
 * The table's rows for a bid standing alone compare the value with an ask that does not exist. They are read here as
 * the mirror image of the rows for an ask standing alone.
 */
export function orderRule(setup: MarketSetup, options: OrderRuleOptions = {}): OrderRule {
  const table = new OrderTable(setup, checkMaxSpread(checkOptions("orderRule", options, ["maxSpread"])));
  return (view, buyValue, sellValue, asset = 0) => table.follow(view, buyValue, sellValue, asset);
}
