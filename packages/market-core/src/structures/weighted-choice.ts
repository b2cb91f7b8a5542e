import type { Random } from "@outcry/numerics";

/** Enough that a search seldom takes a step. */
const GUIDES_PER_WEIGHT = 8;

/** Draws indices in proportion to their weights, using exactly one random number each time. */
export class WeightedChoice {
  readonly total: number;
  /** The share of the total weight up to and including each index. */
  readonly #cumulative: Float64Array;
  /** Where the search starts, for each equal slice of the unit interval. Its length is a power of two. */
  readonly #guides: Int32Array;

  constructor(weights: ArrayLike<number>) {
    const sums = Float64Array.from(weights);
    for (let index = 1; index < sums.length; index++) sums[index] += sums[index - 1];
    this.total = sums[sums.length - 1];
    this.#cumulative = sums.map((sum) => sum / this.total);
    const guides = new Int32Array(GUIDES_PER_WEIGHT << (32 - Math.clz32(sums.length)));
    for (let slice = 1; slice < guides.length; slice++)
      guides[slice] = this.#search(slice / guides.length, guides[slice - 1]);
    this.#guides = guides;
  }

  draw(random: Random): number {
    return this.at(random.float());
  }

  /** The index whose part of the unit interval holds `share`. */
  at(share: number): number {
    return this.#search(share, this.#guides[(share * this.#guides.length) | 0]);
  }

  #search(share: number, start: number): number {
    let index = start;
    while (this.#cumulative[index] <= share) index++;
    return index;
  }
}
