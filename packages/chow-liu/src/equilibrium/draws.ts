import { checkInteger, checkOptions, createRandom, DEFAULT_SEED } from "@outcry/numerics";
import { checkEquilibriumOf, type Equilibrium } from "./belonging.js";
import { checkEconomy, type Economy, factoriseErrors } from "./economy.js";
import type { Demand } from "./price.js";
import { addScaled, sum } from "./vectors.js";

export interface DrawOptions {
  /** The number of independent markets. Default 1,000. */
  readonly draws?: number;
  readonly seed?: number;
}

/** Series with one entry per market drawn. */
export interface MarketDraws {
  readonly values: Float64Array;
  readonly supplies: Float64Array;
  readonly prices: Float64Array;
  /** By type and signal. */
  readonly signals: readonly (readonly Float64Array[])[];
  /** The position of one trader, by type and tree in the equilibrium's order. A Bayesian type has one series. */
  readonly demands: readonly (readonly Float64Array[])[];
}

/** 800 MB of results. */
const MOST_NUMBERS = 100_000_000;

function combine(series: readonly Float64Array[], weights: readonly number[]): Float64Array {
  const combined = new Float64Array(series[0].length);
  series.forEach((values, index) => {
    if (weights[index] !== 0) addScaled(combined, 0, values, weights[index]);
  });
  return combined;
}

function demandsOf(equilibrium: Equilibrium): Demand[][] {
  if ("trees" in equilibrium) return equilibrium.trees.map((mix) => mix.map(({ demand }) => demand));
  return equilibrium.demands.map((demand) => [demand]);
}

/**
 * Draws independent markets from an equilibrium of the economy. A seed gives the same values, supplies and signals under
 * either kind of equilibrium, and a longer run begins with a shorter one.
 * @throws InputError if the equilibrium is not one of this economy.
 */
export function drawMarkets(economy: Economy, equilibrium: Equilibrium, options: DrawOptions = {}): MarketDraws {
  checkOptions("drawMarkets", options, ["draws", "seed"]);
  const { draws = 1000, seed = DEFAULT_SEED } = options;
  checkEquilibriumOf(checkEconomy(economy), "equilibrium", equilibrium);
  const rules = demandsOf(equilibrium);
  const seriesCount = 3 + sum([...rules, ...equilibrium.signalCoefficients].map(({ length }) => length));
  checkInteger("draws", draws, { min: 1, max: Math.floor(MOST_NUMBERS / seriesCount) });
  const normals = (deviation: number, ...labels: (string | number)[]) => {
    const random = createRandom(seed, "market", ...labels);
    const series = new Float64Array(draws);
    for (let draw = 0; draw < draws; draw++) series[draw] = deviation * random.normal();
    return series;
  };

  const values = normals(Math.sqrt(economy.valueVariance), "value");
  const supplies = normals(Math.sqrt(economy.supplyVariance), "supply");
  const signals = economy.types.map((traders, type) => {
    const shocks = traders.errorCovariance.map((_, signal) => normals(1, "error", type, signal));
    const factor = factoriseErrors(traders).lowerTriangularMatrix.to2DArray();
    return factor.map((row) => combine([values, ...shocks], [1, ...row]));
  });
  const prices = combine(
    [supplies, ...signals.flat()],
    [equilibrium.supplyCoefficient, ...equilibrium.signalCoefficients.flat()],
  );
  const demands = rules.map((mix, type) =>
    mix.map((rule) => combine([prices, ...signals[type]], [rule.price, ...rule.signals])),
  );
  return { values, supplies, prices, signals, demands };
}
