import { runTrial, standardMeasures } from "@outcry/market-core";
import { InputError } from "@outcry/numerics";
import type { Settings } from "../files/settings.js";
import { buildMarket, describeMarket } from "../market/build-market.js";
import { trialCost } from "../market/cost.js";
import type { Experiment, MarketDescription } from "../market/experiment.js";
import { locating } from "../market/file/parts.js";
import { sameDefaultRange } from "../market/price-range.js";
import { checkRanges, rangeMean } from "../market/ranges.js";
import { checkTreatmentNames, holdsCode, treatmentPlace, treatmentsOf } from "../market/source.js";
import type { Model } from "./model.js";

/**
 * Sizing a market creates its traders, outside any time limit. So a user's own strategy has its options checked by its
 * factory, and then a built-in one takes its seats.
 */
function withoutOwnTraders(description: MarketDescription): MarketDescription {
  if (!description.groups.some(({ strategy }) => holdsCode(strategy))) return description;
  buildMarket(description);
  const groups = description.groups.map((group) =>
    holdsCode(group.strategy) ? { ...group, strategy: { kind: "giveaway" as const } } : group,
  );
  return { ...description, groups };
}

function checkFinite(measure: string, mean: number): number {
  if (Math.abs(mean) !== Number.POSITIVE_INFINITY) return mean;
  throw new InputError(`The measure "${measure}" must be finite, or NaN where it is undefined; got ${mean}.`);
}

/** A treatment's settings come after the cell's, so a control can undo what the sweep varies. */
export function marketModel(experiment: Experiment): Model {
  checkTreatmentNames(experiment);
  const treatments = treatmentsOf(experiment);
  const describe = (settings: Settings, at: number) => describeMarket(experiment, settings, treatments[at].set ?? {});
  const checkPriceRange = sameDefaultRange();
  return {
    base: experiment,
    treatments,
    ranges: Object.keys(experiment.ranges ?? { all: {} }),
    check: (settings, at) =>
      locating(treatmentPlace(experiment, treatments[at]), () => {
        const description = describe(settings, at);
        const { periods, turns } = trialCost(withoutOwnTraders(description), checkPriceRange);
        checkRanges(experiment, periods);
        const { measures = standardMeasures(), groups } = description;
        // One of the measures is usually one for each group.
        return { turns, measures: measures.length + groups.length - 1 };
      }),
    prepare(settings, at) {
      const market = buildMarket(describe(settings, at));
      const ranges = Object.values(checkRanges(experiment, market.periods ?? 1));
      return (seed, trial) => {
        const measures = Object.entries(runTrial(market, { seed, trial }).measures);
        return Object.fromEntries(
          measures.map(([name, series]) => [name, ranges.map((range) => checkFinite(name, rangeMean(series, range)))]),
        );
      };
    },
  };
}
