/** Disjoint sets of the whole numbers below `size`, each alone at first. */
export class UnionFind {
  readonly #leaders: Int32Array;

  constructor(size: number) {
    this.#leaders = new Int32Array(size).map((_, item) => item);
  }

  /** The smallest member of the set that holds `item`. */
  find(item: number): number {
    const leaders = this.#leaders;
    let leader = item;
    while (leaders[leader] !== leader) {
      leaders[leader] = leaders[leaders[leader]];
      leader = leaders[leader];
    }
    return leader;
  }

  /** Merges two sets. Returns false if the items were already together. */
  union(first: number, second: number): boolean {
    const a = this.find(first);
    const b = this.find(second);
    this.#leaders[Math.max(a, b)] = Math.min(a, b);
    return a !== b;
  }
}
