import type { MarketSetup } from "@outcry/market-core";

/**
 * The most that a trader with this limit takes the price range to reach. A long-lived asset's highest price is only a
 * guard, far above any trade, so a rule that is written in terms of the range's end needs a nearer one.
 */
export const priceCeiling = ({ carriesOver, maxPrice }: MarketSetup, limit: number): number =>
  carriesOver ? Math.min(maxPrice, 2 * limit) : maxPrice;
