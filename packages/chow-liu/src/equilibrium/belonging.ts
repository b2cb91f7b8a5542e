// A result does not name its economy, and one from another economy of the same shape would give plausible nonsense.
import { InputError } from "@outcry/numerics";
import { type BayesianEquilibrium, solveBayesian } from "./bayesian.js";
import { checkTrees, examineEquilibrium } from "./certificate.js";
import type { Economy } from "./economy.js";
import type { ChowLiuEquilibrium } from "./equilibrium.js";
import { checkOnePerType, checkPrice, type Demand, type Price, priceLaw } from "./price.js";
import { readNeighbours, treeDemand } from "./trees.js";
import { largestMagnitude } from "./vectors.js";

export type Equilibrium = ChowLiuEquilibrium | BayesianEquilibrium;

/** Relative. It allows for a result that was solved on another platform, or stored to ten digits or so. */
const TOLERANCE = 1e-7;

/** `cancelled` is the size of any terms whose difference gave one of the numbers. */
function agree(given: readonly number[], expected: readonly number[], cancelled = 0): boolean {
  const slack = TOLERANCE * Math.max(largestMagnitude(expected), cancelled);
  return given.length === expected.length && expected.every((value, at) => Math.abs(given[at] - value) <= slack);
}

const termsOfDemand = (demand: Demand) => [demand?.price, demand?.signals].flat();
const termsOfPrice = (price: Price) => [price.supplyCoefficient, ...price.signalCoefficients.flat()];
const isSameDemand = (given: Demand, expected: Demand, cancelled?: number) =>
  agree(termsOfDemand(given), termsOfDemand(expected), cancelled);

function chowLiuProblem(economy: Economy, equilibrium: ChowLiuEquilibrium): string | undefined {
  checkTrees(equilibrium.trees, economy);
  const [problem] = examineEquilibrium(economy, equilibrium, TOLERANCE).problems;
  if (problem !== undefined) return problem;
  // Economies can share a price and trees, yet divide the trade differently among their types.
  const law = priceLaw(economy, equilibrium);
  const odd = economy.types.findIndex((traders, type) =>
    equilibrium.trees[type].some(({ neighbours, demand }, tree) => {
      const nodes = readNeighbours(`trees[${type}][${tree}].neighbours`, neighbours, traders);
      // What a revealing price says of the value nearly cancels its cost, and leaves a slope with few digits.
      const newsInPrice = (traders.riskTolerance * Math.abs(law.valueLoading)) / law.noiseVariance;
      const cancelled = neighbours.includes("p") ? newsInPrice : 0;
      return !isSameDemand(demand, treeDemand(economy, traders, law, nodes), cancelled);
    }),
  );
  return odd < 0 ? undefined : `A demand in trees[${odd}] is not the one that its tree implies.`;
}

function bayesianProblem(economy: Economy, equilibrium: BayesianEquilibrium): string | undefined {
  checkOnePerType("demands", equilibrium.demands, economy);
  const expected = solveBayesian(economy);
  if (!agree(termsOfPrice(equilibrium), termsOfPrice(expected))) return "Its price is not the Bayesian one.";
  const odd = expected.demands.findIndex((demand, type) => !isSameDemand(equilibrium.demands[type], demand));
  return odd < 0 ? undefined : `demands[${odd}] is not the Bayesian demand.`;
}

function refuse(name: string, problem: string | undefined): void {
  if (problem !== undefined) throw new InputError(`${name} does not belong to this economy. ${problem}`);
}

/** Checks that `equilibrium` is one of this economy, which has itself been checked. */
export function checkEquilibriumOf(economy: Economy, name: string, equilibrium: Equilibrium): void {
  checkPrice(economy, equilibrium);
  refuse(name, "trees" in equilibrium ? chowLiuProblem(economy, equilibrium) : bayesianProblem(economy, equilibrium));
}

/** Bare coefficients are a price in any economy of their shape. A result that says more must be true of this one. */
export function checkPriceOf(
  economy: Economy,
  name: string,
  price: Price | (Price & { readonly corrPriceValue: number }) | Equilibrium,
): void {
  checkPrice(economy, price);
  if (!("corrPriceValue" in price)) return;
  if ("welfare" in price) checkEquilibriumOf(economy, name, price);
  const { corr } = priceLaw(economy, price);
  if (Math.abs(price.corrPriceValue - corr) > TOLERANCE) {
    refuse(name, `Its corrPriceValue is ${price.corrPriceValue}, but would be ${corr} here.`);
  }
}
