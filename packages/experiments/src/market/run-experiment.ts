import { checkInteger, checkNumber, checkOptions, DEFAULT_SEED, InputError } from "@outcry/numerics";
import { type RunControls, runTasks } from "@outcry/runner";
import { studyTask } from "../study-task.js";
import { describeMarket } from "./build-market.js";
import { type TrialCost, trialCost } from "./cost.js";
import type { Experiment } from "./experiment.js";
import { type ExperimentResult, joinTreatments } from "./experiment-result.js";
import { locating } from "./file/parts.js";
import { EXPERIMENT_LIMITS } from "./limits.js";
import { sameDefaultRange } from "./price-range.js";
import { checkRanges } from "./ranges.js";
import { summariseTreatment, type TreatmentPlan } from "./results.js";
import {
  checkTreatmentNames,
  checkWorkers,
  type ExperimentSource,
  holdsCode,
  isModule,
  loadExperiment,
  treatmentPlace,
  treatmentsOf,
} from "./source.js";
import { trialTask } from "./tasks.js";

/** `trials`, `seed` and `confidence` override the experiment's own. */
export interface ExperimentOptions extends RunControls, Pick<Experiment, "trials" | "seed" | "confidence"> {}

/** Finds every mistake that can be found without running a trial. */
export function planTreatments(experiment: Experiment): (TreatmentPlan & TrialCost)[] {
  checkTreatmentNames(experiment);
  const checkPriceRange = sameDefaultRange();
  return treatmentsOf(experiment).map((treatment) => {
    const { name, set = {} } = treatment;
    return locating(treatmentPlace(experiment, treatment), () => {
      const cost = trialCost(describeMarket(experiment, set), checkPriceRange);
      return { name, rangePeriods: checkRanges(experiment, cost.periods), ...cost };
    });
  });
}

function checkSize(costs: readonly TrialCost[], trials: number): void {
  const total = (field: "turns" | "bytes") => trials * costs.reduce((sum, cost) => sum + cost[field], 0);
  const refuse = (size: string, limit: string) =>
    new InputError(
      `The experiment needs about ${size}; the limit is ${limit}. Use fewer trials or periods, or a sweep.`,
    );
  const { turns, megabytes } = EXPERIMENT_LIMITS;
  if (total("turns") > turns) throw refuse(`${total("turns").toPrecision(2)} turns`, turns.toExponential());
  if (total("bytes") > megabytes * 1e6)
    throw refuse(`${Math.round(total("bytes") / 1e6)} MB for its results`, `${megabytes} MB`);
}

/**
 * Runs every treatment of an experiment for the same trials, on threads if the job is large enough, and summarises
 * each measure with an interval across trials. Trial `i` is `runTrial(market, { seed, trial: i })` in every treatment,
 * so treatments share their luck, and the number of threads changes nothing.
 */
export async function runExperiment(
  source: ExperimentSource,
  options: ExperimentOptions = {},
): Promise<ExperimentResult> {
  checkOptions("runExperiment", options, ["trials", "seed", "confidence", "workers", "signal", "onProgress"]);
  const experiment = await loadExperiment(source);
  const { trials = experiment.trials ?? 100, seed = experiment.seed ?? DEFAULT_SEED, signal, onProgress } = options;
  const { confidence = experiment.confidence ?? 0.95 } = options;
  checkInteger("trials", trials, { min: 1, max: EXPERIMENT_LIMITS.trials });
  checkInteger("seed", seed);
  checkNumber("confidence", confidence, { above: 0, below: 1 });
  const plans = planTreatments(experiment);
  checkSize(plans, trials);

  const code = isModule(source) ? { shared: { seed }, userModule: source } : { shared: { seed, experiment } };
  const results = await runTasks(
    { task: studyTask("market", { trialTask }), count: trials * plans.length, ...code },
    { workers: checkWorkers(!isModule(source) && holdsCode(experiment), options.workers), signal, onProgress },
  );
  const treatments = plans.map((plan, at) => {
    const own = Array.from({ length: trials }, (_, trial) => results[trial * plans.length + at]);
    return summariseTreatment(plan, own, confidence);
  });
  return joinTreatments({ name: experiment.name ?? null, seed, confidence }, treatments);
}
