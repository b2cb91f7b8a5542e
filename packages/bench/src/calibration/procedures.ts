import {
  type BootstrapInterval,
  bootstrapInterval,
  compareSharpeRatios,
  compareStrategies,
  deflatedSharpeRatio,
  type IntervalOptions,
  meanInterval,
  modelConfidenceSet,
  permutationTest,
  pesaranTimmermann,
  realityCheck,
  type StrategyComparisonOptions,
  sharpeInterval,
  sharpeRatio,
  superiorPredictiveAbility,
} from "@outcry/bootstrap-stats";
import { DRIFT } from "./processes.js";

/** What one call is given. The first strategy is the planted rule when power is measured. */
export interface Sample {
  readonly strategies: readonly Float64Array[];
  readonly benchmark: Float64Array;
  /** The first strategy's calls on the benchmark's direction. */
  readonly forecasts: Float64Array;
  readonly draws: { readonly resamples: number; readonly seed: number };
}

interface Procedure {
  readonly name: string;
  /** Whether its error rate is held to the limit. */
  readonly isDefault?: boolean;
}

export interface IntervalProcedure extends Procedure {
  readonly truth: number;
  interval(series: Float64Array, draws: Sample["draws"]): BootstrapInterval;
}

export interface TestProcedure extends Procedure {
  /** Whether it can take only one strategy. */
  readonly isSingle?: boolean;
  /** The p-value for any difference at all or, if `firstOnly`, for the first strategy where a test can tell. */
  pValue(sample: Sample, firstOnly: boolean): number;
}

const perDay = { periodsPerYear: 1 };

const ofMean = (name: string, options: IntervalOptions): IntervalProcedure => ({
  name: `Mean, ${name}`,
  truth: DRIFT,
  interval: (series, draws) => meanInterval(series, { ...draws, ...options }),
});

const ofStatistic = (statistic: "median" | "standardDeviation", truth: number): IntervalProcedure => ({
  name: `\`bootstrapInterval\`, ${statistic}`,
  // The bootstrap of a spread needs a fourth moment, which t(4) lacks and this GARCH barely has.
  isDefault: statistic !== "standardDeviation",
  truth,
  interval: (series, draws) => bootstrapInterval(series, statistic, draws),
});

export const INTERVALS: readonly IntervalProcedure[] = [
  { name: "`meanInterval`", isDefault: true, truth: DRIFT, interval: meanInterval },
  {
    name: "`sharpeInterval`",
    isDefault: true,
    truth: DRIFT,
    interval: (series, draws) => sharpeInterval(series, { ...draws, ...perDay }),
  },
  // The default for a statistic of the user's own.
  { ...ofMean("expandedBca", { method: "expandedBca" }), isDefault: true },
  ofStatistic("median", DRIFT),
  ofStatistic("standardDeviation", 1),
  ...(["percentile", "basic", "normal", "bc", "bca"] as const).map((method) => ofMean(method, { method })),
  ofMean("bca, independent resampling", { method: "bca", resampling: { kind: "independent" } }),
];

const stepdown = (name: string, options: StrategyComparisonOptions): TestProcedure => ({
  name: `\`compareStrategies\`${name}`,
  isDefault: options.method === undefined,
  pValue({ strategies, benchmark, draws }, firstOnly) {
    const compared = compareStrategies(strategies, benchmark, { ...draws, ...options }).strategies;
    return firstOnly ? compared[0].adjustedPValue : Math.min(...compared.map(({ adjustedPValue }) => adjustedPValue));
  },
});

/** The set's cost grows with the square of the models, so 500 would take longer than all else together. */
export const MOST_SET_MODELS = 50;

/** A set errs if it leaves out any model when all are equally good. It finds the rule by leaving out the benchmark. */
const confidenceSet = (statistic: "range" | "max"): TestProcedure => ({
  name: `Model confidence set, ${statistic}`,
  pValue({ strategies, benchmark, draws }, firstOnly) {
    const losses = [benchmark, ...strategies.slice(0, MOST_SET_MODELS - 1)].map(negate);
    const { models } = modelConfidenceSet(losses, { ...draws, statistic });
    return firstOnly ? models[0].pValue : Math.min(...models.map(({ pValue }) => pValue));
  },
});

function negate(returns: Float64Array): Float64Array {
  const losses = new Float64Array(returns.length);
  for (let day = 0; day < losses.length; day++) losses[day] = -returns[day];
  return losses;
}

function deflatedPValue({ strategies }: Sample, firstOnly: boolean): number {
  // Its null is no excess return, so the common drift plays the risk-free rate.
  const options = { ...perDay, riskFreeReturns: DRIFT };
  const ratios = firstOnly ? [0] : strategies.map((returns) => sharpeRatio(returns, options));
  const best = strategies[ratios.indexOf(Math.max(...ratios))];
  return deflatedSharpeRatio(best, { ...options, candidates: strategies.length }).pValue;
}

export const TESTS: readonly TestProcedure[] = [
  stepdown("", {}),
  stepdown(", means", { statistic: "mean" }),
  stepdown(", raw", { method: "raw" }),
  stepdown(", scaled", { method: "scaled" }),
  { name: "Reality check", pValue: (s) => realityCheck(s.strategies, s.benchmark, s.draws).pValue },
  { name: "SPA", pValue: (s) => superiorPredictiveAbility(s.strategies, s.benchmark, s.draws).pValue },
  confidenceSet("range"),
  confidenceSet("max"),
  { name: "Deflated Sharpe ratio", pValue: deflatedPValue },
  {
    name: "Ledoit-Wolf",
    isSingle: true,
    pValue: (s) => compareSharpeRatios(s.strategies[0], s.benchmark, { ...s.draws, ...perDay }).pValue,
  },
  {
    name: "Permutation test",
    isSingle: true,
    pValue: ({ strategies: [first], benchmark, draws: { resamples, seed } }) =>
      permutationTest({ paired: [first, benchmark] }, { shuffles: resamples, seed }).pValue,
  },
  { name: "Pesaran-Timmermann", isSingle: true, pValue: (s) => pesaranTimmermann(s.forecasts, s.benchmark).pValue },
];
