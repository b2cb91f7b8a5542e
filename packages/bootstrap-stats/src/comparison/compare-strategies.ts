import { checkChoice, checkOptions, checkSeries, InputError, type SumPlan } from "@outcry/numerics";
import { checkConfidence } from "../checks.js";
import { BOOTSTRAP_OPTIONS } from "../estimators/plan.js";
import { isReturnNoise } from "../performance/return-noise.js";
import {
  annualisingFactor,
  riskFreeSeries,
  SHARPE_OPTIONS,
  type SharpeOptions,
  subtractRiskFree,
} from "../performance/sharpe-ratio.js";
import { type ComparisonMethod, everyMember, type Family, METHODS } from "./family.js";
import { meanFamily } from "./mean-family.js";
import {
  allowedExceedances,
  type Benchmark,
  type ComparisonOptions,
  checkBenchmark,
  checkDraws,
  checkSeriesList,
  checkSignificance,
  type SeriesList,
  VALUE_BOUNDS,
} from "./options.js";
import { SharpeFamily } from "./sharpe-family.js";
import { type Moments, varies } from "./sharpe-moments.js";
import { testFamily } from "./test-family.js";

export interface StrategyComparisonOptions extends ComparisonOptions, Omit<SharpeOptions, "periodsPerYear"> {
  /** What is compared. Default `"sharpe"`. */
  readonly statistic?: "sharpe" | "mean";
  /** Default `"bootstrapT"`. */
  readonly method?: ComparisonMethod;
  /** The chance of rejecting any true null. Default 0.05. */
  readonly significance?: number;
  /** The chance that all the lower bounds hold at once. Default 0.95. */
  readonly confidence?: number;
  /** Annualises estimates, errors and bounds, which are otherwise per period. `annualRiskFreeRate` needs it. */
  readonly periodsPerYear?: number;
}

const OPTIONS = [...BOOTSTRAP_OPTIONS, ...SHARPE_OPTIONS, "statistic", "method", "significance", "confidence"] as const;

export interface ComparedStrategy {
  /** The strategy's Sharpe ratio or mean, less the benchmark's. */
  readonly estimate: number;
  /** From the resamples. */
  readonly standardError: number;
  /** A lower bound that holds for all strategies at once. */
  readonly lower: number;
  /** One-sided, as if this had been the only strategy tried. */
  readonly pValue: number;
  /** The least familywise error rate at which this strategy is found to beat the benchmark. */
  readonly adjustedPValue: number;
  /** Whether the null of no advantage is rejected: `adjustedPValue` is at most `significance`. */
  readonly rejected: boolean;
}

export interface StrategyComparison {
  /** In the order given. */
  readonly strategies: readonly ComparedStrategy[];
}

function checkHasRatio(name: string, returns: ArrayLike<number>, moments: Moments): void {
  if (!(moments.variance < VALUE_BOUNDS.max)) checkSeries(name, returns, VALUE_BOUNDS);
  if (moments.mean === 0 || (varies(moments) && !isReturnNoise(Math.sqrt(moments.variance), moments.mean))) return;
  throw new InputError(
    `${name} must vary to have a Sharpe ratio; got an excess return of ${Number(moments.mean.toPrecision(9))} in ` +
      "every period. If that is the risk-free return, give it as riskFreeReturns.",
  );
}

function sharpeFamily(
  plan: SumPlan,
  strategies: SeriesList,
  benchmark: ArrayLike<number>,
  riskFree: Float64Array,
  studentised: boolean,
): Family {
  const hasRiskFree = riskFree.some((value) => value !== 0);
  function write(member: number, returns: Float64Array): void {
    returns.set(strategies[member]);
    if (hasRiskFree) subtractRiskFree(returns, riskFree);
  }
  const excess = subtractRiskFree(Float64Array.from(benchmark), riskFree);
  const members = everyMember(strategies.length);
  const family = new SharpeFamily(plan, { sources: members, benchmark: excess, write }, studentised);
  checkHasRatio("benchmark", benchmark, family.benchmark);
  family.resample(members);
  for (const [member, returns] of strategies.entries())
    checkHasRatio(`strategies[${member}]`, returns, family.moments(member));
  return family;
}

/**
 * Tests which strategies beat a benchmark, allowing for how many were tried and how alike they are, by the stepdown
 * of Romano and Wolf (2005, 2016). `strategies` holds one series of simple returns for each, of at least 10 periods.
 * `"cash"` earns the risk-free return. A copy of the benchmark has an estimate of 0 and p-values of 1.
 */
export function compareStrategies(
  strategies: SeriesList,
  benchmark: Benchmark,
  options: StrategyComparisonOptions = {},
): StrategyComparison {
  checkOptions("compareStrategies", options, OPTIONS);
  const size = checkSeriesList("strategies", strategies);
  const draws = checkDraws(size, options);
  const statistic = checkChoice("statistic", options.statistic ?? "sharpe", ["sharpe", "mean"]);
  const method = checkChoice("method", options.method ?? "bootstrapT", METHODS);
  const significance = checkSignificance(options.significance);
  const confidence = checkConfidence(options.confidence);
  allowedExceedances(Math.min(significance, 1 - confidence), draws.resamples);
  if (options.annualRiskFreeRate !== undefined && options.periodsPerYear === undefined) {
    throw new InputError("periodsPerYear must be given with annualRiskFreeRate; got undefined.");
  }
  const sharpeOptions = { ...options, periodsPerYear: options.periodsPerYear ?? 1 };
  const rootPeriods = annualisingFactor(sharpeOptions);
  const factor = statistic === "sharpe" ? rootPeriods : sharpeOptions.periodsPerYear;
  const riskFree = riskFreeSeries("strategies[0]", size, sharpeOptions);
  const base = benchmark === "cash" ? riskFree : checkBenchmark(benchmark, size);

  const open = (plan: SumPlan) =>
    statistic === "sharpe"
      ? sharpeFamily(plan, strategies, base, riskFree, method === "bootstrapT")
      : meanFamily(plan, { name: "strategies", series: strategies, benchmark: base }, method);
  const tested = testFamily({ draws, count: strategies.length, open, method });
  const margins = tested.margins(confidence);
  return {
    strategies: tested.members.map(({ estimate, standardError, pValue, adjustedPValue }, member) => ({
      estimate: factor * estimate,
      standardError: factor * standardError,
      lower: factor * (estimate - margins[member]),
      pValue,
      adjustedPValue,
      rejected: adjustedPValue <= significance,
    })),
  };
}
