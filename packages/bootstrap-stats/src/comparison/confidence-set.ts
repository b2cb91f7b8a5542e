import { checkChoice, checkInteger, checkOptions } from "@outcry/numerics";
import { checkConfidence } from "../checks.js";
import { BOOTSTRAP_OPTIONS } from "../estimators/plan.js";
import { forEachBatch } from "./batches.js";
import { type Elimination, eliminateByMax, eliminateByRange, forEachPair } from "./eliminations.js";
import { everyMember } from "./family.js";
import { fittedResampling } from "./fitted-resampling.js";
import { KeptMeans } from "./mean-family.js";
import { allowedExceedances, type ComparisonOptions, checkDraws, checkSeriesList, type SeriesList } from "./options.js";
import { pValueOf } from "./stepdown.js";

export interface ConfidenceSetOptions extends ComparisonOptions {
  /** `"range"` (the default) compares every pair of models; `"max"` compares each with the average of those left. */
  readonly statistic?: "range" | "max";
  /** The chance that the set holds every best model. Default 0.95. */
  readonly confidence?: number;
}

export interface ConfidenceSet {
  /** The indices of the models that cannot be told from the best, in rising order. */
  readonly included: readonly number[];
  /** In the order given. A model is included if its `pValue` is above 1 - `confidence`. */
  readonly models: readonly { readonly meanLoss: number; readonly pValue: number }[];
  /** The indices of all models, from the first to be eliminated to the last one left. */
  readonly eliminationOrder: readonly number[];
}

/** Time and memory grow with the square of the number of models. */
const MAX_MODELS = 5000;

/** Relative to the size of the losses. */
const ROUNDING_NOISE = 1e-12;

/** Where a pair's variance is kept, in a triangle. */
const pairIndex = (a: number, b: number) => (a > b ? (a * (a + 1)) / 2 + b : (b * (b + 1)) / 2 + a);

/**
 * The model confidence set of Hansen, Lunde and Nason (2011): the models that cannot be told from the one with the
 * least expected loss. `losses` holds one series for each model, and less is better, so negate returns.
 */
export function modelConfidenceSet(losses: SeriesList, options: ConfidenceSetOptions = {}): ConfidenceSet {
  checkOptions("modelConfidenceSet", options, [...BOOTSTRAP_OPTIONS, "statistic", "confidence"]);
  const size = checkSeriesList("losses", losses);
  const count = checkInteger("losses.length", losses.length, { max: MAX_MODELS });
  const { resampling = fittedResampling(losses) } = options;
  const draws = checkDraws(size, { ...options, resampling });
  const statistic = checkChoice("statistic", options.statistic ?? "range", ["range", "max"]);
  const allowed = allowedExceedances(1 - checkConfidence(options.confidence), draws.resamples);
  const variances = new Float64Array(pairIndex(count, 0));
  const exceedances = new Int32Array(count);
  let means: number[] = [];
  let elimination: Elimination | undefined;

  function addVariances({ space }: KeptMeans): void {
    const { resamples } = space.plan;
    forEachPair(count, (model, rival) => {
      const meanSquare = space.kernel.meanSquareGap(space.row(model), space.row(rival), resamples);
      variances[pairIndex(model, rival)] += (meanSquare * resamples) / draws.resamples;
    });
  }

  function eliminate(family: KeptMeans): Elimination {
    const contrasts = everyMember(count).map((model) => family.contrast(model));
    means = contrasts.map(({ estimate }) => estimate);
    const scale = contrasts.reduce((most, each) => Math.max(most, Math.abs(each.estimate) + each.textbookError), 0);
    const variance = (first: number, second: number) => variances[pairIndex(first, second)];
    return (statistic === "range" ? eliminateByRange : eliminateByMax)({
      means,
      variance,
      noise: ROUNDING_NOISE * scale,
    });
  }

  forEachBatch(
    draws,
    count,
    (plan) => new KeptMeans(plan, { name: "losses", series: losses }),
    addVariances,
    (family) => {
      elimination ??= eliminate(family);
      elimination.count(family, exceedances);
    },
  );

  // A model leaves only once all before it have, so its count is the largest so far. The last never leaves.
  const counts = new Int32Array(count).fill(draws.resamples);
  const eliminated = elimination?.steps.map(({ member }) => member) ?? [];
  for (let step = 0, most = 0; step < eliminated.length; step++) {
    most = Math.max(most, exceedances[step]);
    counts[eliminated[step]] = most;
  }
  return {
    included: everyMember(count).filter((model) => counts[model] > allowed),
    models: means.map((meanLoss, model) => ({ meanLoss, pValue: pValueOf(counts[model], draws.resamples) })),
    eliminationOrder: [...new Set([...eliminated, ...everyMember(count)])],
  };
}
