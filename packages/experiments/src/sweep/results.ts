import type { ErrorRecord, Outcome } from "@outcry/runner";
import type { Contrast } from "../market/results.js";
import { adjustFamily, pairedTest } from "../summaries/contrasts.js";
import { differences, type Summary, summarise } from "../summaries/summary.js";
import type { Label } from "./labels.js";
import type { Measured } from "./model.js";
import { locateTask, type Plan } from "./plan.js";

/** A measure across one treatment's trials. Each trial counts once, with its mean over the range. */
export interface CellSummary extends Summary {
  readonly treatment: string;
  readonly range: string;
  readonly measure: string;
}

/** One combination of parameters. */
export interface SweepCell {
  /** Counts from 0. */
  readonly cell: number;
  /** By path. */
  readonly parameters: Readonly<Record<string, Label>>;
  /** Tasks that failed, which the summaries leave out. */
  readonly failed: number;
  readonly summaries: readonly CellSummary[];
  /** Each later treatment less the first. The contrasts of all cells are one family. */
  readonly contrasts: readonly Contrast[];
}

/** `runTrial(market, { seed, trial })` repeats the task. */
export interface SweepFailure extends Pick<SweepCell, "cell" | "parameters"> {
  readonly treatment: string;
  readonly seed: number;
  readonly trial: number;
  readonly error: ErrorRecord;
}

const MOST_FAILURES_LISTED = 10_000;

/** For one treatment: by measure and range, a value for each trial, which is NaN where there is none. */
type Samples = Map<string, Float64Array[]>;

function record(samples: Samples, measured: Measured, trial: number, trials: number): void {
  for (const [measure, means] of Object.entries(measured)) {
    const byRange = samples.getOrInsertComputed(measure, () =>
      means.map(() => new Float64Array(trials).fill(Number.NaN)),
    );
    for (const [range, mean] of means.entries()) byRange[range][trial] = mean;
  }
}

function summariseCell({ model }: Plan, samples: readonly Samples[], confidence: number) {
  const summaries: CellSummary[] = [];
  const tests = [];
  const control = model.treatments[0].name;
  for (const [at, { name: treatment }] of model.treatments.entries()) {
    for (const [rangeAt, range] of model.ranges.entries()) {
      for (const [measure, byRange] of samples[at]) {
        summaries.push({ treatment, range, measure, ...summarise(byRange[rangeAt], { confidence }) });
        const controls = at > 0 && samples[0].get(measure)?.[rangeAt];
        if (!controls) continue;
        tests.push({ treatment, control, range, measure, ...pairedTest(differences(byRange[rangeAt], controls)) });
      }
    }
  }
  return { summaries, tests };
}

interface Collecting {
  readonly plan: Plan;
  readonly labels: readonly SweepCell["parameters"][];
  readonly seed: number;
  readonly confidence: number;
}

/** Summarises outcomes that arrive in the order of their tasks, holding the trials of one cell at a time. */
export async function collectCells(outcomes: AsyncIterable<Outcome<Measured>>, collecting: Collecting) {
  const { plan, labels, seed, confidence } = collecting;
  const { treatments } = plan.model;
  const openCell = () => ({ failed: 0, samples: treatments.map((): Samples => new Map()) });
  const closed: ({ failed: number } & ReturnType<typeof summariseCell>)[] = [];
  const failures: SweepFailure[] = [];
  let open = openCell();
  const closeCellsBefore = (cell: number) => {
    for (; closed.length < cell; open = openCell()) {
      closed.push({ failed: open.failed, ...summariseCell(plan, open.samples, confidence) });
    }
  };
  for await (const outcome of outcomes) {
    const { cell, trial, treatment } = locateTask(plan, outcome.index);
    closeCellsBefore(cell);
    if ("result" in outcome) {
      record(open.samples[treatment], outcome.result, trial, plan.trials);
      continue;
    }
    open.failed++;
    const task = { cell, parameters: labels[cell], treatment: treatments[treatment].name, seed, trial };
    if (failures.length < MOST_FAILURES_LISTED) failures.push({ ...task, error: outcome.error });
  }
  closeCellsBefore(plan.cells.count);

  const family = adjustFamily(
    closed.flatMap(({ tests }) => tests),
    confidence,
  );
  let taken = 0;
  const cells = closed.map(({ failed, summaries, tests }, cell): SweepCell => {
    taken += tests.length;
    return { cell, parameters: labels[cell], failed, summaries, contrasts: family.slice(taken - tests.length, taken) };
  });
  return { cells, failures };
}
