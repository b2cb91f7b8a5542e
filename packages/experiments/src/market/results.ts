import type { TrialResult } from "@outcry/market-core";
import { checkChoice, describeValue, InputError } from "@outcry/numerics";
import { type AdjustedTest, adjustFamily, pairedTest } from "../summaries/contrasts.js";
import { differences, type Summary, type SummarySeries, summarise, summariseEach } from "../summaries/summary.js";
import type { PeriodRange } from "./experiment.js";
import { checkRange, type Ranges, rangeMean } from "./ranges.js";

/** What is known of a treatment before it runs. */
export interface TreatmentPlan {
  readonly name: string;
  readonly periods: number;
  /** The periods that each range covers. */
  readonly rangePeriods: Ranges;
}

export interface TreatmentResult extends TreatmentPlan {
  /** Each measure across trials, period by period. */
  readonly measures: Readonly<Record<string, SummarySeries>>;
  /** By range, then measure. Each trial counts once, with its mean over the range. */
  readonly ranges: Readonly<Record<string, Readonly<Record<string, Summary>>>>;
  /** Every trial's own numbers and details, in order. */
  readonly trials: readonly TrialResult[];
}

/** A treatment less the control, trial by trial. All of an experiment's contrasts are one family. */
export interface Contrast extends AdjustedTest {
  readonly treatment: string;
  readonly control: string;
  readonly range: string;
  readonly measure: string;
}

function meansOf(trials: readonly TrialResult[], measure: string, range: Required<PeriodRange>): Float64Array {
  const means = new Float64Array(trials.length);
  for (let trial = 0; trial < means.length; trial++) means[trial] = rangeMean(trials[trial].measures[measure], range);
  return means;
}

/**
 * One number for each trial of a treatment: a measure's mean over a range of periods, by default all of them.
 * The periods of a trial depend on each other and trials do not, so intervals and tests rest on these.
 */
export function trialMeans(treatment: TreatmentResult, measure: string, range: PeriodRange = {}): Float64Array {
  if (!Array.isArray(treatment?.trials)) {
    throw new InputError(
      `treatment must be one of a result's treatments, with its trials; got ${describeValue(treatment)}.`,
    );
  }
  checkChoice("measure", measure, Object.keys(treatment.measures));
  return meansOf(treatment.trials, measure, checkRange("range", range, treatment.periods));
}

export function summariseTreatment(
  { name, periods, rangePeriods }: TreatmentPlan,
  trials: readonly TrialResult[],
  confidence: number,
): TreatmentResult {
  // A user's measure need not report the same keys in every trial.
  const names = new Set<string>();
  for (const { measures } of trials) for (const measure in measures) names.add(measure);
  const byMeasure = <Value>(compute: (measure: string) => Value) =>
    Object.fromEntries([...names].map((measure) => [measure, compute(measure)]));
  const inPeriod = (measure: string) => (period: number) =>
    meansOf(trials, measure, { from: period, until: period + 1 });
  const summaries = Object.entries(rangePeriods).map(([label, range]) => [
    label,
    byMeasure((measure) => summarise(meansOf(trials, measure, range), { confidence })),
  ]);
  return {
    name,
    periods,
    rangePeriods,
    measures: byMeasure((measure) => summariseEach(periods, inPeriod(measure), { confidence })),
    ranges: Object.fromEntries(summaries),
    trials,
  };
}

export function contrastTreatments(results: readonly TreatmentResult[], confidence: number): Contrast[] {
  const [control] = results;
  const tests = results.slice(1).flatMap(({ name, rangePeriods, measures, trials }) =>
    Object.entries(rangePeriods).flatMap(([range, periods]) =>
      Object.keys(measures)
        .filter((measure) => Object.hasOwn(control.measures, measure))
        .map((measure) => {
          const gaps = differences(
            meansOf(trials, measure, periods),
            meansOf(control.trials, measure, control.rangePeriods[range]),
          );
          return { treatment: name, control: control.name, range, measure, ...pairedTest(gaps) };
        }),
    ),
  );
  return adjustFamily(tests, confidence);
}
