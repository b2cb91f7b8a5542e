import {
  checkInteger,
  checkNumber,
  checkOptions,
  createRandom,
  DEFAULT_SEED,
  describeValue,
  InputError,
} from "@outcry/numerics";
import { checkPriceOf } from "../belonging.js";
import { checkEconomy, type Economy } from "../economy.js";
import { clearingPrice, type Price, priceLaw } from "../price.js";
import { sum } from "../vectors.js";
import { Population } from "./population.js";

export interface MarketLearningOptions {
  /** The number of past markets in each trader's sample, at least 5. Default 1,000. */
  readonly sampleSize?: number;
  /** The probability that a trader refits in a generation; the others keep their models. Default 0.1. */
  readonly refitShare?: number;
  /** Default 100. */
  readonly generations?: number;
  /** The number of traders who make up each type's unit mass. Default 100. */
  readonly traders?: number;
  readonly seed?: number;
}

/** The market of one generation. Its `supplyCoefficient` is positive if total demand rises with the price. */
export interface Generation extends Price {
  readonly corrPriceValue: number;
  readonly signalEdgeShares: readonly (readonly number[])[];
  readonly priceEdgeShares: readonly number[];
}

const MOST_TRADERS = 1_000_000;
const MOST_RECORDED_SIGNALS = 10_000_000;

/** Where learning is unstable the depth grows without limit. At this size the price is zero for every purpose. */
const GREATEST_DEPTH = 1e60;

/**
 * Fills in the defaults of a learning run.
 * @throws InputError for an economy or option that is not valid, or a run too large to hold.
 * @internal For `@outcry/experiments`, which checks a study before it starts.
 */
export function resolveLearning(
  economy: Economy,
  options: MarketLearningOptions = {},
): Required<MarketLearningOptions> {
  checkOptions("simulateLearning", options, ["sampleSize", "refitShare", "generations", "traders", "seed"]);
  const signals = sum(checkEconomy(economy).types.map(({ errorCovariance }) => errorCovariance.length));
  const { sampleSize = 1000, refitShare = 0.1, generations = 100, traders = 100, seed = DEFAULT_SEED } = options;
  return {
    // Below five observations an estimated precision has no finite mean.
    sampleSize: checkInteger("sampleSize", sampleSize, { min: 5 }),
    refitShare: checkNumber("refitShare", refitShare, { min: 0, max: 1 }),
    generations: checkInteger("generations", generations, {
      min: 1,
      max: Math.floor(MOST_RECORDED_SIGNALS / (signals + 100)),
    }),
    traders: checkInteger("traders", traders, { min: 1, max: Math.floor(MOST_TRADERS / signals) }),
    seed: checkInteger("seed", seed),
  };
}

function clearMarket(economy: Economy, populations: readonly Population[]) {
  const totals = populations.map((population) => population.aggregate());
  const depth = -sum(totals.map(({ demand }) => demand.price));
  const price = clearingPrice(
    totals.map(({ demand }) => demand.signals),
    Math.max(-GREATEST_DEPTH, Math.min(GREATEST_DEPTH, depth)),
  );
  const law = priceLaw(economy, price);
  const generation: Generation = {
    ...price,
    corrPriceValue: law.corr,
    signalEdgeShares: totals.map(({ edgeShares }) => edgeShares.slice(0, -1)),
    priceEdgeShares: totals.map(({ edgeShares }) => edgeShares[edgeShares.length - 1]),
  };
  return { generation, law };
}

/**
 * One run of the process whose steady state is the equilibrium. In each generation some traders fit a Gaussian
 * Chow-Liu tree, edges and parameters, to their own sample of the last generation's market; then the market clears
 * again. Means are known to be zero. Returns `generations` + 1 markets: in the first, nobody learns from the price.
 */
export function simulateLearning(economy: Economy, options: MarketLearningOptions = {}): Generation[] {
  const settings = resolveLearning(economy, options);
  const populations = economy.types.map(
    (_, type) => new Population(economy, type, settings, createRandom(settings.seed, "learning", type)),
  );
  let market = clearMarket(economy, populations);
  const history = [market.generation];
  while (history.length <= settings.generations) {
    for (const population of populations) population.refit(market.generation, market.law, settings.refitShare);
    market = clearMarket(economy, populations);
    history.push(market.generation);
  }
  return history;
}

/**
 * How far each price is from `target` on the same draws: the root mean square of their difference over the root of the
 * sum of their variances. It is 0 for the same price, 1 for an unrelated or a vanishing one, and at most √2.
 */
export function priceGaps(economy: Economy, prices: readonly Price[], target: Price): number[] {
  checkPriceOf(checkEconomy(economy), "target", target);
  if (!Array.isArray(prices)) throw new InputError(`prices must be an array of prices; got ${describeValue(prices)}.`);
  const { variance } = priceLaw(economy, target);
  return prices.map((price: Price, index) => {
    checkPriceOf(economy, `prices[${index}]`, price);
    const difference = {
      signalCoefficients: price.signalCoefficients.map((row, type) =>
        row.map((entry, j) => entry - target.signalCoefficients[type][j]),
      ),
      supplyCoefficient: price.supplyCoefficient - target.supplyCoefficient,
    };
    return Math.sqrt(priceLaw(economy, difference).variance / (variance + priceLaw(economy, price).variance));
  });
}
