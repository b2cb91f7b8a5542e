import type { TreeEdge, TreeVariable } from "../model.js";

/** Positions of the variables, every parent before its children. Variables on or below a cycle are left out. */
export function parentsFirst(variables: readonly TreeVariable[]): number[] {
  const order: number[] = [];
  const children = variables.map((): number[] => []);
  for (const [index, { parent }] of variables.entries()) (parent === null ? order : children[parent]).push(index);
  for (let next = 0; next < order.length; next++) {
    for (const child of children[order[next]]) order.push(child);
  }
  return order;
}

/** The edges of a forest, in the column order of the child. */
export function listEdges(
  variables: readonly TreeVariable[],
  informationOf: (parent: number, child: number) => number,
): TreeEdge[] {
  const edges: TreeEdge[] = [];
  for (const [child, { name, parent }] of variables.entries()) {
    if (parent !== null)
      edges.push({ from: variables[parent].name, to: name, mutualInformation: informationOf(parent, child) });
  }
  return edges;
}

/** The path between two variables, as the variables passed on the way up from each to their nearest common ancestor. */
export interface Path {
  readonly fromFirst: readonly number[];
  readonly fromSecond: readonly number[];
  /** `null` if they lie in different components; the two lists then end with the roots. */
  readonly ancestor: number | null;
}

export function pathFinder(variables: readonly TreeVariable[]): (first: number, second: number) => Path {
  const depths = new Int32Array(variables.length);
  const depthOf = (index: number | null) => (index === null ? 0 : depths[index]);
  for (const index of parentsFirst(variables)) depths[index] = depthOf(variables[index].parent) + 1;
  return (first, second) => {
    const [fromFirst, fromSecond]: number[][] = [[], []];
    let [a, b]: (number | null)[] = [first, second];
    while (a !== b) {
      if (a !== null && depthOf(a) >= depthOf(b)) {
        fromFirst.push(a);
        a = variables[a].parent;
      } else if (b !== null) {
        fromSecond.push(b);
        b = variables[b].parent;
      }
    }
    return { fromFirst, fromSecond, ancestor: a };
  };
}
