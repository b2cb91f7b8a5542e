import { checkInteger, describeValue, InputError } from "@outcry/numerics";
import { type Contrast, contrastTreatments, summariseTreatment, type TreatmentResult } from "./results.js";

/** `periods`, `rangePeriods`, `measures` and `ranges` are those of the first treatment. */
export interface ExperimentResult extends Pick<TreatmentResult, "periods" | "rangePeriods" | "measures" | "ranges"> {
  readonly name: string | null;
  readonly seed: number;
  readonly trials: number;
  readonly confidence: number;
  readonly treatments: readonly TreatmentResult[];
  /** One for each later treatment, range and measure. */
  readonly contrasts: readonly Contrast[];
}

export function joinTreatments(
  { name, seed, confidence }: Pick<ExperimentResult, "name" | "seed" | "confidence">,
  treatments: readonly TreatmentResult[],
): ExperimentResult {
  const [{ trials, periods, rangePeriods, measures, ranges }] = treatments;
  const about = { name, seed, trials: trials.length, confidence, periods, rangePeriods };
  return { ...about, measures, ranges, treatments, contrasts: contrastTreatments(treatments, confidence) };
}

/** What a run of only `count` trials would have given, since a trial depends only on the seed and its own number. */
export function firstTrials(result: ExperimentResult, count: number): ExperimentResult {
  if (!Array.isArray(result?.treatments?.[0]?.trials)) {
    throw new InputError(`result must be what runExperiment gives, with its trials; got ${describeValue(result)}.`);
  }
  checkInteger("count", count, { min: 1, max: result.trials });
  const shortened = result.treatments.map((treatment) =>
    summariseTreatment(treatment, treatment.trials.slice(0, count), result.confidence),
  );
  return joinTreatments(result, shortened);
}
