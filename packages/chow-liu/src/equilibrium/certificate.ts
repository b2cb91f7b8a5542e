// This file shares no computation with the solver, on purpose: it starts again from the definition of an equilibrium.
import { checkNumber, checkOptions, describeValue, InputError } from "@outcry/numerics";
import { checkEconomy, type Economy } from "./economy.js";
import { checkOnePerType, checkPrice, type Price } from "./price.js";
import type { MarketEdge } from "./trees.js";

/** A price and, for each type, the trees in use with their shares. */
export interface ClaimedEquilibrium extends Price {
  readonly trees: readonly (readonly { readonly share: number; readonly edges: readonly MarketEdge[] }[])[];
}

export interface Certificate {
  readonly passed: boolean;
  /** The most by which a tree in use falls short of the best tree in Kullback-Leibler divergence, in nats. */
  readonly treeGap: number;
  /** The largest relative imbalance between demand and supply, over the coefficients of the signals and the price. */
  readonly clearingResidual: number;
  /** The most that either may be. */
  readonly tolerance: number;
  /** One sentence for each condition that fails. */
  readonly problems: readonly string[];
}

const DEFAULT_TOLERANCE = 1e-9;

/** Variable a is loadings[a]·v plus a noise, and `noise` is the noises' covariance. The order is v, signals, p. */
interface JointLaw {
  readonly names: readonly string[];
  readonly loadings: readonly number[];
  readonly noise: readonly (readonly number[])[];
}

const total = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

function jointLaws(economy: Economy, { signalCoefficients, supplyCoefficient }: Price): JointLaw[] {
  const withPrice = economy.types.map(({ errorCovariance }, type) =>
    errorCovariance.map((row) => total(signalCoefficients[type].map((coefficient, j) => coefficient * row[j]))),
  );
  const coefficients = signalCoefficients.flat();
  const priceLoading = total(coefficients);
  const priceNoise =
    total(withPrice.flat().map((covariance, index) => covariance * coefficients[index])) +
    supplyCoefficient * supplyCoefficient * economy.supplyVariance;
  return economy.types.map(({ errorCovariance }, type) => ({
    names: ["v", ...errorCovariance.map((_, j) => `s${j + 1}`), "p"],
    loadings: [1, ...errorCovariance.map(() => 1), priceLoading],
    noise: [
      [0, ...errorCovariance.map(() => 0), 0],
      ...errorCovariance.map((row, j) => [0, ...Array.from(row), withPrice[type][j]]),
      [0, ...withPrice[type], priceNoise],
    ],
  }));
}

/** -½·ln(1 - ρ²) for every pair. */
function edgeWeights({ loadings, noise }: JointLaw, valueVariance: number): number[][] {
  const covariance = (a: number, b: number) => loadings[a] * loadings[b] * valueVariance + noise[a][b];
  const weight = (a: number, b: number) => {
    const [x, y] = [loadings[a], loadings[b]];
    // The terms in the square of the value's variance cancel, and are left out so that they cost no digits.
    const determinant =
      valueVariance * (x * x * noise[b][b] + y * y * noise[a][a] - 2 * x * y * noise[a][b]) +
      (noise[a][a] * noise[b][b] - noise[a][b] * noise[a][b]);
    return -0.5 * Math.log(Math.max(determinant / (covariance(a, a) * covariance(b, b)), Number.EPSILON));
  };
  return loadings.map((_, a) => loadings.map((_, b) => weight(Math.min(a, b), Math.max(a, b))));
}

/** The weight of a maximum spanning tree, by Prim's algorithm. */
function bestWeight(weights: readonly (readonly number[])[]): number {
  const outside = new Map(weights[0].entries());
  outside.delete(0);
  let weight = 0;
  while (outside.size > 0) {
    const [next, link] = [...outside].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
    weight += link;
    outside.delete(next);
    for (const [node, known] of outside) outside.set(node, Math.max(known, weights[next][node]));
  }
  return weight;
}

/** The edges as pairs of indices, or nothing unless they form a spanning tree of the variables. */
function readTree(edges: readonly MarketEdge[], indices: ReadonlyMap<string, number>): number[][] | undefined {
  if (edges.length !== indices.size - 1) return undefined;
  const parents = [...indices.values()];
  const rootOf = (node: number): number => (parents[node] === node ? node : rootOf(parents[node]));
  const pairs = edges.map((edge) => edge.map((name) => indices.get(name) ?? -1));
  for (const pair of pairs) {
    if (pair.length !== 2 || pair.includes(-1) || rootOf(pair[0]) === rootOf(pair[1])) return undefined;
    parents[rootOf(pair[1])] = rootOf(pair[0]);
  }
  return pairs;
}

