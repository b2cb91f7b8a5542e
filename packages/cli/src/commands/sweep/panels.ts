import type { Label, SweepCell, SweepParameter } from "@outcry/experiments";
import type { Axis, Chart, HeatMap, Layer } from "@outcry/report";
import { chart, spread } from "../shared/charts.js";
import type { Estimate, Quantity } from "./quantities.js";

/** A parameter that takes more than one value. Numbers are in rising order, and other levels in the order given. */
export interface Factor extends SweepParameter {
  readonly levels: readonly Label[];
  levelOf(cell: SweepCell): Label;
}

/** The cells that one curve or one cloud of points runs through. */
export interface Trace {
  readonly name?: string;
  readonly cells: readonly SweepCell[];
  readonly estimates: readonly (Estimate | undefined)[];
}

/** Short enough for a legend or a tick, as the steps of a log scale are not. */
export const levelText = (level: Label): string =>
  typeof level === "number" && String(level).length > 10
    ? String(Number(level.toPrecision(4)))
    : String(level ?? "base");

/** A list of values such as 0.01, 0.1, 1 and 10 was meant for a log scale. */
function isGeometric(levels: readonly number[]): boolean {
  const [lowest, middle, highest] = [0, 0.5, 1].map((share) => levels[Math.floor(share * (levels.length - 1))]);
  return levels.length > 2 && lowest > 0 && highest >= 50 * lowest && middle < highest / 5;
}

function axisOf({ path, kind, scale, levels }: Factor): Axis {
  if (kind !== "number") return { label: path, scale: "category" };
  const isLog = scale === "log" || isGeometric(levels as number[]);
  return isLog ? { label: `${path} (log scale)`, scale: "log" } : { label: path };
}

/** Welfare may be minus infinity, which no axis can show. */
const drawable = (value: number | null | undefined) => (Number.isFinite(value) ? (value as number) : null);

/** Draws traces against a factor: joined if it is a number and nothing else changes along them. */
export function against(factor: Factor, quantity: Quantity, traces: readonly Trace[], isJoined: boolean): Chart {
  const isNumber = factor.kind === "number";
  const layers = traces.map(({ name, cells: unsorted, estimates }): Layer => {
    const place = (cell: SweepCell) => Number(factor.levelOf(cell));
    const cells = isNumber ? unsorted.toSorted((a, b) => place(a) - place(b)) : unsorted;
    const along = (field: keyof Estimate) => cells.map(({ cell }) => drawable(estimates[cell]?.[field]));
    const x = cells.map((cell) => (isNumber ? place(cell) : levelText(factor.levelOf(cell))));
    const kind = isNumber && isJoined ? "line" : "points";
    return { kind, name, x, y: along("value"), lower: along("lower"), upper: along("upper") };
  });
  const zero: Layer[] = quantity.isContrast ? [{ kind: "rule", y: 0 }] : [];
  return chart(axisOf(factor), { label: quantity.label }, [...zero, ...layers]);
}

const MOST_MAP_LEVELS = 40;

export function heatMap(across: Factor, up: Factor, quantity: Quantity, { name, cells, estimates }: Trace): HeatMap {
  const [columns, rows] = [across, up].map(({ levels }) => spread(levels, MOST_MAP_LEVELS));
  const column = (cell: SweepCell) => columns.indexOf(across.levelOf(cell));
  const row = (cell: SweepCell) => rows.indexOf(up.levelOf(cell));
  const shown = cells
    .filter((cell) => column(cell) >= 0 && row(cell) >= 0)
    .sort((a, b) => column(a) - column(b) || row(a) - row(b))
    .map((cell) => ({
      x: levelText(across.levelOf(cell)),
      y: levelText(up.levelOf(cell)),
      value: null,
      ...estimates[cell.cell],
    }));
  return {
    kind: "heatMap",
    title: name,
    xLabel: across.path,
    yLabel: up.path,
    valueLabel: quantity.label,
    cells: shown,
  };
}
