import { checkInteger, checkOptions } from "@outcry/numerics";
import type { Measure, MeasureSetup, Recorder, TradeRecord } from "./measure.js";
import { type AssetMeasureOptions, chosenAssets, PeriodMean } from "./measure-options.js";

/** Averages a number over the period's trades, weighted by their shares. */
function averageTrades(
  setup: MeasureSetup,
  asset: string | undefined,
  value: (trade: TradeRecord) => number,
  finish = (mean: number) => mean,
): Recorder {
  const assets = chosenAssets(setup, asset);
  const mean = new PeriodMean();
  return {
    onTrade(trade) {
      if (asset === undefined || trade.asset === assets[0]) mean.add(value(trade), trade.quantity);
    },
    onPeriodEnd: () => finish(mean.take()),
  };
}

const deviation = ({ price, benchmark }: TradeRecord) => Math.abs(price - benchmark);

export interface PriceDeviationOptions extends AssetMeasureOptions {
  /** How many of each asset's last trades count. Default 10. */
  readonly closingTrades?: number;
}

/** The mean distance of the period's closing trades from the benchmark price, weighted by shares. */
export function priceDeviation(options: PriceDeviationOptions = {}): Measure {
  checkOptions("priceDeviation", options, ["name", "asset", "closingTrades"]);
  const { name = "priceDeviation", asset, closingTrades = 10 } = options;
  checkInteger("closingTrades", closingTrades, { min: 1 });
  return {
    name,
    create(setup) {
      const assets = chosenAssets(setup, asset);
      const rings = setup.assets.map((): TradeRecord[] => []);
      const next = new Int32Array(rings.length);
      const mean = new PeriodMean();
      return {
        onTrade(trade) {
          const at = next[trade.asset];
          rings[trade.asset][at] = trade;
          next[trade.asset] = at + 1 < closingTrades ? at + 1 : 0;
        },
        onPeriodEnd() {
          for (const index of assets) for (const trade of rings[index]) mean.add(deviation(trade), trade.quantity);
          for (const ring of rings) ring.length = 0;
          next.fill(0);
          return mean.take();
        },
      };
    },
  };
}

/** The mean distance of all the period's trades from the benchmark price, weighted by shares. */
export function wholePeriodDeviation(options: AssetMeasureOptions = {}): Measure {
  const { name = "wholePeriodDeviation", asset } = checkOptions("wholePeriodDeviation", options, ["name", "asset"]);
  return { name, create: (setup) => averageTrades(setup, asset, deviation) };
}

/** The mean trade price, weighted by shares. */
export function meanPrice(options: AssetMeasureOptions = {}): Measure {
  const { name = "meanPrice", asset } = checkOptions("meanPrice", options, ["name", "asset"]);
  return { name, create: (setup) => averageTrades(setup, asset, ({ price }) => price) };
}

/**
 * Smith's (1962) coefficient of convergence: the root mean square distance of prices from the benchmark, as a
 * percentage of the benchmark. NaN if the benchmark is 0.
 */
export function smithsAlpha(options: AssetMeasureOptions = {}): Measure {
  const { name = "smithsAlpha", asset } = checkOptions("smithsAlpha", options, ["name", "asset"]);
  const squaredError = ({ price, benchmark }: TradeRecord) =>
    benchmark === 0 ? Number.NaN : (price / benchmark - 1) * (price / benchmark - 1);
  return { name, create: (setup) => averageTrades(setup, asset, squaredError, (mean) => 100 * Math.sqrt(mean)) };
}

/** The price that theory predicts at the end of the period. */
export function benchmarkPrice(options: AssetMeasureOptions = {}): Measure {
  const { name = "benchmarkPrice", asset } = checkOptions("benchmarkPrice", options, ["name", "asset"]);
  return {
    name,
    create(setup) {
      const assets = chosenAssets(setup, asset);
      return { onPeriodEnd: () => assets.reduce((total, index) => total + setup.benchmark(index), 0) / assets.length };
    },
  };
}
