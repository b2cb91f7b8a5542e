import { basename } from "node:path";
import { type SweepResult, sweepTables } from "@outcry/experiments";
import { type Figure, formatInterval, type Section, type Table } from "@outcry/report";
import type { Details, Presentation } from "../../program/command.js";
import { figure } from "../shared/charts.js";
import { confidenceLevel, counted, cutNote, grouped, listed } from "../shared/wording.js";
import { chooseLayout, factorsOf, type Layout } from "./layouts.js";
import { levelText } from "./panels.js";
import { type Estimate, type Quantity, quantitiesOf } from "./quantities.js";
import { describeFailure } from "./wording.js";

const MOST = { quantities: 30, rows: 40, cells: 200, failures: 20, factorsSpeltOut: 3 };
const DESIGNS = { grid: "a grid", list: "a list", latinHypercube: "a Latin hypercube" };

function overview({ kind, design, cells, parameters, treatments, trials, tasks }: SweepResult): string {
  const paths = listed(parameters.map(({ path }) => path));
  const each = treatments.length > 1 ? ` of each of ${treatments.length} treatments` : "";
  const work = kind === "economy" ? "Each was solved exactly" : `Each had ${counted(trials, "trial")}${each}`;
  const resumed = tasks.resumed > 0 ? ` An earlier run had done ${grouped(tasks.resumed)} of the tasks.` : "";
  const failed =
    tasks.failed > 0
      ? ` ${counted(tasks.failed, "task")} failed. The results leave them out, which may bias their cells.`
      : "";
  return `Swept ${paths} over ${DESIGNS[design]} of ${counted(cells.length, "cell")}. ${work}.${resumed}${failed}`;
}

/** A table with a row for each quantity and treatment. */
function seriesTable(
  table: Pick<Table, "title" | "columns" | "caption">,
  quantities: readonly Quantity[],
  file: string,
  describe: (estimates: readonly (Estimate | undefined)[]) => (string | number)[],
): Table {
  const all = quantities.flatMap(({ title, series, isContrast }) =>
    [...series].map(([name, estimates]) => ({
      title: isContrast || series.size > 1 ? `${title}, ${name}` : title,
      estimates,
    })),
  );
  const rows = all.slice(0, MOST.rows).map(({ title, estimates }) => [title, ...describe(estimates)]);
  return {
    kind: "table",
    ...table,
    rows,
    caption: `${table.caption?.trim()} ${cutNote(rows.length, all.length, file)}`.trim(),
  };
}

function extremes(result: SweepResult, quantities: readonly Quantity[]): Table {
  const factors = factorsOf(result);
  const isSpeltOut = factors.length > 0 && factors.length <= MOST.factorsSpeltOut;
  const place = (cell: number) =>
    isSpeltOut ? factors.map(({ levelOf }) => levelText(levelOf(result.cells[cell]))).join(", ") : `cell ${cell}`;
  const caption = [
    isSpeltOut ? `Each place gives ${factors.map(({ path }) => path).join(", ")}.` : "",
    result.trials > 1 ? `Each ${confidenceLevel(result)} interval holds for its own cell, not for an extreme.` : "",
  ].join(" ");
  const columns = ["Measure", "Lowest", "Lowest at", "Highest", "Highest at"];
  return seriesTable({ title: "The range of each measure", columns, caption }, quantities, "sweep.csv", (estimates) => {
    const defined = estimates.flatMap((each, cell) => (each?.value == null ? [] : { ...each, mean: each.value, cell }));
    if (defined.length === 0) return ["n/a", "", "n/a", ""];
    return [1, -1].flatMap((sign) => {
      const extreme = defined.reduce((best, next) => (sign * next.mean < sign * best.mean ? next : best));
      return [formatInterval(extreme), place(extreme.cell)];
    });
  });
}

function robustness(result: SweepResult, quantities: readonly Quantity[]): Table {
  const title = `Cells in which each treatment differs from ${result.treatments[0]}`;
  const caption = `By ${confidenceLevel(result)} intervals that hold for all cells, treatments and measures at once.`;
  const columns = ["Measure and treatment", "Lower", "Unclear", "Higher"];
  return seriesTable({ title, columns, caption }, quantities, "contrasts.csv", (estimates) => {
    const lower = estimates.filter((each) => (each?.upper ?? 0) < 0).length;
    const higher = estimates.filter((each) => (each?.lower ?? 0) > 0).length;
    return [lower, result.cells.length - lower - higher, higher];
  });
}

function figureSection(title: string, note: string, layout: Layout, quantities: readonly Quantity[]): Section {
  const figures = quantities.slice(0, MOST.quantities).map((quantity): Figure => {
    const heading = `${quantity.isContrast ? "The change in" : "The level of"} ${quantity.title}`;
    return figure(heading, "", layout.panels(quantity), layout.columns);
  });
  const cut = figures.length < quantities.length ? `Only the first ${figures.length} measures are drawn.` : "";
  return { title, blocks: [[note, layout.note, cut].filter(Boolean).join(" "), ...figures] };
}

function cellSection({ parameters, cells }: SweepResult): Section {
  const rows = cells
    .slice(0, MOST.cells)
    .map((cell) => [String(cell.cell), ...parameters.map(({ path }) => levelText(cell.parameters[path]))]);
  const columns = ["Cell", ...parameters.map(({ path }) => path)];
  const caption = cutNote(rows.length, cells.length, "sweep.csv");
  return { title: "Cells", blocks: [{ kind: "table", title: "The parameters of each cell", caption, columns, rows }] };
}

function details(result: SweepResult, measures: readonly Quantity[], contrasts: readonly Quantity[]): Details {
  const layout = chooseLayout(result);
  const meansNote =
    result.trials > 1
      ? `Means across trials, with ${confidenceLevel(result)} intervals. All cells share their random draws, so their errors move together.`
      : "One value for each cell, with no interval.";
  const contrastNote = `Each treatment less ${result.treatments[0]}, trial by trial. All the ${confidenceLevel(result)} intervals hold at once.`;
  const failures = result.failures.slice(0, MOST.failures).map(describeFailure);
  const { summaries: sweep, ...tables } = sweepTables(result);
  return {
    sections: [
      ...(failures.length > 0 ? [{ title: "The first failures", blocks: failures }] : []),
      ...(measures.length > 0 ? [figureSection("Measures", meansNote, layout, measures)] : []),
      ...(contrasts.length > 0 ? [figureSection("Contrasts", contrastNote, layout, contrasts)] : []),
      cellSection(result),
    ],
    // Empty tables are written too, so that none of an earlier run's failures outlives its repair.
    tables: { sweep, ...tables },
  };
}

export function present(result: SweepResult, file: string): Presentation {
  const [measures, contrasts] = [quantitiesOf(result, "summaries"), quantitiesOf(result, "contrasts")];
  return {
    title: result.name ?? `Sweep of ${basename(file)}`,
    summary: [
      overview(result),
      ...(measures.length > 0 ? [extremes(result, measures)] : []),
      ...(contrasts.length > 0 ? [robustness(result, contrasts)] : []),
    ],
    details: () => details(result, measures, contrasts),
  };
}
