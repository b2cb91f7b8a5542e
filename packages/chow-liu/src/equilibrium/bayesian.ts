import { Matrix } from "ml-matrix";
import { ConvergenceError } from "./convergence-error.js";
import { checkEconomy, type Economy, factoriseErrors, type TraderType } from "./economy.js";
import { clearingPrice, type Demand, type Price, priceLaw } from "./price.js";
import { solveByBlocks } from "./solver/block-matrix.js";
import { dot, largestMagnitude, square, sum } from "./vectors.js";
import { describeWelfare, type MarketWelfare, welfareOf } from "./welfare.js";

export interface BayesianEquilibrium extends Price {
  readonly corrPriceValue: number;
  /** By type. All traders of a type act alike. */
  readonly demands: readonly Demand[];
  readonly welfare: MarketWelfare;
}

const MOST_NEWTON_STEPS = 12;
const TOLERANCE = 1e-13;
/** Steps in the logarithm of the supply variance. */
const LONGEST_STRIDE = 2;
const SHORTEST_STRIDE = 1e-6;

/** Σ⁻¹·1: the weights of a type's best summary of its signals. Their sum is that summary's precision. */
export function efficientWeights(type: TraderType): number[] {
  return factoriseErrors(type).solve(Matrix.ones(type.errorCovariance.length, 1)).getColumn(0);
}

/** For each entry, the sum of all the others. Subtracting it from the total would lose them beside a dominant entry. */
function sumsOfOthers(values: readonly number[]): number[] {
  const sums = values.map(() => 0);
  for (let index = 1; index < values.length; index++) sums[index] = sums[index - 1] + values[index - 1];
  for (let index = values.length - 1, after = 0; index >= 0; after += values[index--]) sums[index] += after;
  return sums;
}

/** With its own trades taken out, the order flow tells each type `loadings`·v plus noise of variance `noises`. */
function othersFlow(intensities: readonly number[], precisions: readonly number[], supplyVariance: number) {
  const loadings = sumsOfOthers(intensities.map((intensity, type) => intensity * precisions[type]));
  const noises = sumsOfOthers(intensities.map((intensity, type) => square(intensity) * precisions[type])).map(
    (noise) => noise + supplyVariance,
  );
  return { loadings, noises, weights: loadings.map((loading, type) => loading / noises[type]) };
}

/** Solves λ = r/(1 + r·loading/noise) for each type's intensity λ, by Newton's method in ln λ. */
function settleIntensities(
  start: readonly number[],
  tolerances: readonly number[],
  precisions: readonly number[],
  supplyVariance: number,
): readonly number[] | undefined {
  const vector = (entry: (type: number) => number) => Float64Array.from(start.keys(), entry);
  let intensities = start;
  for (let steps = 0; steps < MOST_NEWTON_STEPS; steps++) {
    const { noises, weights } = othersFlow(intensities, precisions, supplyVariance);
    const responses = vector((type) => 1 / (1 / tolerances[type] + weights[type]));
    const residuals = vector((type) => Math.log(intensities[type] / responses[type]));
    if (largestMagnitude(residuals) <= TOLERANCE) return intensities;
    const byLoading = vector((type) => responses[type] / noises[type]);
    const byNoise = vector((type) => -byLoading[type] * weights[type]);
    const loadingSlopes = vector((type) => intensities[type] * precisions[type]);
    const noiseSlopes = vector((type) => 2 * intensities[type] * loadingSlopes[type]);
    const blocks = start.map((_, type) =>
      Float64Array.of(1 - byLoading[type] * loadingSlopes[type] - byNoise[type] * noiseSlopes[type]),
    );
    const jacobian = { blocks, left: [byLoading, byNoise], right: [loadingSlopes, noiseSlopes] };
    const [step] = solveByBlocks(jacobian, [residuals]).solutions;
    const damping = Math.max(1, largestMagnitude(step));
    intensities = intensities.map((intensity, type) => intensity * Math.exp(-step[type] / damping));
  }
  return undefined;
}

/** Starts where supply is so noisy that the price teaches nothing, and follows the solution as the noise falls. */
function solveIntensities(tolerances: readonly number[], precisions: readonly number[], supplyVariance: number) {
  let intensities = tolerances;
  let noise = 1000 * Math.max(...tolerances) * dot(tolerances, precisions);
  for (let stride = LONGEST_STRIDE; stride > SHORTEST_STRIDE;) {
    const lower = Math.max(supplyVariance, noise * Math.exp(-stride));
    const settled = settleIntensities(intensities, tolerances, precisions, lower);
    if (settled && lower === supplyVariance) return settled;
    if (settled) [intensities, noise] = [settled, lower];
    stride = settled ? Math.min(LONGEST_STRIDE, 2 * stride) : stride / 4;
  }
  throw new ConvergenceError(`The Bayesian equilibrium did not converge below a supply variance of ${noise}.`);
}

/**
 * The linear rational-expectations equilibrium of the same economy (Hellwig, 1980), in which traders know the true law
 * and update by Bayes' rule.
 * @throws InputError if the economy is not valid, and ConvergenceError if no solution is found.
 */
export function bayesianEquilibrium(economy: Economy): BayesianEquilibrium {
  return solveBayesian(checkEconomy(economy));
}

/** {@link bayesianEquilibrium} for an economy that has been checked. */
export function solveBayesian(economy: Economy): BayesianEquilibrium {
  const summaries = economy.types.map(efficientWeights);
  const precisions = summaries.map(sum);
  const tolerances = economy.types.map(({ riskTolerance }) => riskTolerance);
  const intensities = solveIntensities(tolerances, precisions, economy.supplyVariance);

  const others = othersFlow(intensities, precisions, economy.supplyVariance);
  const posteriorPrecisions = precisions.map(
    (precision, type) => 1 / economy.valueVariance + precision + others.loadings[type] * others.weights[type],
  );
  const depth = dot(tolerances, posteriorPrecisions) / (1 + dot(tolerances, others.weights));
  const demands = summaries.map((summary, type) => ({
    signals: summary.map((weight) => intensities[type] * weight),
    price: tolerances[type] * (others.weights[type] * depth - posteriorPrecisions[type]),
  }));
  const price = clearingPrice(
    demands.map(({ signals }) => signals),
    depth,
  );
  const law = priceLaw(economy, price);
  const groups = demands.map((demand, type) => [{ share: 1, demand, ...welfareOf(economy, law, type, demand) }]);
  return { ...price, corrPriceValue: law.corr, demands, welfare: describeWelfare(economy, law, groups) };
}
