import { DOMParser } from "linkedom";
import { expect, test } from "vitest";
import { renderFigure } from "../src/index.js";

const chart = (layers, axes = {}) => ({
  kind: "chart",
  x: { label: "Period" },
  y: { label: "Price" },
  layers,
  ...axes,
});
const svgOf = (...panels) => renderFigure({ kind: "figure", title: "Title", panels });
const draw = (...panels) => new DOMParser().parseFromString(svgOf(...panels), "image/svg+xml");
const texts = (svg) => [...svg.querySelectorAll("text")].map((text) => text.textContent);
const marks = (svg, type, tag) => [...svg.querySelectorAll(`[aria-label="${type}"] ${tag}`)];
const number = (node, name) => Number(node.getAttribute(name));
const vertices = (path) =>
  path
    .getAttribute("d")
    .match(/[-\d.]+,[-\d.]+/g)
    .map((pair) => pair.split(",").map(Number));

test("a chart labels its axes, names its series and draws its band", () => {
  const svg = draw(chart([{ kind: "line", name: "Insiders", x: [1, 2], y: [1, 2], lower: [0, 1], upper: [2, 3] }]));
  expect(svg.documentElement.getAttribute("xmlns")).toBe("http://www.w3.org/2000/svg");
  expect(texts(svg)).toEqual(expect.arrayContaining(["Period", "Price", "Insiders"]));
  const [[, centre]] = vertices(marks(svg, "line", "path")[0]);
  const band = vertices(marks(svg, "area", "path")[0]);
  expect((band[0][1] + band[3][1]) / 2).toBeCloseTo(centre, 1);
});

test("a name keeps its colour across panels, and twenty series all differ", () => {
  const line = (name) => ({ kind: "line", name, x: [1, 2], y: [1, 2] });
  const pens = (svg) =>
    [...svg.querySelectorAll('[aria-label="line"]')].map(
      (g) => g.getAttribute("stroke") + g.getAttribute("stroke-dasharray"),
    );
  const [a, b, again] = pens(draw(chart([line("a"), line("b")]), chart([line("b")])));
  expect(again).toBe(b);
  expect(a).not.toBe(b);
  expect(new Set(pens(draw(chart(Array.from({ length: 20 }, (_, i) => line(`s${i}`)))))).size).toBe(20);
});

test("bars are as tall as their values and do not overlap", () => {
  const bars = (name, y) => ({ kind: "bars", name, x: ["low", "high"], y });
  const svg = draw(chart([bars("a", [1, 2]), bars("b", [3, 4])], { x: { label: "Cash", scale: "category" } }));
  const rects = marks(svg, "rect", "rect");
  expect(rects.map((rect) => Math.round((10 * number(rect, "height")) / number(rects[0], "height")))).toEqual([
    10, 20, 30, 40,
  ]);
  expect(number(rects[0], "x") + number(rects[0], "width")).toBeLessThanOrEqual(number(rects[2], "x") + 1e-6);
});

test("areas stack", () => {
  const area = (y) => ({ kind: "area", x: [0, 1], y });
  const [lower, upper] = marks(draw(chart([area([1, 2]), area([2, 1])])), "area", "path").map(vertices);
  expect(upper.slice(2).reverse()).toEqual(lower.slice(0, 2));
});

test("a million-point line stays small and keeps its one spike", () => {
  const x = Float64Array.from({ length: 1e6 }, (_, i) => i);
  const panel = chart([{ kind: "line", x, y: x.map((i) => (i === 123_457 ? 9 : 0)) }]);
  expect(svgOf(panel).length).toBeLessThan(300_000);
  expect(new Set(vertices(marks(draw(panel), "line", "path")[0]).map(([, y]) => y)).size).toBe(2);
});

test("missing values leave gaps, and a value between two gaps is still shown", () => {
  const panel = chart([{ kind: "line", x: [1, 2, 3, 4, 5], y: [1, 2, null, 3, Number.NaN] }]);
  expect(svgOf(panel)).not.toContain("NaN");
  expect(marks(draw(panel), "dot", "circle")).toHaveLength(1);
});

test("a heat map prints values and intervals, and marks an undefined cell", () => {
  const cells = [
    { x: 1, y: "a", value: 0.5, lower: 0.4, upper: 0.6 },
    { x: 2, y: "a", value: null },
  ];
  const svg = draw({ kind: "heatMap", xLabel: "Cash", yLabel: "Kind", valueLabel: "Spread", cells });
  expect(texts(svg)).toEqual(expect.arrayContaining(["0.500[0.400, 0.600]", "n/a", "Spread"]));
});

