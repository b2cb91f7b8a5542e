import type { MarketSetup, Side, Strategy, View } from "@outcry/market-core";
import { checkNumber, checkOptions } from "@outcry/numerics";
import { chooseAsset, inAsset } from "./choose-asset.js";
import { priceCeiling } from "./price-ceiling.js";

export interface ZeroIntelligenceOptions {
  /**
   * The furthest that a quote lies from the trader's limit, in money. Default: as far as the price range allows, which
   * for a long-lived asset is taken to end at twice the limit.
   */
  readonly maxMarkup?: number;
}

/** Sends one order at a price drawn between `low` and `high`, unless that range is empty. */
function quoteBetween(view: View, side: Side, low: number, high: number, asset: number): void {
  if (!(low <= high)) return;
  const price = view.random.uniform(low, high);
  if (side === "buy") view.buy(price, inAsset(asset));
  else view.sell(price, inAsset(asset));
}

/** A trader that may both buy and sell, as in an asset market, picks its side by the toss of a coin. */
function randomQuoter(setup: MarketSetup, isConstrained: boolean, maxMarkup?: number) {
  const { hasPriceLimit } = setup;
  const reach = maxMarkup ?? setup.maxPrice;
  const assetCount = setup.assets.length;
  return (view: View): void => {
    const asset = chooseAsset(assetCount, view);
    const minPrice = hasPriceLimit ? view.lowestPrice(asset) : setup.minPrice;
    const maxPrice = hasPriceLimit ? view.highestPrice(asset) : setup.maxPrice;
    const buyLimit = view.buyLimit(asset);
    const sellLimit = view.sellLimit(asset);
    if (!Number.isNaN(buyLimit) && (Number.isNaN(sellLimit) || view.random.bits() < 0)) {
      const highest = Math.min(maxPrice, isConstrained ? buyLimit : priceCeiling(setup, buyLimit));
      quoteBetween(view, "buy", Math.max(minPrice, highest - reach), highest, asset);
    } else if (!Number.isNaN(sellLimit)) {
      const lowest = isConstrained ? Math.max(sellLimit, minPrice) : minPrice;
      const highest = maxMarkup === undefined ? priceCeiling(setup, Math.max(lowest, sellLimit)) : lowest + maxMarkup;
      quoteBetween(view, "sell", lowest, Math.min(maxPrice, highest), asset);
    }
  };
}

/** Gode and Sunder's (1993) ZI-U: quotes uniformly over the whole price range while it has units, even at a loss. */
export function zeroIntelligenceUnconstrained(): Strategy {
  return {
    name: "zeroIntelligenceUnconstrained",
    create: (setup) => ({ act: randomQuoter(setup, false) }),
  };
}

/** Gode and Sunder's (1993) ZI-C: quotes uniformly between its limit and the end of the price range, never at a loss. */
export function zeroIntelligenceConstrained(options: ZeroIntelligenceOptions = {}): Strategy {
  const { maxMarkup } = checkOptions("zeroIntelligenceConstrained", options, ["maxMarkup"]);
  if (maxMarkup !== undefined) checkNumber("maxMarkup", maxMarkup, { min: 0 });
  return {
    name: "zeroIntelligenceConstrained",
    create: (setup) => ({ act: randomQuoter(setup, true, maxMarkup) }),
  };
}
