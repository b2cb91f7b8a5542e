export {
  analyseEconomy,
  type EconomyAnalysis,
  type InformationBounds,
  informationBounds,
} from "./equilibrium/analysis.js";
export { type BayesianEquilibrium, bayesianEquilibrium } from "./equilibrium/bayesian.js";
export { type Certificate, type ClaimedEquilibrium, certifyEquilibrium } from "./equilibrium/certificate.js";
export {
  type PublicInformationRegime,
  type PublicInformationSolution,
  solvePublicInformation,
} from "./equilibrium/closed-forms/public-information.js";
export { type SymmetricSolution, solveSymmetricEconomy } from "./equilibrium/closed-forms/symmetric.js";
export {
  type ComparativeStaticsOptions,
  type ComparativeStaticsPoint,
  comparativeStatics,
} from "./equilibrium/comparative-statics.js";
export { ConvergenceError } from "./equilibrium/convergence-error.js";
export { type DrawOptions, drawMarkets, type MarketDraws } from "./equilibrium/draws.js";
export {
  checkEconomy,
  ECONOMY_LIMITS,
  type Economy,
  type SymmetricParameters,
  symmetricEconomy,
  type TraderType,
} from "./equilibrium/economy.js";
export { type ChowLiuEquilibrium, chowLiuEquilibrium, type EquilibriumTree } from "./equilibrium/equilibrium.js";
export {
  type Generation,
  type MarketLearningOptions,
  priceGaps,
  resolveLearning,
  simulateLearning,
} from "./equilibrium/learning/simulate-learning.js";
export type { Demand, Price } from "./equilibrium/price.js";
export type { EquilibriumTie } from "./equilibrium/solver/ties.js";
export { type TreeChoice, treeWelfare } from "./equilibrium/tree-welfare.js";
export type { MarketEdge, MarketVariable } from "./equilibrium/trees.js";
export type { MarketWelfare, TypeWelfare, Welfare } from "./equilibrium/welfare.js";
export { toBif } from "./formats/bif.js";
export { toDot } from "./formats/dot.js";
export { loadModel, saveModel } from "./formats/json.js";
export type { Normal } from "./gaussian/covariance.js";
export { type CovarianceOptions, treeFromCovariance } from "./gaussian/from-covariance.js";
export type { Evidence, RowOptions } from "./inference/codec.js";
export { klDivergence } from "./inference/divergence.js";
export type { DiscreteMarginal, GaussianMarginal, Marginal } from "./inference/engine.js";
export {
  impliedCovariance,
  logProbability,
  marginals,
  mostProbable,
  type SampleOptions,
  sampleRows,
} from "./inference/queries.js";
export {
  classify,
  impute,
  type LogLikelihood,
  logLikelihood,
  memberships,
  type Prediction,
} from "./inference/row-queries.js";
export { type ClassifierOptions, learnClassifier } from "./learning/learn-classifier.js";
export { learnMixture, type MixtureFit, type MixtureOptions } from "./learning/learn-mixture.js";
export { detectKind, learnTree } from "./learning/learn-tree.js";
export type { LearningOptions } from "./learning/problem.js";
export type {
  Category,
  DiscreteTree,
  DiscreteVariable,
  Distribution,
  GaussianTree,
  GaussianVariable,
  Model,
  Tree,
  TreeClassifier,
  TreeEdge,
  TreeKind,
  TreeMixture,
} from "./model.js";
export { maximumSpanningTree, type WeightedEdge } from "./structure/maximum-spanning-tree.js";
export type { StructureOptions } from "./structure/options.js";
export type { Cell, Row } from "./table/table.js";
