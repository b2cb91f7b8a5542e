import { checkInteger, checkOptions, DEFAULT_SEED } from "@outcry/numerics";
import type { Market } from "../market.js";
import type { MarketSetup } from "../trading/strategy.js";
import { assemble, type TrialParts } from "./assemble.js";
import { seatTraders } from "./seat-traders.js";
import { runPeriod } from "./trial-loop.js";

export interface TrialOptions {
  readonly seed?: number;
  /** Which of the seed's independent trials to run, from 0. Default 0. */
  readonly trial?: number;
}

export interface TrialResult {
  /** For each measure, one number for each period; NaN where it is undefined. */
  readonly measures: Readonly<Record<string, readonly number[]>>;
  /** Whatever else measures kept, such as bars and logs, by measure name. Read it with {@link detailsOf}. */
  readonly details: Readonly<Record<string, unknown>>;
}

function play(parts: TrialParts, periods: number): void {
  try {
    seatTraders(parts);
    for (let period = 0; period < periods; period++) runPeriod(parts, period);
  } catch (error) {
    throw parts.supervisor.explain(error, parts.journal.runningMeasure);
  }
}

/**
 * Runs one trial of a market. The result depends only on the description, the seed and the trial index. States, turns
 * and each seat's signals and choices come from separate streams, so markets run with the same seed and trial share
 * those draws (common random numbers).
 * @throws InputError for a bad description or a measure that throws, and its subclass TraderError for a fault in a strategy.
 */
export function runTrial(market: Market, options: TrialOptions = {}): TrialResult {
  const { seed = DEFAULT_SEED, trial = 0 } = checkOptions("runTrial", options, ["seed", "trial"]);
  const parts = assemble(market, seed, checkInteger("trial", trial, { min: 0 }));
  play(parts, parts.setup.periods);
  return { measures: parts.journal.measures(), details: parts.journal.details() };
}

/** Checks a description and creates its traders, without running it. Returns its public facts, defaults filled in. */
export function checkMarket(market: Market): MarketSetup {
  const parts = assemble(market, DEFAULT_SEED, 0);
  play(parts, 0);
  return parts.setup;
}
