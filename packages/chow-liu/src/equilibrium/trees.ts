import { checkChoice, describeValue, InputError } from "@outcry/numerics";
import { type EdgeWeight, type IndexPair, spanningForest } from "../structure/spanning-forest.js";
import type { Economy, TraderType } from "./economy.js";
import type { Demand, PriceLaw } from "./price.js";
import { dot, square } from "./vectors.js";

/** A variable that a trader models: the value, the price, or one of its type's signals, counted from 1. */
export type MarketVariable = "v" | "p" | `s${number}`;

export type MarketEdge = readonly [MarketVariable, MarketVariable];

/** Inside the solver a type's variables are nodes: the value is 0, its J signals are 1 to J, and the price is J + 1. */
export const VALUE = 0;

/** An edge, with its lower node first. */
export type NodePair = IndexPair;

/** The edges of the maximum spanning tree, in order of their nodes. */
export function bestTree(nodes: number, weightOf: EdgeWeight): NodePair[] {
  return spanningForest(nodes, weightOf)
    .parents.flatMap((parent, node): NodePair[] =>
      parent === null ? [] : [[Math.min(parent, node), Math.max(parent, node)]],
    )
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

export function variableOf(node: number, signals: number): MarketVariable {
  if (node === VALUE) return "v";
  return node > signals ? "p" : `s${node}`;
}

/** Checks the names of the value's neighbours in one of a type's trees, and gives their nodes. */
export function readNeighbours(name: string, neighbours: readonly MarketVariable[], type: TraderType): number[] {
  if (!Array.isArray(neighbours) || new Set(neighbours).size < neighbours.length) {
    throw new InputError(`${name} must be an array of distinct variables; got ${describeValue(neighbours)}.`);
  }
  const signals = type.errorCovariance.length;
  const choices = Array.from({ length: signals + 1 }, (_, index) => variableOf(index + 1, signals));
  return neighbours.map((variable, index) => choices.indexOf(checkChoice(`${name}[${index}]`, variable, choices)) + 1);
}

export function edgeOf([from, to]: NodePair, signals: number): MarketEdge {
  return [variableOf(from, signals), variableOf(to, signals)];
}

export function neighboursOfValue(edges: readonly NodePair[]): number[] {
  return edges.filter(([from]) => from === VALUE).map(([, to]) => to);
}

/** Mutual information, in nats, from a covariance and the determinant of the pair's covariance matrix. */
export function information(covariance: number, determinant: number): number {
  return 0.5 * Math.log1p(square(covariance) / determinant);
}

/** The mutual information between two of a type's value and signals, which no price can change. */
export function signalInformation(
  valueVariance: number,
  { errorCovariance }: TraderType,
  [from, to]: NodePair,
): number {
  const second = errorCovariance[to - 1][to - 1];
  if (from === VALUE) return information(valueVariance, valueVariance * second);
  const first = errorCovariance[from - 1][from - 1];
  const shared = errorCovariance[from - 1][to - 1];
  const determinant = valueVariance * (first + second - 2 * shared) + (first * second - square(shared));
  return information(valueVariance + shared, determinant);
}

/** What a neighbour x of the value says about it under a tree: x = slope·v + noise, independent of the others. */
export interface Evidence {
  readonly node: number;
  readonly slope: number;
  readonly noiseVariance: number;
}

/** The true relation of a signal to the value. */
export function signalEvidence({ errorCovariance }: TraderType, node: number): Evidence {
  return { node, slope: 1, noiseVariance: errorCovariance[node - 1][node - 1] };
}

/** The demand r·(E[v] - p)/Var[v] of a trader who takes each piece of evidence as independent given the value. */
export function demandFrom(type: TraderType, valueVariance: number, evidence: readonly Evidence[]): Demand {
  const signals = type.errorCovariance.map(() => 0);
  let price = -1 / valueVariance;
  for (const { node, slope, noiseVariance } of evidence) {
    const weight = slope / noiseVariance;
    price -= slope * weight;
    if (node > signals.length) price += weight;
    else signals[node - 1] = type.riskTolerance * weight;
  }
  return { signals, price: type.riskTolerance * price };
}

/** The demand of a trader whose tree joins the value to `neighbours` and has the true parameters. */
export function treeDemand(economy: Economy, type: TraderType, law: PriceLaw, neighbours: readonly number[]): Demand {
  const evidence = neighbours.map((node) =>
    node > type.errorCovariance.length
      ? { node, slope: law.valueLoading, noiseVariance: law.noiseVariance }
      : signalEvidence(type, node),
  );
  return demandFrom(type, economy.valueVariance, evidence);
}

/** Each type's weight on its signals in total demand, given the share of it that joins each signal to the value. */
export function signalLoadings(economy: Economy, signalEdgeShares: readonly (readonly number[])[]): number[][] {
  return economy.types.map(({ riskTolerance, errorCovariance }, type) =>
    errorCovariance.map((row, signal) => (riskTolerance * signalEdgeShares[type][signal]) / row[signal]),
  );
}

/** How much total demand falls per unit of price, when every tree has the true parameters of the price that results. */
export function marketDepth(economy: Economy, flow: PriceLaw, priceEdgeShares: readonly number[]): number {
  const tolerances = economy.types.map(({ riskTolerance }) => riskTolerance);
  const prior = tolerances.reduce((total, tolerance) => total + tolerance / economy.valueVariance, 0);
  const learning = (dot(tolerances, priceEdgeShares) * flow.valueLoading) / flow.noiseVariance;
  return flow.valueLoading + prior / (1 + learning);
}
