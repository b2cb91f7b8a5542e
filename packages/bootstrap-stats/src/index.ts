export {
  type ComparedStrategy,
  compareStrategies,
  type StrategyComparison,
  type StrategyComparisonOptions,
} from "./comparison/compare-strategies.js";
export { type ConfidenceSet, type ConfidenceSetOptions, modelConfidenceSet } from "./comparison/confidence-set.js";
export type { ComparisonMethod } from "./comparison/family.js";
export type { Benchmark, ComparisonOptions, SeriesList } from "./comparison/options.js";
export { type PositionTable, type SpanScore, scoreSpans } from "./comparison/position-table.js";
export {
  type SimultaneousMean,
  type SimultaneousMeans,
  type SimultaneousOptions,
  simultaneousMeans,
} from "./comparison/simultaneous-means.js";
export {
  type BestStrategyTest,
  realityCheck,
  type SuperiorAbilityOptions,
  type SuperiorAbilityTest,
  superiorPredictiveAbility,
} from "./comparison/superior-ability.js";
export {
  createWindowTest,
  type WindowTest,
  type WindowTestOptions,
  type WindowWinner,
} from "./comparison/window-test.js";
export { type OptimalBlockLength, optimalBlockLength } from "./descriptive/block-length.js";
export {
  type AutocorrelationOptions,
  autocorrelations,
  type StylisedFacts,
  type StylisedFactsOptions,
  stylisedFacts,
} from "./descriptive/stylised-facts.js";
export type { StatisticName } from "./estimators/create-estimator.js";
export type { BootstrapOptions, GroupResampling } from "./estimators/plan.js";
export type { StudentiseOptions } from "./estimators/row-estimator.js";
export type { Samples, Statistic } from "./estimators/samples.js";
export {
  type BootstrapInterval,
  bootstrapInterval,
  type IntervalOptions,
  meanInterval,
  sharpeInterval,
} from "./intervals/bootstrap-interval.js";
export type { IntervalMethod } from "./intervals/methods.js";
export {
  type BootstrapCovariance,
  type BootstrapReplicates,
  bootstrapCovariance,
  bootstrapReplicates,
} from "./intervals/replicates.js";
export { type StudentInterval, studentInterval } from "./intervals/student-interval.js";
export {
  type DeflatedSharpeOptions,
  type DeflatedSharpeRatio,
  deflatedSharpeRatio,
} from "./performance/deflated-sharpe-ratio.js";
export {
  type DirectionalAccuracy,
  type DirectionTest,
  directionalAccuracy,
  pesaranTimmermann,
  pesaranTimmermannStatistic,
} from "./performance/direction.js";
export { type Drawdown, drawdown } from "./performance/drawdown.js";
export { type ReturnsOptions, returnsFromPrices } from "./performance/returns.js";
export { type SharpeOptions, sharpeRatio } from "./performance/sharpe-ratio.js";
export type { Block, Resampler, Resampling, ResamplingScheme } from "./resampling/schemes.js";
export { benjaminiHochberg, holm } from "./significance/adjust-p-values.js";
export {
  compareSharpeRatios,
  type SharpeComparison,
  type SharpeComparisonOptions,
} from "./significance/compare-sharpe-ratios.js";
export { type PermutationOptions, type PermutationTest, permutationTest } from "./significance/permutation-test.js";
