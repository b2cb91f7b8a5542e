import { checkChoice, checkOptions, type SumPlan } from "@outcry/numerics";
import { BOOTSTRAP_OPTIONS } from "../estimators/plan.js";
import { forEachBatch } from "./batches.js";
import { everyMember } from "./family.js";
import { fittedResampling } from "./fitted-resampling.js";
import { KeptMeans, meanFamily } from "./mean-family.js";
import {
  type Benchmark,
  type ComparisonOptions,
  checkBenchmark,
  checkDraws,
  checkSeriesList,
  type SeriesList,
} from "./options.js";
import { clearMaxima, hypothesisOf, pValueOf, strongest } from "./stepdown.js";
import { gatherErrors, testFamily } from "./test-family.js";

/** A test of the null that no strategy has a higher mean return than the benchmark. */
export interface BestStrategyTest {
  /** The index of the strategy with the largest statistic. */
  readonly best: number;
  /** Its mean return less the benchmark's, per period. */
  readonly estimate: number;
  readonly pValue: number;
}

export interface SuperiorAbilityTest extends BestStrategyTest {
  /** A liberal bound on `pValue`, which takes every strategy that did worse than the benchmark to be worse. */
  readonly lowerPValue: number;
  /** A conservative bound, which takes every strategy to be exactly as good as the benchmark. */
  readonly upperPValue: number;
}

export interface SuperiorAbilityOptions extends ComparisonOptions {
  /** `"scaled"` (the default) is Hansen's test; `"raw"` leaves the means unstudentised, as Python's `arch` does. */
  readonly method?: "scaled" | "raw";
}

function checkInput(strategies: SeriesList, benchmark: Benchmark, options: ComparisonOptions) {
  const size = checkSeriesList("strategies", strategies);
  const input = { name: "strategies", series: strategies, benchmark: checkBenchmark(benchmark, size) };
  const { resampling = fittedResampling(strategies, input.benchmark) } = options;
  return { input, draws: checkDraws(size, { ...options, resampling }), count: strategies.length };
}

/**
 * White's (2000) reality check of whether the best of many strategies has a higher mean return than the benchmark.
 * To compare forecasts, negate their losses.
 */
export function realityCheck(
  strategies: SeriesList,
  benchmark: Benchmark,
  options: ComparisonOptions = {},
): BestStrategyTest {
  checkOptions("realityCheck", options, BOOTSTRAP_OPTIONS);
  const { input, draws, count } = checkInput(strategies, benchmark, options);
  const { members } = testFamily({
    draws,
    count,
    method: "raw",
    open: (plan) => meanFamily(plan, input, "raw"),
  });
  const best = members.reduce((leader, { estimate }, at) => (estimate > members[leader].estimate ? at : leader), 0);
  return { best, estimate: members[best].estimate, pValue: members[best].adjustedPValue };
}

/**
 * Hansen's (2005) test for superior predictive ability: the reality check, studentised, and blind to strategies that
 * are clearly worse than the benchmark. If none did better than the benchmark, every p-value is 1.
 * On a year of daily returns and hundreds of strategies it rejects too often; `compareStrategies` does not.
 */
export function superiorPredictiveAbility(
  strategies: SeriesList,
  benchmark: Benchmark,
  options: SuperiorAbilityOptions = {},
): SuperiorAbilityTest {
  checkOptions("superiorPredictiveAbility", options, [...BOOTSTRAP_OPTIONS, "method"]);
  const { input, draws, count } = checkInput(strategies, benchmark, options);
  const method = checkChoice("method", options.method ?? "scaled", ["scaled", "raw"] as const);
  const errors = gatherErrors(count, draws.resamples);
  // A strategy keeps its shortfall in the resamples if that is more than so many standard errors.
  const cutOffs = [0, Math.sqrt(2 * Math.log(Math.log(draws.size))), Number.POSITIVE_INFINITY];
  const exceedances = [0, 0, 0];
  let [best, estimate] = [0, 0];

  function countExceedances(family: KeptMeans): void {
    const { space, spare } = family;
    const { resamples } = space.plan;
    const contrasts = everyMember(count).map((member) => family.contrast(member));
    const hypotheses = contrasts.map((contrast, member) =>
      hypothesisOf(member, contrast, method, errors.of(member, contrast)),
    );
    best = strongest(hypotheses).member;
    estimate = contrasts[best].estimate;
    const [shifted] = family.scratch;
    cutOffs.forEach((cutOff, variant) => {
      clearMaxima(family);
      for (const { member, rowScale } of hypotheses) {
        if (rowScale === 0) continue;
        const contrast = contrasts[member];
        const shift = contrast.estimate < -cutOff * errors.of(member, contrast) ? contrast.estimate : 0;
        space.kernel.combine(shifted, 1, space.row(member), 0, space.row(member), shift, resamples);
        space.kernel.raiseMaxima(spare, shifted, rowScale, false, resamples);
      }
      exceedances[variant] += space.kernel.countReaching(spare, hypotheses[best].threshold, false, resamples);
    });
  }

  forEachBatch(draws, count, (plan: SumPlan) => new KeptMeans(plan, input), errors.add, countExceedances);
  const [lowerPValue, pValue, upperPValue] = exceedances.map((found) =>
    estimate > 0 ? pValueOf(found, draws.resamples) : 1,
  );
  return { best, estimate, pValue, lowerPValue, upperPValue };
}