/**
 * The value's row of a tree's precision matrix: the inverse covariance of each edge, less the inverse variance once for
 * each extra edge at the value.
 */
function precisionRow(pairs: readonly number[][], { loadings, noise }: JointLaw, valueVariance: number): number[] {
  const row = loadings.map(() => 0);
  row[0] = 1 / valueVariance;
  for (const [a, b] of pairs.filter((pair) => pair.includes(0))) {
    const other = a + b;
    const determinant = valueVariance * noise[other][other];
    row[0] +=
      (loadings[other] * loadings[other] * valueVariance + noise[other][other]) / determinant - 1 / valueVariance;
    row[other] = -(loadings[other] * valueVariance) / determinant;
  }
  return row;
}

/** How far terms that should cancel are from doing so, relative to their size. */
function imbalance(terms: readonly number[]): number {
  const excess = Math.abs(total(terms));
  return excess === 0
    ? 0
    : excess / Math.max(total(terms.filter((term) => term > 0)), -total(terms.filter((term) => term < 0)));
}

/** {@link certifyEquilibrium} for input that has been checked. */
export function examineEquilibrium(
  economy: Economy,
  claim: ClaimedEquilibrium,
  tolerance = DEFAULT_TOLERANCE,
): Certificate {
  const problems: string[] = [];
  let treeGap = 0;
  let clearingResidual = 0;
  // The price implies that u = (p - Σ coefficient·s)/supplyCoefficient. Demand must match that term by term.
  const priceTerms = [-1 / claim.supplyCoefficient];
  jointLaws(economy, claim).forEach((law, type) => {
    const shares = claim.trees[type].map(({ share }) => share);
    if (!(shares.every((share) => share > 0) && Math.abs(total(shares) - 1) <= tolerance)) {
      problems.push(`The shares of trees[${type}] are not positive with a sum of 1.`);
    }
    const indices = new Map(law.names.map((name, index) => [name, index]));
    const weights = edgeWeights(law, economy.valueVariance);
    const best = bestWeight(weights);
    const signalTerms = claim.signalCoefficients[type].map((coefficient) => [coefficient / claim.supplyCoefficient]);
    claim.trees[type].forEach(({ share, edges }, tree) => {
      const pairs = readTree(edges, indices);
      if (!pairs) {
        problems.push(`trees[${type}][${tree}] is not a spanning tree.`);
        return;
      }
      treeGap = Math.max(treeGap, best - total(pairs.map(([a, b]) => weights[a][b])));
      // Demand is r·(E[v] - p)/Var[v], which is minus r times this row applied to (p, signals, p).
      const row = precisionRow(pairs, law, economy.valueVariance).map(
        (entry) => -entry * share * economy.types[type].riskTolerance,
      );
      for (const [j, terms] of signalTerms.entries()) terms.push(row[j + 1]);
      priceTerms.push(row[0], row[row.length - 1]);
    });
    clearingResidual = Math.max(clearingResidual, ...signalTerms.map(imbalance));
  });
  clearingResidual = Math.max(clearingResidual, imbalance(priceTerms));
  if (!(treeGap <= tolerance)) problems.push(`A tree in use is ${treeGap.toPrecision(3)} nats worse than the best.`);
  if (!(clearingResidual <= tolerance))
    problems.push(`The market misses clearing by a relative ${clearingResidual.toPrecision(3)}.`);
  return { passed: problems.length === 0, treeGap, clearingResidual, tolerance, problems };
}

export function checkTrees(trees: ClaimedEquilibrium["trees"], economy: Economy): void {
  checkOnePerType("trees", trees, economy);
  const isTree = (tree: (typeof trees)[number][number]) =>
    Number.isFinite(tree?.share) && Array.isArray(tree.edges) && tree.edges.every(Array.isArray);
  trees.forEach((mix, type) => {
    if (Array.isArray(mix) && mix.every(isTree)) return;
    throw new InputError(`trees[${type}] must be an array of { share, edges }; got ${describeValue(mix)}.`);
  });
}

/**
 * Checks a claimed equilibrium, from any source, against the definition: the shares are a distribution over spanning
 * trees, each of those is a best tree at the price, and the demands that they imply clear the market at that price.
 * A wrong claim gives a certificate that has not `passed`. `tolerance` defaults to 1e-9; raise it for rounded numbers.
 */
export function certifyEquilibrium(
  economy: Economy,
  claim: ClaimedEquilibrium,
  options: { readonly tolerance?: number } = {},
): Certificate {
  const { tolerance = DEFAULT_TOLERANCE } = checkOptions("certifyEquilibrium", options, ["tolerance"]);
  checkPrice(checkEconomy(economy), claim);
  checkTrees(claim.trees, economy);
  return examineEquilibrium(economy, claim, checkNumber("tolerance", tolerance, { above: 0, below: 1 }));
}
