import { checkMarket, shuffledRounds, standardMeasures } from "@outcry/market-core";
import { createRandom, DEFAULT_SEED } from "@outcry/numerics";
import { buildMarket } from "./build-market.js";
import type { MarketDescription } from "./experiment.js";
import type { MarketCheck } from "./price-range.js";

/** The rough size of one trial. */
export interface TrialCost {
  readonly periods: number;
  readonly turns: number;
  /** Of its result. */
  readonly bytes: number;
}

const BYTES_PER_MEASURE = 100;
const BYTES_PER_RECORD = 200;

/** Checks a market, and sizes its trials without running one. */
export function trialCost(description: MarketDescription, checkMore?: MarketCheck): TrialCost {
  const market = buildMarket(description);
  const setup = checkMarket(market);
  checkMore?.(market, setup);
  const { periods, rounds, traders } = setup;
  const { groups, schedule = shuffledRounds(), measures = standardMeasures() } = market;
  const firstRound = schedule.create({ groups, traders, random: createRandom(DEFAULT_SEED) })();
  const turns = periods * rounds * Math.max(1, firstRound.count);
  // Some measures are one for each group.
  const series = measures.length + groups.length;
  const recordsOf: Record<string, number> = {
    orderLog: turns,
    tradeLog: turns / 10,
    priceBars: periods * rounds,
    priceReturns: (periods * rounds) / 20,
  };
  const kinds = (description.measures ?? []).map((measure) => ("kind" in measure ? String(measure.kind) : ""));
  const records = kinds.reduce((total, kind) => total + (recordsOf[kind] ?? 0), 0);
  return { periods, turns, bytes: series * (BYTES_PER_MEASURE + 8 * periods) + records * BYTES_PER_RECORD };
}
