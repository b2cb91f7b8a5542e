import type { MarketSetup, MarketView, OrderOptions, View } from "@outcry/market-core";
import { priceCeiling } from "../../valuing/price-ceiling.js";

/**
 * 1 for buying and -1 for selling. A price times its sign is higher the keener the quote, so a rule written for buyers
 * serves sellers too.
 */
export type Sign = 1 | -1;

export const limitOf = (view: View, sign: Sign, asset: number): number =>
  sign > 0 ? view.buyLimit(asset) : view.sellLimit(asset);

/** The best quote of those on the same side, or NaN. */
export const rivalQuote = (market: MarketView, sign: Sign, asset: number): number =>
  sign > 0 ? market.bid(asset) : market.ask(asset);

/** The best quote that a trader knows of on its side, or NaN. Where quotes are sealed, that is its own. */
export function quoteToBeat(view: View, sign: Sign, asset: number): number {
  const rival = rivalQuote(view, sign, asset);
  if (!Number.isNaN(rival)) return rival;
  return sign > 0 ? view.ownBid(asset) : view.ownAsk(asset);
}

/** The best quote on the other side, or NaN. */
export const counterQuote = (market: MarketView, sign: Sign, asset: number): number =>
  sign > 0 ? market.ask(asset) : market.bid(asset);

/** `price`, or `limit` if the price would pass it or is NaN. */
export const withinLimit = (price: number, limit: number, sign: Sign): number =>
  sign * price < sign * limit ? price : limit;

/** Prices and ticks are whole numbers of these, which divide without error. */
const MILLIONTHS = 1e6;

/** The least keen price that the market accepts. It lies on a tick, since rounding would take any other out of range. */
function worstPrice(market: MarketView, { tickSize }: MarketSetup, sign: Sign, asset: number): number {
  const tick = Math.round(tickSize * MILLIONTHS);
  const end = Math.round((sign > 0 ? market.lowestPrice(asset) : market.highestPrice(asset)) * MILLIONTHS);
  return ((sign > 0 ? Math.ceil(end / tick) : Math.floor(end / tick)) * tick) / MILLIONTHS;
}

/** The least keen quote worth making, for a trader with this limit. */
export function stubQuote(market: MarketView, setup: MarketSetup, sign: Sign, limit: number, asset: number): number {
  const worst = worstPrice(market, setup, sign, asset);
  return sign < 0 ? Math.min(worst, priceCeiling(setup, limit)) : worst;
}

/** Sends the keenest order in the market's present range that is no keener than `price`, if there is one. */
export function send(view: View, sign: Sign, price: number, options: OrderOptions | undefined): void {
  const lowest = view.lowestPrice(options?.asset);
  const highest = view.highestPrice(options?.asset);
  if (sign > 0) {
    if (price >= lowest) view.buy(Math.min(price, highest), options);
  } else if (price <= highest) view.sell(Math.max(price, lowest), options);
}
