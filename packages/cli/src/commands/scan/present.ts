import { basename } from "node:path";
import { type Figure, formatNumber, type Layer, type Table } from "@outcry/report";
import type { Details, Presentation } from "../../program/command.js";
import { chart, DATE_AXIS, figure, growthAxis } from "../shared/charts.js";
import { priceNote } from "../shared/price-file.js";
import { rowsByIndex, tidyTable } from "../shared/tidy.js";
import { counted, cutNote, grouped, MOST_ROWS, percent } from "../shared/wording.js";
import type { Analysis } from "./work.js";

type Scan = Analysis["json"];

const ADJUSTMENTS = {
  all: "adjusted for all the models",
  lengths: "adjusted only among models that differ in length",
  none: "not adjusted for the number of models",
};

function verdict({ baseline, flaggedWindows, settings }: Scan): string {
  if (baseline === null) return "There is no baseline, so it is not known how many windows chance alone would flag.";
  const { counts, pValue, blockLength } = baseline;
  const shuffles = counted(counts.length, "shuffle") + (blockLength ? ` within blocks of ${blockLength} days` : "");
  const mean = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  const asMany = counts.filter((count) => count >= flaggedWindows).length;
  const reading =
    pValue <= settings.significance
      ? "More windows were flagged than chance explains."
      : 1 / (settings.shuffles + 1) > settings.significance
        ? "So few shuffles cannot give a significant result."
        : "Chance can explain the count.";
  return (
    `The same scan of ${shuffles} flagged ${formatNumber(mean)} on average, and ${asMany} of them flagged at least ` +
    `as many (p = ${formatNumber(pValue, 2)}). ${reading}`
  );
}

function periodTable({ periods }: Scan): Table {
  const shown = periods.toSorted((a, b) => b.statistic - a.statistic).slice(0, MOST_ROWS.summary);
  return {
    kind: "table",
    title: "Anomalous periods, strongest first",
    caption:
      "Each is a flagged window, resized to where its model looks best, so its figures describe and do not test. " +
      cutNote(shown.length, periods.length, "periods.csv"),
    columns: ["Model", "From", "To", "Days", "Sharpe", "Buy-and-hold"],
    rows: shown.map(({ model, from, to, days, ...ratios }) => [
      model,
      from,
      to,
      days,
      ratios.sharpe,
      ratios.benchmarkSharpe,
    ]),
  };
}

function windowTable({ flagged }: Scan): Table {
  const shown = flagged.slice(0, MOST_ROWS.report);
  return {
    kind: "table",
    title: "Flagged windows, each with its leading model",
    caption: cutNote(shown.length, flagged.length, "anomalies.csv"),
    columns: ["From", "To", "Anomalous models", "Leader", "Sharpe", "Buy-and-hold", "Accuracy", "Adjusted p"],
    rows: shown.map(({ from, to, benchmarkSharpe, anomalies }) => {
      const [{ model, sharpe, accuracy, adjustedPValue }] = anomalies;
      return [from, to, anomalies.length, model, sharpe, benchmarkSharpe, percent(accuracy), adjustedPValue];
    }),
  };
}

/** Joins overlapping windows, so that shading does not darken where they pile up. */
function shading(name: string, colour: "blue" | "vermilion", windows: Scan["flagged"]): Layer[] {
  const [from, to]: string[][] = [[], []];
  for (const window of windows) {
    if (to.length > 0 && window.from <= to[to.length - 1]) to.pop();
    else from.push(window.from);
    to.push(window.to);
  }
  return from.length === 0 ? [] : [{ kind: "spans", name, colour, from, to, opacity: from.map(() => 0.25) }];
}

function timeline({ prices, traded, json }: Analysis): Figure {
  const x = traded.dates.slice(traded.start, traded.end);
  const y = prices.closes.slice(traded.start + 1, traded.end + 1);
  const ledBy = (game: string) => json.flagged.filter(({ anomalies }) => anomalies[0].model.startsWith(game));
  const layers: Layer[] = [
    ...shading("Led by a majority model", "blue", ledBy("MAJ")),
    ...shading("Led by a minority model", "vermilion", ledBy("MIN")),
    { kind: "line", colour: "black", x, y },
  ];
  const caption = json.flagged.length > 0 ? "Flagged windows are shaded." : "No window was flagged.";
  return figure("Prices and flagged windows", caption, [chart(DATE_AXIS, growthAxis(prices.column, y), layers)]);
}

function baselineFigure(counts: readonly number[], found: number): Figure {
  const x = Array.from({ length: Math.max(found, ...counts, 4) + 1 }, (_, count) => count);
  const y = x.map(() => 0);
  for (const count of counts) y[count]++;
  const layers: Layer[] = [
    { kind: "bars", name: "Shuffled returns", colour: "grey", x, y },
    { kind: "rule", name: "Real returns", colour: "vermilion", x: found },
  ];
  const panel = chart({ label: "Flagged windows" }, { label: "Shuffles" }, layers, { height: 240 });
  return figure("The shuffled baseline", "Shuffling leaves nothing to predict, so these flags are all false.", [panel]);
}

function tables({ periods, flagged, baseline }: Scan): Details["tables"] {
  const shared = {
    from: "text",
    to: "text",
    days: "integer",
    model: "text",
    sharpe: "number",
    benchmarkSharpe: "number",
    statistic: "number",
  } as const;
  const counts = baseline?.counts ?? [];
  return {
    periods: tidyTable(shared, periods),
    anomalies: tidyTable(
      { ...shared, adjustedPValue: "number", accuracy: "number" },
      flagged.flatMap(({ anomalies, ...window }) => anomalies.map((anomaly) => ({ ...window, ...anomaly }))),
    ),
    baseline: tidyTable(
      { shuffle: "integer", flaggedWindows: "integer" },
      rowsByIndex(counts.length, (index) => ({ shuffle: index + 1, flaggedWindows: counts[index] })),
    ),
  };
}

function details(analysis: Analysis): Details {
  const { json } = analysis;
  const blocks = [
    timeline(analysis),
    ...(json.baseline ? [baselineFigure(json.baseline.counts, json.flaggedWindows)] : []),
    ...(json.flagged.length > 0 ? [windowTable(json)] : []),
  ];
  return { sections: [{ title: "Windows", blocks }], tables: tables(json) };
}

export function present(analysis: Analysis): Presentation {
  const { prices, json } = analysis;
  const { windowLength, significance, family } = json.settings;
  const finding =
    `Tested ${counted(json.models, "model")} in ${counted(json.windows, "window")} of ${windowLength} days, from ` +
    `${json.from} to ${json.to}, at a level of ${significance} ${ADJUSTMENTS[family]}. ` +
    `Flagged windows: ${grouped(json.flaggedWindows)}. ${verdict(json)}`;
  return {
    title: `Anomaly scan of ${basename(prices.source.file)}`,
    summary: [priceNote(prices), ...json.warnings, finding, ...(json.periods.length > 0 ? [periodTable(json)] : [])],
    details: () => details(analysis),
  };
}
