import type { Contrast, ExperimentResult, TreatmentResult } from "@outcry/experiments";
import { type Chart, type Figure, formatInterval, type Layer, type Section, type Table } from "@outcry/report";
import type { Presentation } from "../../program/command.js";
import { chart, figure } from "../shared/charts.js";
import { confidenceLevel, counted, cutNote, listed, MOST_ROWS } from "../shared/wording.js";
import { detailFiles } from "./detail-files.js";
import { measureNames, rangeRows, tidyTables } from "./tables.js";

/** More lines than there are distinct colours cannot be told apart. */
const MOST_LINES = 7;
const MOST_PANELS = 24;
const MOST_TREATMENTS_SIDE_BY_SIDE = 3;

/** What holds for the first treatment, and then for each that differs from it. */
function withExceptions({ treatments }: ExperimentResult, describe: (treatment: TreatmentResult) => string): string {
  const usual = describe(treatments[0]);
  const others = treatments.filter((each) => describe(each) !== usual);
  if (others.length === 0) return usual;
  return `${usual} (${listed(others.map((each) => `"${each.name}": ${describe(each)}`))})`;
}

function rangeTable(result: ExperimentResult, range: string, most: number): Table {
  const { treatments } = result;
  const periods = withExceptions(result, ({ rangePeriods }) => {
    const { from, until } = rangePeriods[range];
    return until - from === 1 ? `period ${from}` : `periods ${from} to ${until - 1}`;
  });
  const title = `Means over ${periods} (${range})`;
  const isWide = treatments.length <= MOST_TREATMENTS_SIDE_BY_SIDE;
  const columns = isWide
    ? ["Measure", ...treatments.map(({ name }) => (treatments.length === 1 ? "Mean" : name))]
    : ["Measure", "Treatment", "Mean"];
  const rows = measureNames(result).flatMap((measure) => {
    const cells = treatments.map(({ ranges }) => {
      const summary = ranges[range][measure];
      return summary ? formatInterval(summary) : null;
    });
    return isWide ? [[measure, ...cells]] : cells.map((cell, at) => [measure, treatments[at].name, cell]);
  });
  return {
    kind: "table",
    title,
    caption: cutNote(most, rows.length, "ranges.csv"),
    columns,
    rows: rows.slice(0, most),
  };
}

function contrastTable({ contrasts, treatments }: ExperimentResult, most: number): Table {
  const byEvidence = (a: Contrast, b: Contrast) => (a.adjustedPValue ?? 2) - (b.adjustedPValue ?? 2);
  const shown = contrasts.length > most ? contrasts.toSorted(byEvidence).slice(0, most) : contrasts;
  return {
    kind: "table",
    title: `Differences from "${treatments[0].name}"${shown === contrasts ? "" : ", strongest evidence first"}`,
    caption:
      "Treatments share their random numbers. Intervals and two-sided p-values allow for all the contrasts. " +
      cutNote(most, contrasts.length, "contrasts.csv"),
    columns: ["Measure", "Treatment", "Range", "Difference", "Adjusted p"],
    rows: shown.map((row) => [row.measure, row.treatment, row.range, formatInterval(row), row.adjustedPValue]),
  };
}

function byPeriod({ treatments }: ExperimentResult, measure: string): Chart {
  const layers = treatments.flatMap(({ name, measures }): Layer[] => {
    if (!Object.hasOwn(measures, measure)) return [];
    const { mean: y, lower, upper } = measures[measure];
    const x = y.map((_, period) => period);
    return [{ kind: "line", name: treatments.length > 1 ? name : undefined, x, y, lower, upper }];
  });
  return chart({ label: "Period" }, { label: measure }, layers, { height: 230 });
}

function byTreatment(rows: ReturnType<typeof rangeRows>, ranges: readonly string[], measure: string): Chart {
  const layers = ranges.slice(0, MOST_LINES).map((range): Layer => {
    const own = rows.filter((row) => row.measure === measure && row.range === range);
    return {
      kind: "points",
      name: ranges.length > 1 ? range : undefined,
      x: own.map(({ treatment }) => treatment),
      y: own.map(({ mean }) => mean),
      lower: own.map(({ lower }) => lower),
      upper: own.map(({ upper }) => upper),
    };
  });
  return chart({ label: "Treatment", scale: "category" }, { label: measure }, layers, { height: 230 });
}

function figures(result: ExperimentResult): Figure[] {
  const { treatments, rangePeriods } = result;
  const rows = rangeRows(result);
  const defined = [...new Set(rows.filter(({ mean }) => mean !== null).map(({ measure }) => measure))];
  const drawn = defined.slice(0, MOST_PANELS);
  const caption = `Means across trials, with ${confidenceLevel(result)} intervals. ${cutNote(drawn.length, defined.length, "measures.csv")}`;
  const grid = (title: string, draw: (measure: string) => Chart) => figure(title, caption, drawn.map(draw), 2);
  if (drawn.length === 0) return [];
  if (treatments.length <= MOST_LINES && treatments.some(({ periods }) => periods > 1)) {
    return [grid("Measures by period", (measure) => byPeriod(result, measure))];
  }
  return [grid("Measures by treatment", (measure) => byTreatment(rows, Object.keys(rangePeriods), measure))];
}

function resultTables(result: ExperimentResult, most: number): Table[] {
  const ranges = Object.keys(result.rangePeriods).slice(0, MOST_ROWS.summary);
  const contrasts = result.contrasts.length > 0 ? [contrastTable(result, most)] : [];
  return [...ranges.map((range) => rangeTable(result, range, most)), ...contrasts];
}

function sections(result: ExperimentResult): Section[] {
  const longer = resultTables(result, MOST_ROWS.report).filter(({ rows }) => rows.length > MOST_ROWS.summary);
  return [
    { title: "Measures", blocks: figures(result) },
    { title: "Longer tables", blocks: longer },
  ];
}

export function present(title: string, result: ExperimentResult): Presentation {
  const { trials, treatments } = result;
  const length = withExceptions(result, ({ periods }) => counted(periods, "period"));
  const each = treatments.length > 1 ? ` in each of ${treatments.length} treatments` : "";
  const design =
    `Ran ${counted(trials, "trial")} of ${length}${each}. ` +
    (trials > 1
      ? `Brackets hold ${confidenceLevel(result)} intervals across trials.`
      : "One trial gives no intervals.");
  return {
    title,
    summary: [design, ...resultTables(result, MOST_ROWS.summary)],
    details() {
      const { tables, files } = detailFiles(result);
      return { sections: sections(result), tables: { ...tidyTables(result), ...tables }, files };
    },
  };
}
