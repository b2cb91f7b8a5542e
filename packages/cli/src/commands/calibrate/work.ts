import { returnsFromPrices } from "@outcry/bootstrap-stats";
import { type PriceOptions, readPrices } from "@outcry/data";
import { type Calibration, type CalibrationOptions, runCalibration } from "@outcry/experiments";
import type { Outcome } from "../../program/command.js";
import { announceReading, progressBar } from "../../terminal/progress.js";
import { priceFields } from "../shared/price-file.js";
import { readStudyFile } from "../shared/study-file.js";

export async function work(
  file: string,
  options: CalibrationOptions & PriceOptions & { prices: string },
): Promise<Outcome> {
  const { study, inputs } = await readStudyFile<Calibration>("calibration", file);
  const { prices: priceFile, trials, evaluations, seed, confidence, workers, ...reading } = options;
  announceReading(priceFile);
  const prices = await readPrices(priceFile, reading);
  const returns = returnsFromPrices(prices.closes);
  const onProgress = progressBar("Trials, at most");
  const result = await runCalibration(returns, study, { trials, evaluations, seed, confidence, workers, onProgress });
  const { search, simulatedReturns: _series, ...fit } = result;
  return {
    json: { ...fit, evaluations: search.length, prices: priceFields(prices) },
    inputs: [...inputs, prices.source],
    seed: result.seed,
    present: async () => (await import("./present.js")).present(result, prices, returns),
  };
}
