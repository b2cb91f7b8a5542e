import { cell, scale, text } from "@observablehq/plot";
import { formatNumber } from "../format.js";
import { element, textElement } from "../markup.js";
import type { Drawing, HeatMap } from "./figure.js";
import { AXIS_STYLE, categoryLabelLayout, drawPlot, widestLabel } from "./plot.js";
import { FONT_SIZE, INK, shortened, textWidth, tickLabel } from "./style.js";

const COLOUR_BAR_ROOM = 110;
const COLOUR_BAR_STEPS = 40;
const MARGIN_TOP = 10;
const LABEL_SIZE = 11;

/** Plot draws continuous legends on a canvas, which a server lacks. */
function colourBar(label: string, [low, high]: number[], colourAt: (share: number) => string, height: number): string {
  const step = height / COLOUR_BAR_STEPS;
  const slices = Array.from({ length: COLOUR_BAR_STEPS }, (_, index) =>
    element("rect", {
      y: index * step,
      width: 14,
      height: step + 0.5,
      fill: colourAt(1 - (index + 0.5) / COLOUR_BAR_STEPS),
    }),
  );
  const ticks = [0, 0.5, 1].map((share) =>
    textElement("text", { x: 18, y: 9 + (height - 9) * (1 - share) }, formatNumber(low + share * (high - low))),
  );
  const transform = `translate(82,${height / 2}) rotate(-90)`;
  return [...slices, ...ticks, textElement("text", { transform, "text-anchor": "middle" }, shortened(label))].join("");
}

function cellLabel({ value, lower, upper }: HeatMap["cells"][number], withInterval: boolean): string {
  const interval =
    withInterval && typeof lower === "number" ? `\n[${formatNumber(lower)}, ${formatNumber(upper)}]` : "";
  return formatNumber(value) + interval;
}

export function drawHeatMap({ cells, xLabel, yLabel, valueLabel }: HeatMap, width: number): Drawing {
  const columns = [...new Set(cells.map(({ x }) => x))];
  const rows = [...new Set(cells.map(({ y }) => y))];
  const marginLeft = 34 + widestLabel(rows);
  const innerWidth = width - marginLeft - COLOUR_BAR_ROOM;
  const innerHeight = Math.min(520, Math.max(180, rows.length * 42));
  const { marginBottom, ...columnTicks } = categoryLabelLayout(columns, innerWidth);
  const rowStride = Math.ceil((rows.length * FONT_SIZE * 1.2) / innerHeight);

  const values = cells
    .flatMap(({ value }) => (value !== null && Number.isFinite(value) ? [value] : []))
    .sort((a, b) => a - b);
  const [low, high] = [values[0] ?? 0, values.at(-1) ?? 0];
  const shareOf = (value: number) => (high > low ? (value - low) / (high - low) : 0.5);
  const colourAt = scale({ color: { scheme: "viridis", domain: [0, 1] } }).apply;
  const shares = cells.map(({ value }) => (value !== null && Number.isFinite(value) ? shareOf(value) : null));

  const fitsCell = (label: string) =>
    label.split("\n").length * FONT_SIZE * 1.2 <= innerHeight / rows.length &&
    label.split("\n").every((line) => (textWidth(line) * LABEL_SIZE) / FONT_SIZE <= innerWidth / columns.length);
  const labels = [true, false]
    .map((withInterval) => cells.map((each) => cellLabel(each, withInterval)))
    .find((candidate) => candidate.every(fitsCell));

  const position = { x: "x", y: "y" };
  const axis = {
    ...AXIS_STYLE,
    line: false,
    type: "band",
    tickFormat: tickLabel,
    padding: 0.03,
    round: false,
  } as const;
  const drawing = drawPlot({
    width,
    height: MARGIN_TOP + innerHeight + marginBottom,
    marginTop: MARGIN_TOP,
    marginRight: COLOUR_BAR_ROOM,
    marginBottom,
    marginLeft,
    x: { ...axis, ...columnTicks, label: xLabel, domain: columns },
    y: {
      ...axis,
      label: yLabel,
      domain: rows,
      reverse: true,
      ticks: rows.filter((_, index) => index % rowStride === 0),
    },
    color: { type: "identity" },
    marks: [
      cell(cells, { ...position, fill: shares.map((share) => (share === null ? "#eeeeee" : colourAt(share))) }),
      labels &&
        text(cells, {
          ...position,
          text: labels,
          fontSize: LABEL_SIZE,
          fill: shares.map((share) => ((share ?? 1) < 0.55 ? "#ffffff" : INK)),
        }),
    ],
  });
  const bar = colourBar(valueLabel, [low, high], colourAt, innerHeight);
  const transform = `translate(${width - COLOUR_BAR_ROOM + 14},${MARGIN_TOP})`;
  return { ...drawing, markup: drawing.markup + element("g", { transform }, bar) };
}
