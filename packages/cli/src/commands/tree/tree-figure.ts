import type { TreeEdge } from "@outcry/chow-liu";
import { type Figure, formatNumber } from "@outcry/report";
import { figure } from "../shared/charts.js";

const MOST_DRAWN_WHOLE = 60;
const EDGES_IN_A_PART = 30;

const touches = ({ from, to }: TreeEdge, name: string) => from === name || to === name;

/** Orders variables by peeling off leaves, last first, so that each tree is drawn from its centre at half the width. */
function centresFirst(names: readonly string[], edges: readonly TreeEdge[]): string[] {
  const peeled: string[] = [];
  for (let left = names, links = edges; left.length > 0;) {
    const leaves = left.filter((name) => links.filter((edge) => touches(edge, name)).length <= 1);
    peeled.unshift(...leaves);
    left = left.filter((name) => !leaves.includes(name));
    links = links.filter((edge) => !leaves.some((leaf) => touches(edge, leaf)));
  }
  return peeled;
}

/** The variable that shares the most information with its neighbours. */
function hubOf(edges: readonly TreeEdge[]): string {
  const totals = new Map<string, number>();
  for (const { from, to, mutualInformation } of edges) {
    for (const name of [from, to]) totals.set(name, (totals.get(name) ?? 0) + mutualInformation);
  }
  return [...totals].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}

/** Grows a connected part from one variable, always by the strongest edge that leaves it. */
function partAround(hub: string, strongest: readonly TreeEdge[]) {
  const reached = new Set([hub]);
  const edges: TreeEdge[] = [];
  while (edges.length < EDGES_IN_A_PART) {
    const next = strongest.find(({ from, to }) => reached.has(from) !== reached.has(to));
    if (next === undefined) break;
    edges.push(next);
    reached.add(next.from).add(next.to);
  }
  return { names: [...reached], edges };
}

function drawn(title: string, note: string, names: readonly string[], links: readonly TreeEdge[]): Figure {
  const nodes = centresFirst(names, links).map((id) => ({ id }));
  const edges = links.map(({ from, to, mutualInformation }) => ({
    from,
    to,
    label: formatNumber(mutualInformation, 2),
  }));
  const caption = `Edges are labelled with their mutual information, in nats. ${note}`;
  return figure(title, caption, [{ kind: "tree", nodes, edges }]);
}

/** Draws a tree of at least one edge, or the heart of one that is too large to read. */
export function treeFigure(names: readonly string[], strongest: readonly TreeEdge[]): Figure {
  if (names.length <= MOST_DRAWN_WHOLE) return drawn("The tree", "", names, strongest);
  const hub = hubOf(strongest);
  const part = partAround(hub, strongest);
  const note = `${hub} shares the most with its neighbours. tree.dot holds the whole tree.`;
  return drawn("The strongest part of the tree", note, part.names, part.edges);
}
