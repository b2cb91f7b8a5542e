import { readFileSync } from "node:fs";
import {
  type Experiment,
  type ExperimentOptions,
  parseExperiment,
  runExperiment,
  summarise,
  summariseEach,
  type TreatmentResult,
  trialMeans,
} from "@outcry/experiments";

export const DIVERSE = ["exp3-low-cash", "exp3-high-cash", "exp4-low-cash", "exp4-high-cash"] as const;
export const MIXES = ["exp5-5v5", "exp5-5v15", "exp5-10v10"] as const;
export const FILES = ["exp1", "exp2", ...DIVERSE, "exp4-price-learners", ...MIXES] as const;

export type File = (typeof FILES)[number];
export type Runs<Name extends File = File> = Readonly<Record<Name, TreatmentResult>>;

/** The mixes differ too little for 100 trials to rank them, so they go on for more. */
export const CLOSE_CALLS = ["exp1", ...MIXES] as const;
export const CLOSE_CALL_TRIALS = 400;
export type CloseCall = (typeof CLOSE_CALLS)[number];

export const LABELS: Readonly<Record<File, string>> = {
  exp1: "Exp. 1",
  exp2: "Exp. 2",
  "exp3-low-cash": "Exp. 3, low cash",
  "exp3-high-cash": "Exp. 3, high cash",
  "exp4-low-cash": "Exp. 4, low cash",
  "exp4-high-cash": "Exp. 4, high cash",
  "exp4-price-learners": "Exp. 4, price learners",
  "exp5-5v5": "Exp. 5, 5 v 5",
  "exp5-5v15": "Exp. 5, 5 v 15",
  "exp5-10v10": "Exp. 5, 10 v 10",
};

export function readExperiment(file: File): Experiment {
  return parseExperiment(JSON.parse(readFileSync(new URL(`../experiments/${file}.json`, import.meta.url), "utf8")));
}

/** Runs the files one after another; each run spreads its own trials over the threads. */
export async function runEach<Name extends File>(
  files: readonly Name[],
  run: (experiment: Experiment, file: Name) => Promise<{ readonly treatments: readonly TreatmentResult[] }>,
): Promise<Runs<Name>> {
  const entries: [Name, TreatmentResult][] = [];
  for (const file of files) entries.push([file, (await run(readExperiment(file), file)).treatments[0]]);
  return Object.fromEntries(entries) as Runs<Name>;
}

/** What a shorter run would have given, since a trial depends only on the seed and its own number. */
function cutShort(run: TreatmentResult, { trials = 100, ranges = {} }: Experiment): TreatmentResult {
  const short = { ...run, trials: run.trials.slice(0, trials) };
  const byMeasure = <Value>(compute: (measure: string) => Value) =>
    Object.fromEntries(Object.keys(run.measures).map((measure) => [measure, compute(measure)]));
  const inPeriod = (measure: string) => (from: number) => trialMeans(short, measure, { from, until: from + 1 });
  const overRange = (label: string) => byMeasure((measure) => summarise(trialMeans(short, measure, ranges[label])));
  return {
    ...short,
    measures: byMeasure((measure) => summariseEach(run.periods, inPeriod(measure))),
    ranges: Object.fromEntries(Object.keys(run.ranges).map((label) => [label, overRange(label)])),
  };
}

/** Every file at its own number of trials, and the close calls at more. No trial runs twice. */
export async function runAll(optionsFor: (file: File) => ExperimentOptions) {
  const isCloseCall = (file: File) => CLOSE_CALLS.some((name) => name === file);
  const whole = await runEach(FILES, (experiment, file) =>
    runExperiment(isCloseCall(file) ? { ...experiment, trials: CLOSE_CALL_TRIALS } : experiment, optionsFor(file)),
  );
  const shortened = CLOSE_CALLS.map((file) => [file, cutShort(whole[file], readExperiment(file))]);
  const runs: Runs = { ...whole, ...Object.fromEntries(shortened) };
  const closeCalls: Runs<CloseCall> = whole;
  return { runs, closeCalls };
}
