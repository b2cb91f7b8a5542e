export {
  type Calibration,
  type CalibrationSource,
  calibrationJsonSchema,
  parseCalibration,
} from "./calibration/calibration.js";
export { CALIBRATION_LIMITS } from "./calibration/limits.js";
export type { Moment } from "./calibration/moments.js";
export type { FitTest, FittedMoment, FittedParameter, ParameterStatus } from "./calibration/results.js";
export { type CalibrationOptions, type CalibrationResult, runCalibration } from "./calibration/run-calibration.js";
export { type EconomyFile, economyJsonSchema, parseEconomy } from "./economy/economy-file.js";
export type { LearningSummary } from "./economy/learning-summary.js";
export {
  type LearningCell,
  type LearningStudy,
  type LearningStudyOptions,
  runLearning,
} from "./economy/run-learning.js";
export type { LearningMeasure } from "./economy/tasks.js";
export type { Settings } from "./files/settings.js";
export { type AnomalyDetectionOptions, anomalyDetection } from "./machine-learning/anomaly-detection.js";
export { type ChowLiuTraderOptions, chowLiuTrader } from "./machine-learning/chow-liu-trader.js";
export { type DecisionTreeTraderOptions, decisionTreeTrader } from "./machine-learning/decision-tree-trader.js";
export type { Experiment, ExperimentGroup, MarketDescription, PeriodRange, Treatment } from "./market/experiment.js";
export { type ExperimentResult, firstTrials } from "./market/experiment-result.js";
export { experimentJsonSchema, parseExperiment } from "./market/file/schema.js";
export { EXPERIMENT_LIMITS } from "./market/limits.js";
export { type Contrast, type TreatmentResult, trialMeans } from "./market/results.js";
export { type ExperimentOptions, runExperiment } from "./market/run-experiment.js";
export { type ExperimentSource, loadExperiment } from "./market/source.js";
export type { ParameterSpan } from "./parameters/span.js";
export { type RunScanOptions, runScan } from "./scan/run-scan.js";
export type { AdjustedTest, PairedTest } from "./summaries/contrasts.js";
export { summariseShare } from "./summaries/share.js";
export {
  differences,
  ratioOfMeans,
  type Summary,
  type SummaryOptions,
  type SummarySeries,
  summarise,
  summariseEach,
  type TrialValues,
} from "./summaries/summary.js";
export type { Label, SweepParameter } from "./sweep/labels.js";
export { SWEEP_LIMITS } from "./sweep/limits.js";
export type { CellSummary, SweepCell, SweepFailure } from "./sweep/results.js";
export {
  runSweep,
  type SweepOptions,
  type SweepResult,
  type SweepWorkerOptions,
  serveSweeps,
} from "./sweep/run-sweep.js";
export {
  type Design,
  type GridDesign,
  type LatinHypercubeDesign,
  type ListDesign,
  parseSweep,
  type Sweep,
  type SweepSource,
  sweepJsonSchema,
} from "./sweep/sweep.js";
export { type SweepTable, sweepTables } from "./sweep/tables.js";
