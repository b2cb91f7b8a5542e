import type { Table } from "@outcry/data";
import type { ExperimentResult } from "@outcry/experiments";
import { rowsFrom, tidyTable } from "../shared/tidy.js";

const INTERVAL = { mean: "number", lower: "number", upper: "number", count: "integer" } as const;
const TRIAL_KEYS = { treatment: "text", trial: "integer", period: "integer" } as const;

/** A treatment can add a group, and so a measure that the others lack. */
export const measureNames = ({ treatments }: ExperimentResult): string[] => [
  ...new Set(treatments.flatMap(({ measures }) => Object.keys(measures))),
];

export const rangeRows = ({ treatments }: ExperimentResult) =>
  treatments.flatMap(({ name: treatment, ranges }) =>
    Object.entries(ranges).flatMap(([range, measures]) =>
      Object.entries(measures).map(([measure, summary]) => ({ treatment, range, measure, ...summary })),
    ),
  );

function* periodRows({ treatments }: ExperimentResult) {
  for (const { name: treatment, measures } of treatments) {
    for (const [measure, { mean, lower, upper, count }] of Object.entries(measures)) {
      for (const period of mean.keys()) {
        const interval = { mean: mean[period], lower: lower[period], upper: upper[period], count: count[period] };
        yield { treatment, measure, period, ...interval };
      }
    }
  }
}

/** One row for each period of each trial, and one column for each measure. */
function trialTable(result: ExperimentResult): Table {
  const measures = measureNames(result);
  const columns = measures.map((name) => (name in TRIAL_KEYS ? `measure.${name}` : name));
  function* rows() {
    for (const { name: treatment, periods, trials } of result.treatments) {
      for (const [trial, own] of trials.entries()) {
        const series = measures.map((name) => own.measures[name]);
        for (let period = 0; period < periods; period++) {
          const row: Record<string, unknown> = { treatment, trial, period };
          for (let at = 0; at < columns.length; at++) row[columns[at]] = series[at]?.[period];
          yield row;
        }
      }
    }
  }
  const kinds = Object.fromEntries(columns.map((name) => [name, "number" as const]));
  return tidyTable({ ...TRIAL_KEYS, ...kinds }, rowsFrom(rows));
}

export function tidyTables(result: ExperimentResult): Record<string, Table> {
  const contrasts = tidyTable(
    {
      treatment: "text",
      control: "text",
      range: "text",
      measure: "text",
      estimate: "number",
      lower: "number",
      upper: "number",
      standardError: "number",
      pValue: "number",
      adjustedPValue: "number",
      count: "integer",
    },
    result.contrasts,
  );
  return {
    measures: tidyTable(
      { treatment: "text", measure: "text", period: "integer", ...INTERVAL },
      rowsFrom(() => periodRows(result)),
    ),
    ranges: tidyTable({ treatment: "text", range: "text", measure: "text", ...INTERVAL }, rangeRows(result)),
    trials: trialTable(result),
    ...(result.contrasts.length > 0 && { contrasts }),
  };
}
