import type { SweepCell, SweepResult } from "@outcry/experiments";
import type { Panel } from "@outcry/report";
import { spread } from "../shared/charts.js";
import { against, type Factor, heatMap, levelText, type Trace } from "./panels.js";
import type { Quantity } from "./quantities.js";

/** How each quantity of one sweep is drawn. */
export interface Layout {
  /** Says how to read the panels. */
  readonly note: string;
  readonly columns: number;
  panels(quantity: Quantity): Panel[];
}

/** The report shows no more than these. The tables hold everything. */
const MOST = { treatments: 8, mappedTreatments: 4, curves: 5, factors: 12, points: 300, categories: 40 };
const LONGEST_LABEL_AT_HALF_WIDTH = 12;

export function factorsOf({ parameters, cells }: SweepResult): Factor[] {
  const factors = parameters.map((parameter): Factor => {
    const levelOf = (cell: SweepCell) => cell.parameters[parameter.path];
    const levels = [...new Set(cells.map(levelOf))];
    // A list may leave a number at its base value, which has no place on an axis.
    const kind = levels.includes(null) ? "text" : parameter.kind;
    if (kind === "number") levels.sort((a, b) => Number(a) - Number(b));
    return { ...parameter, kind, levels, levelOf };
  });
  return factors.filter(({ levels }) => levels.length > 1);
}

/** A trace for each treatment. A lone treatment needs no name. */
function tracesOf({ series, isContrast }: Quantity, cells: readonly SweepCell[], most = MOST.treatments): Trace[] {
  const isNamed = isContrast || series.size > 1;
  return [...series]
    .slice(0, most)
    .map(([name, estimates]) => ({ name: isNamed ? name : undefined, cells, estimates }));
}

const thinned = (factor: Factor, cells: readonly SweepCell[]) =>
  spread(cells, factor.kind === "number" ? MOST.points : MOST.categories);

function curveLayout(factor: Factor, cells: readonly SweepCell[], isJoined: boolean): Layout {
  const shown = thinned(factor, cells);
  return {
    note: shown.length < cells.length ? `${shown.length} of the cells are drawn.` : "",
    columns: 1,
    panels: (quantity) => [against(factor, quantity, tracesOf(quantity, shown), isJoined)],
  };
}

/** The curves beside each heat map carry the intervals, for which a map's cells seldom have room. */
function mapLayout(factors: readonly Factor[], cells: readonly SweepCell[]): Layout {
  const isNumber = ({ kind }: Factor) => Number(kind === "number");
  const [across, up] = factors.toSorted((a, b) => isNumber(b) - isNumber(a) || b.levels.length - a.levels.length);
  const rows = spread(up.levels, MOST.curves).map((level) => ({
    name: `${up.path} = ${levelText(level)}`,
    cells: thinned(
      across,
      cells.filter((cell) => up.levelOf(cell) === level),
    ),
  }));
  return {
    note: "The curves follow rows of the heat map. Each heat map has its own colour scale.",
    columns: up.levels.some((level) => levelText(level).length > LONGEST_LABEL_AT_HALF_WIDTH) ? 1 : 2,
    panels: (quantity) =>
      tracesOf(quantity, cells, MOST.mappedTreatments).flatMap((trace) => {
        const curves = rows.map((row) => ({ ...trace, ...row }));
        return [
          heatMap(across, up, quantity, trace),
          { ...against(across, quantity, curves, true), title: trace.name },
        ];
      }),
  };
}

function sliceLayout(factors: readonly Factor[], cells: readonly SweepCell[]): Layout {
  const middleOf = ({ levels }: Factor) => levels[Math.floor((levels.length - 1) / 2)];
  const slices = factors.slice(0, MOST.factors).map((factor) => {
    const isOnSlice = (cell: SweepCell) =>
      factors.every((other) => other === factor || other.levelOf(cell) === middleOf(other));
    return { factor, cells: thinned(factor, cells.filter(isOnSlice)) };
  });
  const middle = factors.map((factor) => `${factor.path} = ${levelText(middleOf(factor))}`).join(", ");
  return {
    note: `Each panel varies one parameter, with the others at their middle values: ${middle}.`,
    columns: factors.length === 4 ? 2 : 3,
    panels: (quantity) => slices.map(({ factor, cells }) => against(factor, quantity, tracesOf(quantity, cells), true)),
  };
}

function scatterLayout(factors: readonly Factor[], cells: readonly SweepCell[]): Layout {
  const shown = spread(cells, MOST.points);
  const which = shown.length < cells.length ? `${shown.length} of the cells` : "every cell";
  return {
    note: `Each panel shows ${which} against one parameter. The scatter about a trend comes from the others.`,
    columns: factors.length === 2 || factors.length === 4 ? 2 : 3,
    panels: (quantity) =>
      factors.slice(0, MOST.factors).map((factor) => against(factor, quantity, tracesOf(quantity, shown), false)),
  };
}

export function chooseLayout(result: SweepResult): Layout {
  const { design, cells } = result;
  const factors = factorsOf(result);
  if (factors.length === 1) return curveLayout(factors[0], cells, true);
  if (factors.length === 0 || design === "list") {
    const kind = cells.length > MOST.categories ? "number" : "text";
    return curveLayout({ path: "Cell", kind, scale: "linear", levels: [], levelOf: ({ cell }) => cell }, cells, false);
  }
  if (design === "latinHypercube") return scatterLayout(factors, cells);
  return factors.length === 2 ? mapLayout(factors, cells) : sliceLayout(factors, cells);
}
