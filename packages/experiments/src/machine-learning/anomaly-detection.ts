import { type ScanOptions, scanAnomalies } from "@outcry/decision-tree-agents";
import { type Measure, priceReturns, type ReturnOptions } from "@outcry/market-core";
import { checkInteger, checkOptions } from "@outcry/numerics";

export interface AnomalyDetectionOptions
  extends ReturnOptions,
    Pick<ScanOptions, "models" | "windowLength" | "resamples" | "significance"> {}

const KEYS = ["name", "asset", "interval", "source", "models", "windowLength", "resamples", "significance"] as const;

/**
 * Runs the anomaly scan on the last `windowLength` bars of a trial (default 250), and reports 1 in the last period if
 * it finds an anomaly, or else 0. One window needs no shuffles, but `significance` is only its nominal rate of false
 * alarms: 5% gives about 8% on the default grid. The bars before the window must cover the models' warm-up. Its details
 * are the window's returns.
 */
export function anomalyDetection(options: AnomalyDetectionOptions = {}): Measure<number[]> {
  checkOptions("anomalyDetection", options, KEYS);
  const { name = "anomalyDetection", models, windowLength = 250, resamples, significance, ...returnOptions } = options;
  checkInteger("windowLength", windowLength, { min: 10 });
  const allReturns = priceReturns(returnOptions);
  return {
    name,
    create(setup) {
      const recorder = allReturns.create(setup);
      const returns = () => recorder.details?.() ?? [];
      return {
        ...recorder,
        onPeriodEnd({ period }) {
          if (period < setup.periods - 1) return Number.NaN;
          const bars = checkInteger(`The number of returns for ${name}`, returns().length, { min: windowLength });
          const window = { start: bars - windowLength, windowLength, shuffles: 0 };
          return scanAnomalies(returns(), { ...window, models, resamples, significance }).flaggedWindows;
        },
        details: () => returns().slice(-windowLength),
      };
    },
  };
}