test("a chain of 10,000 nodes is drawn without overflowing the stack", () => {
  const nodes = Array.from({ length: 10_000 }, (_, i) => ({ id: `n${i}` }));
  const edges = nodes.slice(1).map(({ id }, i) => ({ from: id, to: nodes[i].id }));
  expect(svgOf({ kind: "tree", nodes, edges }).match(/<path/g)).toHaveLength(9999);
});

test.each([
  [chart([{ kind: "line", name: "a", x: [1, 2], y: [1] }]), '"a" has 2 x values but 1 y values'],
  [chart([{ kind: "line", x: ["2020-01-02"], y: [1] }]), "does not suit a linear axis"],
  [{ kind: "tree", nodes: [{ id: "a" }], edges: [{ from: "a", to: "b" }] }, '"b", which is not among the nodes'],
])("a faulty panel names its fault (%#)", (panel, message) => {
  expect(() => svgOf(panel)).toThrow(message);
});

test("a log axis keeps its scale beside a limit below zero, and its bars have height", () => {
  const bars = { kind: "bars", x: [1, 2, 3], y: [1, 10, 100], lower: [-1, 5, 50], upper: [3, 20, 200] };
  const svg = draw({ ...chart([bars]), y: { label: "Size", scale: "log" } });
  expect(texts(svg)).toEqual(expect.arrayContaining(["10", "100"]));
  const [low, middle, high] = marks(svg, "rect", "rect").map((bar) => number(bar, "height"));
  expect(low).toBeGreaterThan(0);
  expect(high - middle).toBeCloseTo(middle - low, 6);
});

test("a mistyped kind of layer is refused", () => {
  expect(() => svgOf(chart([{ kind: "bar", x: [1], y: [1] }]))).toThrow(/layer's kind.*"bar"/);
});

test.each([
  [0.001, 0.03],
  [0.0005, 0.01],
  [1000, 30_000],
  [1e-9, 1e9],
])("labels stand apart on a half-width log axis from %d to %d", (low, high) => {
  const panel = chart([{ kind: "line", x: [low, high], y: [1, 2] }], { x: { label: "Tax", scale: "log" } });
  const markup = renderFigure({ kind: "figure", title: "Title", panels: [panel], columns: 2 });
  const labels = marks(new DOMParser().parseFromString(markup, "image/svg+xml"), "x-axis tick label", "text")
    .map((text) => ({ x: Number(/[\d.]+/.exec(text.getAttribute("transform"))), half: 3.3 * text.textContent.length }))
    .filter(({ half }) => half > 0);
  expect(labels.length).toBeGreaterThan(2);
  for (const [index, right] of labels.slice(1).entries()) {
    expect(right.x - right.half).toBeGreaterThan(labels[index].x + labels[index].half);
  }
});

test("a short log y axis has more than one label", () => {
  const axes = { y: { label: "Spread", scale: "log" }, height: 190 };
  const svg = draw(chart([{ kind: "line", x: [1, 2], y: [0.006, 0.014] }], axes));
  expect(texts(svg)).toEqual(expect.arrayContaining(["0.006", "0.01"]));
});

test("a heat map leaves out values that would run into each other", () => {
  const labelled = (count) => {
    const cells = Array.from({ length: count }, (_, x) => ({
      x,
      y: "a",
      value: x === 1 ? 0.617 : 0.1 + 0.8 * (x % 2),
    }));
    return texts(draw({ kind: "heatMap", xLabel: "x", yLabel: "y", valueLabel: "v", cells })).includes("0.617");
  };
  // Such a value is 28 pixels wide, and the cells share about 750.
  expect([labelled(20), labelled(27)]).toEqual([true, false]);
});

test("layers step aside only if they share a category", () => {
  const places = (...layers) => {
    const points = layers.map((x) => ({ kind: "points", x, y: x.map(() => 1) }));
    const svg = draw(chart(points, { x: { label: "Source", scale: "category" } }));
    return marks(svg, "dot", "circle").map((dot) => number(dot, "cx"));
  };
  expect(places(["a"], ["b"])).toEqual(places(["a", "b"]));
  expect(new Set(places(["a"], ["a"])).size).toBe(2);
});

test("long labels that differ only at the end stay distinct", () => {
  const x = [20, 50].map((markup) => `zeroIntelligenceConstrained {"maxMarkup":${markup}}`);
  const svg = draw(chart([{ kind: "points", x, y: [1, 2] }], { x: { label: "Trader", scale: "category" } }));
  expect(new Set(texts(svg).filter((text) => text.includes("…"))).size).toBe(2);
});
