import type { Market, MarketSetup } from "@outcry/market-core";
import { InputError } from "@outcry/numerics";

export type MarketCheck = (market: Market, setup: MarketSetup) => void;

/**
 * Returns a check for markets that will be compared. With induced values the default price range rises in steps, and
 * traders who quote across the range would make a step look like an effect of the values.
 */
export function sameDefaultRange(): MarketCheck {
  let first: number | undefined;
  return ({ economy, rules }, { maxPrice }) => {
    if (economy.kind !== "inducedValues" || rules?.maxPrice !== undefined) return;
    first ??= maxPrice;
    if (maxPrice === first) return;
    throw new InputError(
      `rules.maxPrice must be set, since its default is ${maxPrice} here and ${first} in a market that this is ` +
        `compared with, which alone changes how traders quote. Choose one above every value and cost in them all.`,
    );
  };
}
