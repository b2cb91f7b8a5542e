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
  private readonly minPrice: number;
  private readonly maxPrice: number;
  private readonly tickSize: number;
  private readonly mustImprove: boolean;
  private readonly hasCharges: boolean;
  private buyLimit = Number.NaN;
  private sellLimit = Number.NaN;

  constructor(
    setup: MarketSetup,
    private readonly maxSpread: number,
  ) {
    this.minPrice = setup.minPrice;
    this.maxPrice = setup.maxPrice;
    this.tickSize = setup.tickSize;
    this.mustImprove = setup.mustImprove;
    this.hasCharges = setup.fee > 0 || setup.tax > 0;
  }

  follow(view: View, buyValue: number, sellValue: number, asset: number): void {
    this.buyLimit = this.hasCharges ? view.breakEvenBid(buyValue) : buyValue;
    this.sellLimit = this.hasCharges ? view.breakEvenAsk(sellValue) : sellValue;
    this.#act(view, asset);
  }

  #act(view: View, asset: number): void {
    const { buyLimit, sellLimit, minPrice, maxPrice, maxSpread } = this;
    let bid = view.bid(asset);
    let ask = view.ask(asset);
    if (ask < buyLimit && ask === view.ownAsk(asset)) {
      view.cancelAll("sell", asset);
      ask = Number.NaN;
    }
    if (bid > sellLimit && bid === view.ownBid(asset)) {
      view.cancelAll("buy", asset);
      bid = Number.NaN;
    }

    if (ask < buyLimit) this.#buy(view, ask, asset, true);
    else if (bid > sellLimit) this.#sell(view, bid, asset, true);
    else {
      // Both sides share one draw, which leaves the compiler room to inline the rest of the turn.
      const buys = prefersToBid(view, bid, ask, buyLimit, sellLimit);
      const limit = buys ? Math.min(buyLimit, maxPrice) : Math.max(sellLimit, minPrice);
      if (!(buys ? limit > minPrice : limit < maxPrice)) return;
      const low = buys ? Math.max(minPrice, limit - maxSpread) : limit;
      const price = view.random.uniform(low, buys ? limit : Math.min(maxPrice, limit + maxSpread));
      if ((buys ? price <= bid : price >= ask) && this.mustImprove) return;
      if (buys) this.#buy(view, price, asset, false);
      else this.#sell(view, price, asset, false);
    }
  }

  /** A bid is rounded down to a tick, and an order that replaces another may use what that one has set aside. */
  #buy(view: View, price: number, asset: number, immediate: boolean): void {
    if (price > view.availableCash + this.tickSize && Number.isNaN(view.ownBid(asset))) return;
    view.buy(price, immediate ? { asset, immediate } : inAsset(asset));
  }

  #sell(view: View, price: number, asset: number, immediate: boolean): void {
    if (view.availableShares(asset) < 1 && Number.isNaN(view.ownAsk(asset))) return;
    view.sell(price, immediate ? { asset, immediate } : inAsset(asset));
  }
}

/**
 * The order rule of Chan, LeBaron, Lo and Poggio (1998, Table 1), for any valuation. A trader takes a quote that is
 * better than its value. Otherwise it posts one, uniform within `maxSpread` of its value and within the market's price
 * range. First it withdraws any quote of its own that it would now want to take. Values are adjusted for fee and tax.
 * An order is left unsent if the trader plainly cannot cover it or, where quotes must improve, if it would not.
 *
 * The table's rows for a bid standing alone compare the value with an ask that does not exist. They are read here as
 * the mirror image of the rows for an ask standing alone.
 */
export function orderRule(setup: MarketSetup, options: OrderRuleOptions = {}): OrderRule {
  const table = new OrderTable(setup, checkMaxSpread(checkOptions("orderRule", options, ["maxSpread"])));
  return (view, buyValue, sellValue, asset = 0) => table.follow(view, buyValue, sellValue, asset);
}
