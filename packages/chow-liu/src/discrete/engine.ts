import type { Random } from "@outcry/numerics";
import type { DiscreteMarginal, Engine } from "../inference/engine.js";
import { drawIndex, indexOfLargest, logSumExp } from "../inference/probability.js";
import type { DiscreteTree, DiscreteVariable } from "../model.js";
import { parentsFirst } from "../structure/traversal.js";

interface Node {
  readonly index: number;
  /** -1 at a root, which behaves as the child of an observed parent with one category. */
  readonly parent: number;
  /** The number of its categories. */
  readonly size: number;
  /** Where its entries start in arrays that have one for each category of each variable. */
  readonly start: number;
  /** Where its table starts. That has a row of `size` entries for each category of the parent. */
  readonly table: number;
}

/** How the scores of a variable's categories become one: by adding their probabilities, or by taking the largest. */
type Reduction = "sum" | "max";

const givenIn = (codes: Float64Array, { parent }: Node) => (parent < 0 ? 0 : codes[parent] | 0);

function logarithmsOf(variables: readonly DiscreteVariable[], count: number): Float64Array {
  const logarithms = new Float64Array(count);
  let at = 0;
  for (const { probabilities } of variables) {
    for (const row of probabilities)
      for (let code = 0; code < row.length; code++) logarithms[at++] = Math.log(row[code]);
  }
  return logarithms;
}

/** Sum-product and max-product message passing, in logarithms so that nothing underflows. */
export class DiscreteEngine implements Engine<DiscreteMarginal> {
  readonly #variables: readonly DiscreteVariable[];
  readonly #nodes: Node[] = [];
  readonly #order: readonly Node[];
  readonly #logTables: Float64Array;
  /** For each category of an unknown variable, the log-probability of the evidence in its subtree. */
  readonly #below: Float64Array;
  /** For each category of an unknown variable, its probability given the evidence. */
  readonly #beliefs: Float64Array;
  readonly #scores: Float64Array;
  readonly #completion: Float64Array;
  #evidence: Float64Array = new Float64Array(0);
  /** For draws: the tables given the evidence. A row starts with NaN until it is first needed. */
  #posteriors: Float64Array | undefined;

  constructor({ variables }: DiscreteTree) {
    let [start, table, mostCategories] = [0, 0, 0];
    for (const [index, { parent, categories, probabilities }] of variables.entries()) {
      this.#nodes.push({ index, parent: parent ?? -1, size: categories.length, start, table });
      start += categories.length;
      table += categories.length * probabilities.length;
      mostCategories = Math.max(mostCategories, categories.length);
    }
    this.#variables = variables;
    this.#order = parentsFirst(variables).map((index) => this.#nodes[index]);
    this.#logTables = logarithmsOf(variables, table);
    this.#below = new Float64Array(start);
    this.#beliefs = new Float64Array(start);
    this.#completion = new Float64Array(variables.length);
    this.#scores = new Float64Array(mostCategories);
  }

  observe(evidence: Float64Array): number {
    this.#evidence = evidence;
    this.#posteriors = undefined;
    return this.#collectUpwards("sum");
  }

  /** The log-probability of each of a node's categories together with the evidence below it, in the first entries. */
  #score({ size, start, table }: Node, given: number): Float64Array {
    const scores = this.#scores;
    const row = table + given * size;
    for (let code = 0; code < size; code++) scores[code] = this.#logTables[row + code] + this.#below[start + code];
    return scores;
  }

  #message(node: Node, given: number, reduction: Reduction): number {
    const code = this.#evidence[node.index];
    if (!Number.isNaN(code)) return this.#logTables[node.table + given * node.size + (code | 0)];
    const scores = this.#score(node, given);
    return reduction === "sum" ? logSumExp(scores, node.size) : scores[indexOfLargest(scores, node.size)];
  }

  #collectUpwards(reduction: Reduction): number {
    const evidence = this.#evidence;
    const order = this.#order;
    const below = this.#below.fill(0);
    let total = 0;
    for (let place = order.length - 1; place >= 0; place--) {
      const node = order[place];
      const given = node.parent < 0 ? 0 : evidence[node.parent];
      if (Number.isNaN(given)) {
        const { size, start } = this.#nodes[node.parent];
        for (let code = 0; code < size; code++) below[start + code] += this.#message(node, code, reduction);
      } else {
        total += this.#message(node, given | 0, reduction);
      }
    }
    return total;
  }

  /** An unknown variable's distribution given its parent's category and the evidence, in the first entries. */
  #posterior(node: Node, given: number): Float64Array {
    const scores = this.#score(node, given);
    const total = logSumExp(scores, node.size);
    for (let code = 0; code < node.size; code++) scores[code] = Math.exp(scores[code] - total);
    return scores;
  }

  #chance({ index, start }: Node, code: number): number {
    const known = this.#evidence[index];
    return Number.isNaN(known) ? this.#beliefs[start + code] : Number(code === known);
  }

  marginals(indices: readonly number[]): DiscreteMarginal[] {
    const beliefs = this.#beliefs.fill(0);
    for (const node of this.#order) {
      if (!Number.isNaN(this.#evidence[node.index])) continue;
      const parent = node.parent < 0 ? undefined : this.#nodes[node.parent];
      for (let given = 0; given < (parent?.size ?? 1); given++) {
        const chance = parent ? this.#chance(parent, given) : 1;
        // An impossible category has no posterior.
        if (chance === 0) continue;
        const posterior = this.#posterior(node, given);
        for (let code = 0; code < node.size; code++) beliefs[node.start + code] += chance * posterior[code];
      }
    }
    return indices.map((index) => {
      const { categories } = this.#variables[index];
      return { categories, probabilities: categories.map((_, code) => this.#chance(this.#nodes[index], code)) };
    });
  }

  mostProbable(): Float64Array {
    this.#collectUpwards("max");
    const codes = this.#completion;
    codes.set(this.#evidence);
    for (const node of this.#order) {
      if (!Number.isNaN(codes[node.index])) continue;
      codes[node.index] = indexOfLargest(this.#score(node, givenIn(codes, node)), node.size);
    }
    return codes;
  }

  draw(random: Random): Float64Array {
    this.#posteriors ??= new Float64Array(this.#logTables.length).fill(Number.NaN);
    const posteriors = this.#posteriors;
    const codes = this.#completion;
    codes.set(this.#evidence);
    for (const node of this.#order) {
      if (!Number.isNaN(codes[node.index])) continue;
      const given = givenIn(codes, node);
      const row = node.table + given * node.size;
      if (Number.isNaN(posteriors[row])) posteriors.set(this.#posterior(node, given).subarray(0, node.size), row);
      codes[node.index] = drawIndex(posteriors, random, row, node.size);
    }
    return codes;
  }
}
