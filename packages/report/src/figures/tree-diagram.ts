import { InputError } from "@outcry/numerics";
import { element, textElement } from "../markup.js";
import type { Drawing, TreeDiagram } from "./figure.js";
import { INK, PALETTE, shortened, textWidth } from "./style.js";

const ROW_HEIGHT = 34;
const BOX_HEIGHT = 22;
const MARGIN = 12;

interface Place {
  readonly depth: number;
  readonly children: Place[];
  row: number;
}

/** Gives each leaf a row and centres each parent on its children, without recursion, since chains can be long. */
function placeNodes({ nodes, edges }: TreeDiagram): { places: Map<string, Place>; rows: number } {
  const neighbours = new Map(nodes.map(({ id }) => [id, [] as string[]]));
  for (const { from, to } of edges) {
    const stranger = [from, to].find((id) => !neighbours.has(id));
    if (stranger !== undefined) throw new InputError(`An edge ends at "${stranger}", which is not among the nodes.`);
    neighbours.get(from)?.push(to);
    neighbours.get(to)?.push(from);
  }
  const places = new Map<string, Place>();
  const pending: { id: string; parent?: Place }[] = nodes.map(({ id }) => ({ id })).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (places.has(next.id)) continue;
    const place: Place = { depth: (next.parent?.depth ?? -1) + 1, children: [], row: 0 };
    places.set(next.id, place);
    next.parent?.children.push(place);
    for (const id of neighbours.get(next.id)?.toReversed() ?? []) pending.push({ id, parent: place });
  }
  let rows = 0;
  for (const place of places.values()) if (place.children.length === 0) place.row = rows++;
  for (const place of [...places.values()].reverse()) {
    const { children } = place;
    if (children.length > 0) place.row = (children[0].row + children[children.length - 1].row) / 2;
  }
  return { places, rows };
}

export function drawTree(diagram: TreeDiagram, availableWidth: number): Drawing {
  const { places, rows } = placeNodes(diagram);
  const placeOf = (id: string) => places.get(id) as Place;
  const gap = diagram.edges.reduce((most, { label = "" }) => Math.max(most, 30 + textWidth(shortened(label))), 30);
  // Each column is as wide as its own longest label.
  const boxWidths: number[] = [];
  for (const { id, label = id } of diagram.nodes) {
    const { depth } = placeOf(id);
    boxWidths[depth] = Math.max(boxWidths[depth] ?? 0, 18 + textWidth(shortened(label)));
  }
  const lefts = [0];
  for (const boxWidth of boxWidths) lefts.push(lefts[lefts.length - 1] + boxWidth + gap);
  const treeWidth = lefts[lefts.length - 1] - gap;
  const width = Math.max(availableWidth, treeWidth + 2 * MARGIN);
  const leftMiddle = (id: string) => {
    const { depth, row } = placeOf(id);
    return {
      x: (width - treeWidth) / 2 + lefts[depth],
      y: MARGIN + (row + 0.5) * ROW_HEIGHT,
      boxWidth: boxWidths[depth],
    };
  };

  const links = diagram.edges.map(({ from, to, label = "" }) => {
    const [parent, child] = [leftMiddle(from), leftMiddle(to)].sort((a, b) => a.x - b.x);
    const d = `M${parent.x + parent.boxWidth},${parent.y}h12V${child.y}H${child.x}`;
    const text = textElement("text", { x: child.x - gap / 2 + 6, y: child.y - 4, "font-size": 11 }, shortened(label));
    return element("path", { d, fill: "none", stroke: PALETTE.grey, "stroke-width": 1.4 }) + text;
  });
  const boxes = diagram.nodes.map(({ id, label = id, colour }) => {
    const { x, y, boxWidth } = leftMiddle(id);
    const stroke = colour ? PALETTE[colour] : INK;
    const box = { x, y: y - BOX_HEIGHT / 2, width: boxWidth, height: BOX_HEIGHT, rx: 5 };
    const frame = element("rect", { ...box, stroke, fill: stroke, "fill-opacity": colour ? 0.18 : 0.04 });
    return frame + textElement("text", { x: x + boxWidth / 2, y: y + 4 }, shortened(label));
  });
  const markup = element("g", { "text-anchor": "middle" }, links.join(""), boxes.join(""));
  return { markup, width, height: 2 * MARGIN + rows * ROW_HEIGHT };
}
