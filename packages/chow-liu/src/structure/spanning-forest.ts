export type IndexPair = readonly [number, number];

/** The weight of the edge between two vertices, called with `low < high`. `NO_EDGE` rules the edge out. */
export type EdgeWeight = (low: number, high: number) => number;

/**
 * A cheap first look at the edges from `vertex` to each of `others`. It writes to `ceilings[other]` a number that the
 * edge's weight is surely below, or `NO_EDGE` to rule the edge out, or NaN if it cannot say.
 */
export type EdgeCeilings = (vertex: number, others: readonly number[], ceilings: Float64Array) => void;

export const NO_EDGE = Number.NEGATIVE_INFINITY;

export interface Constraints {
  /** Must not form a cycle. */
  readonly required?: readonly IndexPair[];
  readonly banned?: readonly IndexPair[];
  /** The root of its component. Every other component is rooted at its lowest vertex. */
  readonly root?: number;
}

export interface Forest {
  /** Each vertex's parent, or `null` at a root. */
  readonly parents: readonly (number | null)[];
  /** The vertices as Prim's algorithm reached them, so parents come before their children. */
  readonly order: readonly number[];
  /** The weight of each vertex's edge to its parent: `NO_EDGE` at a root, and infinite where the edge was required. */
  readonly weights: Float64Array;
}

function forcedWeights(size: number, { required = [], banned = [] }: Constraints): (Map<number, number> | undefined)[] {
  const forced = new Array<Map<number, number> | undefined>(size);
  const force = (pairs: readonly IndexPair[], weight: number) => {
    for (const [a, b] of pairs) {
      forced[a] = (forced[a] ?? new Map()).set(b, weight);
      forced[b] = (forced[b] ?? new Map()).set(a, weight);
    }
  };
  force(banned, NO_EDGE);
  force(required, Number.POSITIVE_INFINITY);
  return forced;
}

/**
 * The maximum spanning forest, by Prim's algorithm. It asks for each weight at most once and stores none, so memory is
 * linear in `size`. Of two edges of equal weight, the one with the smaller low end wins, then the one with the smaller
 * high end. That order is strict, so the edges do not depend on the root and equal those of Kruskal's algorithm.
 */
export function spanningForest(
  size: number,
  weightOf: EdgeWeight,
  constraints: Constraints = {},
  findCeilings?: EdgeCeilings,
): Forest {
  const ceilings = findCeilings && new Float64Array(size);
  const forced = forcedWeights(size, constraints);
  const weights = new Float64Array(size).fill(NO_EDGE);
  const links = new Int32Array(size);
  const rank = (a: number, b: number) => Math.min(a, b) * size + Math.max(a, b);
  const winsTie = (from: number, to: number, rival: number) =>
    weights[rival] !== NO_EDGE && rank(from, to) < rank(links[rival], rival);

  // Plain loops, because the market equilibrium asks for millions of tiny forests.
  const waiting: number[] = [];
  for (let vertex = 0; vertex < size; vertex++) waiting.push(vertex);
  const order: number[] = [];
  for (let next = constraints.root ?? 0; waiting.length > 0;) {
    const joined = waiting[next];
    for (let place = next + 1; place < waiting.length; place++) waiting[place - 1] = waiting[place];
    waiting.pop();
    const forcedHere = forced[joined];
    order.push(joined);
    if (ceilings) findCeilings(joined, waiting, ceilings);
    next = 0;
    for (let place = 0, heaviest = NO_EDGE; place < waiting.length; place++) {
      const vertex = waiting[place];
      if (forcedHere !== undefined || ceilings === undefined || !(ceilings[vertex] <= weights[vertex])) {
        const weight = forcedHere?.get(vertex) ?? weightOf(Math.min(joined, vertex), Math.max(joined, vertex));
        if (weight > weights[vertex] || (weight === weights[vertex] && winsTie(joined, vertex, vertex))) {
          weights[vertex] = weight;
          links[vertex] = joined;
        }
      }
      const best = weights[vertex];
      if (best > heaviest || (best === heaviest && winsTie(links[vertex], vertex, waiting[next]))) {
        heaviest = best;
        next = place;
      }
    }
  }
  const parents: (number | null)[] = [];
  for (let vertex = 0; vertex < size; vertex++) parents.push(weights[vertex] === NO_EDGE ? null : links[vertex]);
  return { parents, order, weights };
}
