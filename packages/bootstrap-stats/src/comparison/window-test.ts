import { checkChoice, checkInteger, createRandom, InputError } from "@outcry/numerics";
import { sharedPlan } from "./batches.js";
import { type ComparisonMethod, everyMember, groupBy, METHODS } from "./family.js";
import { LazyWindow } from "./lazy-window.js";
import { allowedExceedances, type ComparisonOptions, checkDraws, checkSignificance, MIN_PERIODS } from "./options.js";
import type { PositionTable, SpanScore } from "./position-table.js";
import { sharpeOf, varies } from "./sharpe-moments.js";
import { strongest } from "./stepdown.js";

/** @internal */
export interface WindowTestOptions extends ComparisonOptions {
  /** Periods in a window. */
  readonly windowLength: number;
  /** Default `"bootstrapT"`. */
  readonly method?: ComparisonMethod;
  /** Default 0.05. */
  readonly significance?: number;
  /** For each strategy, a label for the family within which its p-value is adjusted. */
  readonly families: ArrayLike<number>;
}

/**
 * A strategy that beats holding the asset. Sharpe ratios are per period.
 * @internal
 */
export interface WindowWinner extends SpanScore {
  readonly index: number;
  /** The observed statistic of the chosen method. */
  readonly statistic: number;
  readonly adjustedPValue: number;
}

/**
 * Returns those `candidates` that beat the asset in the window that begins at `start`, in no set order.
 * @internal
 */
export type WindowTest = (table: PositionTable, start: number, candidates: readonly number[]) => WindowWinner[];

/** All resampled statistics of a window are kept, at 8 bytes each. */
const MAX_STATISTICS = 50_000_000;
const MAX_DRAWS = 250_000_000;

/** Neighbours in a grid are alike, so a scattered order raises the maximum sooner. Mirror images stay together. */
function probingOrder({ sources }: PositionTable): number[] {
  const bySource = [...groupBy(everyMember(sources.length), sources).values()];
  createRandom(0, "probing order").shuffleInPlace(bySource);
  return bySource.flat();
}

/**
 * Prepares the Sharpe test of `compareStrategies` for many windows of strategies that trade one asset, which is their
 * benchmark. Only strategies that did better than the asset are reported. Verdicts and adjusted p-values equal those
 * of `compareStrategies` on the window with the same options, but work stops once no candidate can be rejected.
 * @internal
 */
export function createWindowTest(options: WindowTestOptions): WindowTest {
  const { families } = options;
  const draws = checkDraws(checkInteger("windowLength", options.windowLength, { min: MIN_PERIODS }), options);
  const method = checkChoice("method", options.method ?? "bootstrapT", METHODS);
  const significance = checkSignificance(options.significance);
  const allowed = allowedExceedances(significance, draws.resamples);
  checkInteger("strategies x resamples", families.length * draws.resamples, { max: MAX_STATISTICS });
  checkInteger("windowLength x resamples", draws.size * draws.resamples, { max: MAX_DRAWS });
  const plan = sharedPlan(draws);
  const familiesOf = new WeakMap<PositionTable, Map<number, number[]>>();

  return (table, start, candidates) => {
    checkInteger("start", start, { min: 0, max: table.returns.length - draws.size });
    if (table.positions.length !== families.length) {
      throw new InputError(
        `families must hold one label for each of ${table.positions.length} strategies; got ${families.length}.`,
      );
    }
    const membersOf = familiesOf.getOrInsertComputed(table, () => groupBy(probingOrder(table), families));
    const window = new LazyWindow(plan, table, start, method);
    const { family } = window;
    // A constant return has no Sharpe ratio to beat.
    if (!varies(family.benchmark)) return [];
    const hopefuls = candidates.filter((member) => family.contrast(member).estimate > 0);
    // With several families, one pass over all their candidates fills the tiles and settles most of them.
    if (method === "scaled" || membersOf.size > 1) family.resample(hopefuls);

    const winners: WindowWinner[] = [];
    for (const [label, entrants] of groupBy(hopefuls, families)) {
      const members = membersOf.get(label) ?? [];
      const best = strongest(entrants.map((member) => window.hypothesis(member)));
      if (!window.mayReject(best, members, allowed)) continue;
      const wanted = new Set(entrants);
      for (const { hypothesis, adjustedPValue } of window.stepDown(members, significance)) {
        const { member: index, statistic } = hypothesis;
        if (!wanted.has(index) || adjustedPValue > significance) continue;
        const [sharpe, benchmarkSharpe] = [family.moments(index), family.benchmark].map((each) =>
          sharpeOf(each, draws.size),
        );
        winners.push({ index, sharpe, benchmarkSharpe, statistic, adjustedPValue });
      }
    }
    return winners;
  };
}
