import { areaY, dot, line, type Markish, rect, ruleX, ruleY } from "@observablehq/plot";
import { checkChoice } from "@outcry/numerics";
import type { Chart, Layer, SeriesLayer, SpansLayer } from "./figure.js";
import type { Pen } from "./legend.js";
import { fitToAxis } from "./log-axis.js";
import { type Locate, numberAt, type Point, pointsOf } from "./points.js";
import { INK } from "./style.js";

const BAND_OPACITY = 0.2;
/** The share of the room between two x values that bars and dodged points fill. */
const GROUP_WIDTH = 0.8;

const whiskers = (points: Point[], stroke: string) => ruleX(points, { x: "x", y1: "lower", y2: "upper", stroke });

function lineMarks({ kind }: SeriesLayer, points: Point[], { colour, dashes }: Pen): Markish[] {
  const curve = kind === "steps" ? "step-after" : "linear";
  const isGap = (index: number) => !Number.isFinite(points[index]?.y);
  // A value between two gaps has no segment to show it.
  const isolated = points.filter((_, index) => isGap(index - 1) && isGap(index + 1));
  return [
    areaY(points, { x: "x", y1: "lower", y2: "upper", fill: colour, fillOpacity: BAND_OPACITY, curve }),
    line(points, {
      x: "x",
      y: "y",
      stroke: colour,
      strokeDasharray: dashes,
      strokeWidth: points.length > 500 ? 1 : 1.7,
      curve,
    }),
    whiskers(isolated, colour),
    dot(isolated, { x: "x", y: "y", fill: colour, r: 2.5 }),
  ];
}

function spanMarks({ from, to, bottom, top, opacity }: SpansLayer, locate: Locate, { colour }: Pen): Markish {
  return rect(Array.from(from), {
    x1: Array.from(from, locate),
    x2: Array.from(to, locate),
    ...(bottom && top && { y1: Array.from(bottom), y2: Array.from(top) }),
    fill: colour,
    fillOpacity: { value: (_, index) => (opacity ? numberAt(opacity, index) : 0.45), scale: false },
  });
}

function smallestGap(points: readonly Point[]): number {
  const places = [...new Set(points.map(({ x }) => x))].filter(Number.isFinite).sort((a, b) => a - b);
  if (places.length < 2) return 1;
  return places.reduce((least, x, index) => (index > 0 ? Math.min(least, x - places[index - 1]) : least), Infinity);
}

/** Returns a function that shifts layers which would hide one another, so that they stand side by side. */
function dodging(chart: Chart, kind: "bars" | "points", locate: Locate) {
  const isCategorical = chart.x.scale === "category";
  const group = chart.layers.filter((layer): layer is SeriesLayer => layer.kind === kind);
  const pointsBy = new Map(group.map((layer) => [layer, pointsOf(layer, locate)]));
  const all = [...pointsBy.values()].flat();
  const isCrowded = (kind === "bars" || isCategorical) && new Set(all.map(({ x }) => x)).size < all.length;
  const lanes = isCrowded ? group.length : 1;
  const room = isCategorical || kind === "points" ? 1 : smallestGap(all);
  const width = (room * GROUP_WIDTH) / (kind === "bars" ? lanes : 2 * lanes);
  return (layer: SeriesLayer): { points: Point[]; width: number } => {
    const shift = isCrowded ? (group.indexOf(layer) - (lanes - 1) / 2) * width : 0;
    return { points: (pointsBy.get(layer) ?? []).map((point) => ({ ...point, x: point.x + shift })), width };
  };
}

/** Turns a chart's layers into Plot marks, the first layer at the back. */
export function chartMarks(given: Chart, locate: Locate, penOf: (layer: Layer) => Pen): Markish[] {
  const stackTops = new Map<number, number>();
  const { floor, layers } = fitToAxis(given);
  const chart = { ...given, layers };
  const dodge = { bars: dodging(chart, "bars", locate), points: dodging(chart, "points", locate) };
  return layers.map((layer, index): Markish => {
    checkChoice("A layer's kind", layer.kind, ["line", "steps", "points", "bars", "area", "spans", "rule"]);
    const pen = penOf(given.layers[index]);
    const { colour } = pen;
    switch (layer.kind) {
      case "rule": {
        const style = { stroke: colour, strokeDasharray: pen.dashes };
        return layer.x === undefined ? ruleY([layer.y], style) : ruleX([locate(layer.x)], style);
      }
      case "spans":
        return spanMarks(layer, locate, pen);
      case "area": {
        const slices = pointsOf(layer, locate).map(({ x, y }) => {
          const y1 = stackTops.get(x) ?? 0;
          stackTops.set(x, y1 + (y || 0));
          return { x, y1, y2: y1 + y };
        });
        return areaY(slices, { x: "x", y1: "y1", y2: "y2", fill: colour, fillOpacity: 0.85 });
      }
      case "points": {
        const { points } = dodge.points(layer);
        return [
          whiskers(points, colour),
          dot(points, { x: "x", y: "y", fill: colour, r: points.length > 60 ? 1.6 : 3.2 }),
        ];
      }
      case "bars": {
        const { points, width } = dodge.bars(layer);
        const edge = (side: number) => points.map(({ x }) => x + (side * width) / 2);
        const bars = rect(points, { x1: edge(-1), x2: edge(1), y1: floor, y2: "y", fill: colour, fillOpacity: 0.85 });
        return [bars, whiskers(points, INK)];
      }
      default:
        return lineMarks(layer, pointsOf(layer, locate), pen);
    }
  });
}
