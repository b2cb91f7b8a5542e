import { basename } from "node:path";
import { type ExperimentOptions, runExperiment } from "@outcry/experiments";
import type { Outcome } from "../../program/command.js";
import { stage } from "../../terminal/stage.js";
import { readExperiment } from "../shared/experiment-file.js";

export async function work(file: string, options: ExperimentOptions): Promise<Outcome> {
  const { experiment, inputs } = await readExperiment(file);
  const { trials, confidence, seed } = options;
  // A seed that was not typed stays undefined, so that the experiment's own applies.
  const result = await runExperiment(experiment, { ...stage("Trials", options), trials, confidence, seed });
  return {
    json: { ...result, treatments: result.treatments.map(({ trials: _raw, ...summaries }) => summaries) },
    inputs,
    seed: result.seed,
    present: async () => (await import("./present.js")).present(result.name || basename(file), result),
  };
}
