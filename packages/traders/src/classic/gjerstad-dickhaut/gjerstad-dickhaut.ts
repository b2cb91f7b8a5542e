import type { MarketSetup, Strategy } from "@outcry/market-core";
import { checkInteger, checkOptions } from "@outcry/numerics";
import { inEachAsset } from "../shared/each-asset.js";
import { type QuoteRule, quoting } from "../shared/quoting.js";
import { counterQuote, quoteToBeat, stubQuote } from "../shared/sides.js";
import { bestQuote } from "./best-quote.js";
import { History } from "./history.js";

export interface GjerstadDickhautOptions {
  /** L: beliefs rest on the shouts that led to this many latest trades. Default 5. */
  readonly memory?: number;
  /** Of those shouts, the most untaken ones that are kept, which bounds a turn's cost. Default 100. */
  readonly maxShouts?: number;
}

const MAX_HISTORY = 10_000;

function surplusRule(setup: MarketSetup, asset: number, history: History): QuoteRule {
  const { tickSize } = setup;
  return (view, sign, limit) => {
    const rival = quoteToBeat(view, sign, asset);
    const counter = counterQuote(view, sign, asset);
    // Only a call auction's quotes cross, and there a quote need not beat them in order to trade.
    const isCrossed = sign * rival >= sign * counter;
    const hopeless = isCrossed || Number.isNaN(rival) ? stubQuote(view, setup, sign, limit, asset) : rival;
    const certain =
      isCrossed || Number.isNaN(counter) ? stubQuote(view, setup, sign > 0 ? -1 : 1, limit, asset) : counter;
    if (sign * limit <= sign * hopeless) return Number.NaN;
    const best = bestQuote(history.entries, sign, limit, hopeless, certain);
    const ticks = Math.max(Math.round((sign * best) / tickSize), Math.round((sign * hopeless) / tickSize) + 1);
    return sign * ticks * tickSize;
  };
}

/**
 * Gjerstad and Dickhaut's trader (1998). From recent bids, asks and trades it estimates the chance that each price
 * would be accepted, and makes the quote inside the spread with the highest expected surplus.
 */
export function gjerstadDickhaut(options: GjerstadDickhautOptions = {}): Strategy {
  checkOptions("gjerstadDickhaut", options, ["memory", "maxShouts"]);
  const { memory = 5, maxShouts = 100 } = options;
  checkInteger("memory", memory, { min: 1, max: MAX_HISTORY });
  checkInteger("maxShouts", maxShouts, { min: 1, max: MAX_HISTORY });
  return inEachAsset({
    name: "gjerstadDickhaut",
    observe: () => new History(memory, maxShouts),
    create: (setup, asset, history) => ({ act: quoting(setup, asset, surplusRule(setup, asset, history)) }),
  });
}
