import { readFileSync } from "node:fs";
import {
  type Experiment,
  type ExperimentOptions,
  firstTrials,
  parseExperiment,
  runExperiment,
  type TreatmentResult,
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

/** Every file at its own number of trials, and the close calls at more. No trial runs twice. */
export async function runAll(optionsFor: (file: File) => ExperimentOptions) {
  const closeCalls: Partial<Record<File, TreatmentResult>> = {};
  const runs = await runEach(FILES, async (experiment, file) => {
    if (!CLOSE_CALLS.some((name) => name === file)) return runExperiment(experiment, optionsFor(file));
    const longer = await runExperiment({ ...experiment, trials: CLOSE_CALL_TRIALS }, optionsFor(file));
    closeCalls[file] = longer.treatments[0];
    return firstTrials(longer, experiment.trials ?? longer.trials);
  });
  return { runs, closeCalls: closeCalls as Runs<CloseCall> };
}
