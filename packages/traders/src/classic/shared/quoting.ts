import type { MarketSetup, View } from "@outcry/market-core";
import { inAsset } from "../../valuing/choose-asset.js";
import { type Sign, send, withinLimit } from "./sides.js";

/** The price to quote for one unit on one side, or NaN to stay silent. */
export type QuoteRule = (view: View, sign: Sign, limit: number) => number;

/**
 * Makes a turn out of a rule for quoting. A trader that may both buy and sell tosses a coin for the side. No quote
 * passes the trader's limit, and one that a moving value has left beyond it is withdrawn.
 */
export function quoting(setup: MarketSetup, asset: number, rule: QuoteRule): (view: View) => void {
  const options = inAsset(asset);
  return (view) => {
    const buyLimit = view.buyLimit(asset);
    const sellLimit = view.sellLimit(asset);
    if (setup.carriesOver) {
      if (view.ownBid(asset) > buyLimit) view.cancelAll("buy", asset);
      if (view.ownAsk(asset) < sellLimit) view.cancelAll("sell", asset);
    }
    const buys = !Number.isNaN(buyLimit) && (Number.isNaN(sellLimit) || view.random.bits() < 0);
    const sign = buys ? 1 : -1;
    const limit = buys ? buyLimit : sellLimit;
    if (Number.isNaN(limit)) return;
    const price = rule(view, sign, limit);
    if (!Number.isNaN(price)) send(view, sign, withinLimit(price, limit, sign), options);
  };
}
